package neural

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
)

// errFile is what is wrong with bytes that do not hold a net.
var errFile = errors.New("not the weights of a net")

// Write stores the shape and the weights, as little-endian numbers of 32 bits.
func (n *Net) Write(w io.Writer) error {
	return errors.Join(binary.Write(w, binary.LittleEndian, n.shape), binary.Write(w, binary.LittleEndian, n.weights))
}

// Read reads what [Net.Write] stored, for a net with that many inputs.
func Read(r io.Reader, inputs int) (*Net, error) {
	var shape Shape
	if err := binary.Read(r, binary.LittleEndian, &shape); err != nil {
		return nil, fmt.Errorf("%w: %w", errFile, err)
	}
	fits := func(width int32) bool { return width > 0 && width <= MaxWidth && width%8 == 0 }
	if int(shape.Inputs) != inputs || !fits(shape.First) || !fits(shape.Second) {
		return nil, fmt.Errorf("%w: its shape is %v, and it should have %d inputs", errFile, shape, inputs)
	}
	n := blank(shape)
	if err := binary.Read(r, binary.LittleEndian, n.weights); err != nil {
		return nil, fmt.Errorf("%w: %w", errFile, err)
	}
	return n, nil
}
