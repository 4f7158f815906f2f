//go:build !purego

package neural

import "golang.org/x/sys/cpu"

func fastest() kernels {
	if !cpu.X86.HasAVX2 || !cpu.X86.HasFMA || !cpu.X86.HasPOPCNT {
		return portable
	}
	var packing [256][8]uint8 // for each mask, the lanes that it has
	for mask := range packing {
		n := 0
		for lane := range uint8(8) {
			if mask>>lane&1 != 0 {
				packing[mask][n] = lane
				n++
			}
		}
	}
	rectify := func(rows []int32, values, sums []float32) int { return rectifyAVX2(rows, values, sums, &packing) }
	return kernels{mixAVX2, rectify, spreadAVX2, dotsAVX2}
}
