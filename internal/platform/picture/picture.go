// Package picture makes a small, clean image of an uploaded one. Only the pixels are kept, so nothing of the file, such as
// where a photograph was taken, is ever served.
package picture

import (
	"bytes"
	"context"
	"image"
	"image/color"
	"slices"

	"github.com/disintegration/imaging"
	_ "golang.org/x/image/webp" // registers the format
	"golang.org/x/sync/semaphore"

	"github.com/zaryclub/zary/internal/platform/fault"
)

// The limits of an upload, and the side of what is made of it.
const (
	MaxBytes      = 12 << 20
	maxMegapixels = 25
	maxSide       = 10_000
	side          = 256
)

// Image is an encoded image.
type Image struct {
	MediaType string
	Data      []byte
}

// Logo keeps the whole of an image, and its transparency.
func Logo(ctx context.Context, file []byte) (Image, error) {
	return remake(ctx, file, "image/png", imaging.PNG, func(whole image.Image) image.Image { return imaging.Fit(whole, side, side, imaging.Lanczos) })
}

// Portrait is the square in the middle of an image.
func Portrait(ctx context.Context, file []byte) (Image, error) {
	return remake(ctx, file, "image/jpeg", imaging.JPEG, func(whole image.Image) image.Image {
		short := min(whole.Bounds().Dx(), whole.Bounds().Dy())
		square := imaging.Resize(imaging.CropCenter(whole, short, short), side, side, imaging.Lanczos)
		return imaging.Overlay(imaging.New(side, side, color.White), square, image.Point{}, 1)
	})
}

// A large photograph takes a few hundred megabytes to decode, so a process works on one at a time.
var turn = semaphore.NewWeighted(1)

func remake(ctx context.Context, file []byte, mediaType string, format imaging.Format, shrink func(image.Image) image.Image) (Image, error) {
	if err := check(file); err != nil {
		return Image{}, err
	}
	if err := turn.Acquire(ctx, 1); err != nil {
		return Image{}, err
	}
	defer turn.Release(1)
	whole, err := imaging.Decode(bytes.NewReader(file), imaging.AutoOrientation(true))
	if err != nil {
		return Image{}, fault.Invalid("file", "error.picture_damaged")
	}
	var small bytes.Buffer
	err = imaging.Encode(&small, shrink(whole), format, imaging.JPEGQuality(85))
	return Image{mediaType, small.Bytes()}, err
}

// check reads only the file's head.
func check(file []byte) error {
	size, format, err := image.DecodeConfig(bytes.NewReader(file))
	switch {
	case len(file) > MaxBytes:
		return fault.TooLarge(MaxBytes)
	case !slices.Contains([]string{"jpeg", "png", "gif", "webp"}, format):
		return fault.Invalid("file", "error.not_a_picture")
	case err != nil || min(size.Width, size.Height) < 1:
		return fault.Invalid("file", "error.picture_damaged")
	case max(size.Width, size.Height) > maxSide || size.Width*size.Height > maxMegapixels*1_000_000:
		return fault.Invalid("file", "error.picture_too_large", "Megapixels", maxMegapixels, "Side", maxSide)
	}
	return nil
}
