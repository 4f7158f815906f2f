package judge

import (
	"errors"
	"io"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/bot/neural"
)

// Write stores the nets, one after the other.
func (nets Nets) Write(w io.Writer) error {
	return errors.Join(nets[Contact].Write(w), nets[Race].Write(w))
}

// ReadNets reads what [Nets.Write] stored for a variant.
func ReadNets(r io.Reader, variant engine.Variant) (nets Nets, err error) {
	j := New(variant, cube.Rules{}, nets)
	for stage := range BearOff {
		if nets[stage], err = neural.Read(r, j.Inputs(stage)); err != nil {
			return Nets{}, err
		}
	}
	return nets, nil
}
