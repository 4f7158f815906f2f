package testkit

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"

	"github.com/samber/lo"
)

// PNG is an image whose left half is red, and whose right half is transparent.
func PNG(width, height int) []byte {
	drawn := image.NewNRGBA(image.Rect(0, 0, width, height))
	draw.Draw(drawn, image.Rect(0, 0, width/2, height), image.NewUniform(color.NRGBA{R: 255, A: 255}), image.Point{}, draw.Src)
	var file bytes.Buffer
	lo.Must0(png.Encode(&file, drawn))
	return file.Bytes()
}
