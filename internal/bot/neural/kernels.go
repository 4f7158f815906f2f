package neural

// kernels are the inner loops. A matrix is rows of as many floats as the sums or the
// errors beside it, which is a multiple of eight.
type kernels struct {
	// mix sets the sums to those of the listed rows, each times its value.
	mix func(sums, matrix []float32, rows []int32, values []float32)
	// rectify lists the sums that are positive, and counts them. The lists must have room for all.
	rectify func(rows []int32, values, sums []float32) int
	// spread adds the errors, times its value, to each listed row.
	spread func(matrix, errs []float32, rows []int32, values []float32)
	// dots sets back, at each listed row, to the product of that row and the errors.
	dots func(back, matrix, errs []float32, rows []int32)
}

var portable = kernels{mix, rectify, spread, dots}

// loops are the fastest kernels that this processor can run.
var loops = fastest()

func rowOf(matrix []float32, row int32, width int) []float32 {
	return matrix[int(row)*width:][:width]
}

func mix(sums, matrix []float32, rows []int32, values []float32) {
	clear(sums)
	for i, row := range rows {
		addScaled(sums, rowOf(matrix, row, len(sums)), values[i])
	}
}

func addScaled(to, from []float32, scale float32) {
	for len(to) >= 4 && len(from) >= 4 {
		to[0] += scale * from[0]
		to[1] += scale * from[1]
		to[2] += scale * from[2]
		to[3] += scale * from[3]
		to, from = to[4:], from[4:]
	}
}

func rectify(rows []int32, values, sums []float32) (n int) {
	var row int32
	for _, sum := range sums {
		if sum > 0 {
			rows[n], values[n] = row, sum
			n++
		}
		row++
	}
	return n
}

func spread(matrix, errs []float32, rows []int32, values []float32) {
	for i, row := range rows {
		addScaled(rowOf(matrix, row, len(errs)), errs, values[i])
	}
}

func dots(back, matrix, errs []float32, rows []int32) {
	for _, row := range rows {
		var sum float32
		for j, weight := range rowOf(matrix, row, len(errs)) {
			sum += weight * errs[j]
		}
		back[row] = sum
	}
}
