// Command avo writes the AVX2 and FMA versions of the inner loops of package neural.
// What each does is said by its portable twin, in that package's kernels.go.
package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const (
	lanes  = 8 // floats in a vector
	float  = 4 // bytes
	vector = lanes * float
)

func main() {
	ConstraintExpr("!purego")
	mix()
	rectify()
	spread()
	dots()
	Generate()
}

func function(name, signature string) {
	TEXT(name, NOSPLIT, signature)
	Pragma("noescape")
}

func base(param string) reg.Register   { return Load(Param(param).Base(), GP64()) }
func length(param string) reg.Register { return Load(Param(param).Len(), GP64()) }

// stride is the size in bytes of a row as wide as a parameter.
func stride(param string) reg.Register {
	bytes := length(param)
	SHLQ(Imm(2), bytes)
	return bytes
}

// count runs body with i going from 0 up to limit.
func count(label string, limit reg.Register, step uint8, body func(i reg.Register)) {
	i := GP64()
	XORQ(i, i)
	JMP(LabelRef(label + "_test"))
	Label(label)
	body(i)
	ADDQ(Imm(uint64(step)), i)
	Label(label + "_test")
	CMPQ(i, limit)
	JL(LabelRef(label))
}

func at(start, i reg.Register) Mem { return Mem{Base: start, Index: i, Scale: float} }

// rowOf is the address in a matrix of the row that a list names at i.
func rowOf(matrix, stride, rows, i reg.Register) reg.Register {
	row := GP64()
	MOVLQSX(at(rows, i), row)
	IMULQ(stride, row)
	ADDQ(matrix, row)
	return row
}

func leave() {
	VZEROUPPER()
	RET()
}

// mix keeps a block of sums in registers while it runs through the inputs. Eight
// vectors hide the latency of both FMA units.
func mix() {
	function("mixAVX2", "func(sums, matrix []float32, rows []int32, values []float32)")
	sums, left, width := base("sums"), length("sums"), stride("sums")
	matrix, rows, n, values := base("matrix"), base("rows"), length("rows"), base("values")
	blocks := func(label string, vectors int) {
		Label(label)
		CMPQ(left, U32(vectors*lanes))
		JL(LabelRef(label + "_done"))
		block := make([]reg.VecVirtual, vectors)
		for v := range block {
			block[v] = YMM()
			VXORPS(block[v], block[v], block[v])
		}
		count(label+"_input", n, 1, func(i reg.Register) {
			row, value := rowOf(matrix, width, rows, i), YMM()
			VBROADCASTSS(at(values, i), value)
			for v := range block {
				VFMADD231PS(Mem{Base: row, Disp: v * vector}, value, block[v])
			}
		})
		for v := range block {
			VMOVUPS(block[v], Mem{Base: sums, Disp: v * vector})
		}
		ADDQ(U32(vectors*vector), sums)
		ADDQ(U32(vectors*vector), matrix)
		SUBQ(U32(vectors*lanes), left)
		JMP(LabelRef(label))
		Label(label + "_done")
	}
	blocks("wide", 8)
	blocks("narrow", 1)
	leave()
}

// rectify packs the positive lanes of each vector to its front, by a table of their
// indices for each mask, and so has no branch to mispredict.
func rectify() {
	function("rectifyAVX2", "func(rows []int32, values, sums []float32, packing *[256][8]uint8) int")
	rows, values, sums, width := base("rows"), base("values"), base("sums"), length("sums")
	packing, n := Load(Param("packing"), GP64()), GP64()
	XORQ(n, n)
	zero, first, eights, eight := YMM(), YMM(), YMM(), GP32()
	VXORPS(zero, zero, zero)
	VPXOR(first, first, first)
	MOVL(U32(lanes), eight)
	VMOVD(eight, eights.AsX())
	VPBROADCASTD(eights.AsX(), eights)
	count("vector", width, lanes, func(i reg.Register) {
		const less = 1
		sum, positive, order, mask := YMM(), YMM(), YMM(), GP64()
		VMOVUPS(at(sums, i), sum)
		VCMPPS(Imm(less), sum, zero, positive)
		VMOVMSKPS(positive, mask.As32())
		VPMOVZXBD(Mem{Base: packing, Index: mask, Scale: lanes}, order)
		VPERMPS(sum, order, sum)
		VMOVUPS(sum, at(values, n))
		VPADDD(first, order, order)
		VMOVDQU(order, at(rows, n))
		VPADDD(eights, first, first)
		POPCNTQ(mask, mask)
		ADDQ(mask, n)
	})
	Store(n, ReturnIndex(0))
	leave()
}

func spread() {
	function("spreadAVX2", "func(matrix, errs []float32, rows []int32, values []float32)")
	matrix, errs, width, bytes := base("matrix"), base("errs"), length("errs"), stride("errs")
	rows, n, values := base("rows"), length("rows"), base("values")
	count("input", n, 1, func(i reg.Register) {
		row, value := rowOf(matrix, bytes, rows, i), YMM()
		VBROADCASTSS(at(values, i), value)
		count("column", width, lanes, func(j reg.Register) {
			sum := YMM()
			VMOVUPS(at(row, j), sum)
			VFMADD231PS(at(errs, j), value, sum)
			VMOVUPS(sum, at(row, j))
		})
	})
	leave()
}

func dots() {
	function("dotsAVX2", "func(back, matrix, errs []float32, rows []int32)")
	back, matrix, errs, width, bytes := base("back"), base("matrix"), base("errs"), length("errs"), stride("errs")
	rows, n := base("rows"), length("rows")
	count("input", n, 1, func(i reg.Register) {
		row, sum := rowOf(matrix, bytes, rows, i), YMM()
		VXORPS(sum, sum, sum)
		count("column", width, lanes, func(j reg.Register) {
			weights := YMM()
			VMOVUPS(at(row, j), weights)
			VFMADD231PS(at(errs, j), weights, sum)
		})
		half, unit := XMM(), GP64()
		VEXTRACTF128(Imm(1), sum, half)
		VADDPS(sum.AsX(), half, half)
		VHADDPS(half, half, half)
		VHADDPS(half, half, half)
		MOVLQSX(at(rows, i), unit)
		VMOVSS(half, at(back, unit))
	})
	leave()
}
