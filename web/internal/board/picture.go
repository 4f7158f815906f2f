package board

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"strconv"
	"sync"

	"github.com/samber/lo"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"github.com/zaryclub/zary/cube"
)

// The colours are those of board.css.
var (
	woodColour, surfaceColour, trayColour = rgb(0x573620), rgb(0xe6cf9f), rgb(0x8a6540)
	brassColour, inkColour, labelColour   = rgb(0xe2b65f), rgb(0x2b1d12), rgb(0xe9d6ae)

	pointColours = [2]color.RGBA{rgb(0x7a4f2b), rgb(0xa5372b)}
	// These are by seat.
	bodyColours, outlineColours = [2]color.RGBA{rgb(0xf6edd6), rgb(0x2e231d)}, [2]color.RGBA{rgb(0x7d6742), rgb(0xc9b48a)}
	markColours                 = [2]color.RGBA{inkColour, rgb(0xfbf4e4)}

	boldFont = sync.OnceValue(func() *opentype.Font { return lo.Must(opentype.Parse(gobold.TTF)) })
)

func rgb(hex int) color.RGBA {
	return color.RGBA{uint8(hex >> 16 & 0xff), uint8(hex >> 8 & 0xff), uint8(hex & 0xff), 0xff}
}

// Picture is a scene of a game with a board for chats and documents, which take no SVG. The lines of text stand above and below it.
func Picture(s Scene, above, below string) image.Image {
	const strip = 44
	c := canvas{image.NewRGBA(image.Rect(0, -strip, width, height+strip))}
	c.box(0, -strip, width, height+2*strip, inkColour)
	c.write(spot{width / 2, -strip / 2}, above, 21, labelColour)
	c.write(spot{width / 2, height + strip/2}, below, 21, labelColour)
	c.table(s)
	for _, checker := range s.checkers() {
		if checker.off {
			c.tile(checker.spot, diameter-1, slab-1, checker.seat)
			continue
		}
		c.disc(checker.spot, diameter/2.0, outlineColours[checker.seat])
		if c.disc(checker.spot, diameter/2.0-1.5, bodyColours[checker.seat]); checker.count > 0 {
			c.write(checker.spot, strconv.Itoa(checker.count), 22, markColours[checker.seat])
		}
	}
	for i, die := range lo.Compact(s.Dice[:]) {
		at := s.throwing(s.Mover)
		at.x += 62*i - 31
		c.tile(at, 46, 46, s.Mover)
		for _, pip := range pips[die] {
			c.disc(spot{at.x + pip.x, at.y + pip.y}, 4.4, markColours[s.Mover])
		}
	}
	if at := s.cubeSpot(); s.Cube.Value > 0 {
		c.box(at.x-22, at.y-22, 44, 44, brassColour)
		c.write(at, strconv.FormatInt(s.Cube.Value, 10), lo.Ternary[float64](s.Cube.Value > 99, 15, 26), inkColour)
	}
	return c.RGBA
}

type canvas struct{ *image.RGBA }

func (c canvas) table(s Scene) {
	c.box(0, 0, width, height, woodColour)
	for _, x := range []int{leftHalf, rightHalf} {
		c.box(x, margin, halfWidth, fieldHeight, surfaceColour)
	}
	for _, x := range []int{rim, rightTray} {
		c.box(x, margin, trayWidth, stackHeight+4, trayColour)
		c.box(x, inward(true, stackHeight+4), trayWidth, stackHeight+4, trayColour)
	}
	for point := 1; point <= 24; point++ {
		x, bottom := column(point)
		base, tip := float64(inward(bottom, 0)), float64(inward(bottom, stackHeight-8))
		c.polygon([][2]float64{{float64(x - pointWidth/2), base}, {float64(x + pointWidth/2), base}, {float64(x), tip}}, pointColours[point%2])
		c.write(s.label(s.Mover, point), strconv.Itoa(point), 17, labelColour)
	}
}

func (c canvas) box(x, y, w, h int, colour color.RGBA) {
	draw.Draw(c.RGBA, image.Rect(x, y, x+w, y+h), image.NewUniform(colour), image.Point{}, draw.Src)
}

// tile is a box about a spot, in a seat's colours.
func (c canvas) tile(at spot, w, h int, seat cube.Seat) {
	c.box(at.x-w/2, at.y-h/2, w, h, outlineColours[seat])
	c.box(at.x-w/2+1, at.y-h/2+1, w-2, h-2, bodyColours[seat])
}

func (c canvas) disc(at spot, radius float64, colour color.RGBA) {
	const corners = 40
	c.polygon(lo.Times(corners, func(i int) [2]float64 {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / corners)
		return [2]float64{float64(at.x) + radius*cos, float64(at.y) + radius*sin}
	}), colour)
}

func (c canvas) polygon(corners [][2]float64, colour color.RGBA) {
	var bounds image.Rectangle
	for _, corner := range corners {
		bounds = bounds.Union(image.Rect(int(corner[0]), int(corner[1]), int(corner[0])+1, int(corner[1])+1))
	}
	shape := vector.NewRasterizer(bounds.Dx(), bounds.Dy())
	for i, corner := range corners {
		lo.Ternary(i == 0, shape.MoveTo, shape.LineTo)(float32(corner[0])-float32(bounds.Min.X), float32(corner[1])-float32(bounds.Min.Y))
	}
	shape.ClosePath()
	shape.Draw(c.RGBA, bounds, image.NewUniform(colour), image.Point{})
}

// write centres text on a spot.
func (c canvas) write(at spot, text string, size float64, colour color.RGBA) {
	pen := font.Drawer{Dst: c.RGBA, Src: image.NewUniform(colour), Face: lo.Must(opentype.NewFace(boldFont(), &opentype.FaceOptions{Size: size, DPI: 72}))}
	pen.Dot = fixed.Point26_6{X: fixed.I(at.x) - pen.MeasureString(text)/2, Y: fixed.I(at.y) + pen.Face.Metrics().CapHeight/2}
	pen.DrawString(text)
}
