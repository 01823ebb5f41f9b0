package zeros

import (
	"math"
	"math/rand/v2"

	"grundy/lib/count"
	"grundy/lib/judge/internal/explore/input"
)

// maxBits is the size of input.MaxNumber.
const maxBits = 60

// A drawer draws points where zeros are likely to hide. A few may fall outside the ranges.
type drawer struct {
	ranges    input.Columns
	random    *rand.Rand
	constants []int // those of the guess and of the user's code
	bits      int   // numbers are drawn up to about this size, above the start of their range
}

// Zeros often lie near the weights of these numerations.
var roundNumbers = [][]int{
	count.DigitWeights(2, input.MaxNumber), count.DigitWeights(3, input.MaxNumber),
	count.DigitWeights(10, input.MaxNumber), count.DigitWeights(count.ZeckendorfBase, input.MaxNumber),
}

func newDrawer(ranges input.Columns, constants []int, seed int) *drawer {
	return &drawer{ranges: ranges, random: rand.New(rand.NewPCG(uint64(seed), 0)), constants: constants, bits: maxBits}
}

// nthSmallest returns the points in an order that fills ever larger boxes: the bits of n are dealt out to the columns.
func (d *drawer) nthSmallest(n int) point {
	p := least(d.ranges)
	for bit := 1; n > 0 && bit < 1<<maxBits; bit *= 2 {
		for i := range d.ranges {
			if values := d.ranges[i].Values; bit <= values.Hi-values.Lo {
				p[i] += n % 2 * bit
				n /= 2
			}
		}
	}
	return p
}

// largest returns the greatest number to draw for now.
func (d *drawer) largest() (largest int) {
	for i := range d.ranges {
		values := d.ranges[i].Values
		largest = max(largest, min(values.Hi, values.Lo+1<<d.bits))
	}
	return largest
}

func (d *drawer) pick(numbers []int) int { return numbers[d.random.IntN(len(numbers))] }

// nudge returns 0 half the time, and otherwise a small number of either sign.
func (d *drawer) nudge() int {
	const reach = 4
	return d.random.IntN(2) * (d.random.IntN(2*reach+1) - reach)
}

// any returns a point whose columns are drawn in a random order, some of them from those before.
func (d *drawer) any() (p point) {
	size := d.random.IntN(d.bits + 1)
	first := d.random.IntN(len(d.ranges))
	known := make([]int, 0, maxColumns)
	for turn := range d.ranges {
		i := (first + turn) % len(d.ranges)
		values := d.ranges[i].Values
		x := d.number(values, size)
		if turn > 0 && d.random.IntN(2) == 0 {
			x = d.related(d.pick(known), d.pick(known))
		}
		if !values.Has(x) {
			x = values.Lo + d.random.IntN(min(values.Hi-values.Lo, 1<<size)+1)
		}
		p[i], known = x, append(known, x)
	}
	return p
}

// number returns a number that may well be in a range, often one of some size in bits.
func (d *drawer) number(values input.Range, size int) int {
	switch d.random.IntN(10) {
	case 0, 1:
		return values.Lo + d.random.IntN(1<<size)
	case 2, 3:
		return values.Lo + d.random.IntN(1<<d.random.IntN(d.bits+1))
	case 4:
		const tiny = 6 // bits
		return values.Lo + d.random.IntN(1<<d.random.IntN(tiny+1))
	case 5:
		return d.round() + d.nudge()
	case 6:
		return d.related(d.round(), d.round())
	case 7:
		return d.pick(d.constants)<<(d.random.IntN(2)*d.random.IntN(size+1)) + d.nudge()
	case 8:
		x := d.random.IntN(1 << (size / 2))
		return d.related(x, x)
	default:
		return min(values.Hi, values.Lo+1<<d.bits) - d.random.IntN(1<<size)
	}
}

func (d *drawer) round() int {
	weights := roundNumbers[d.random.IntN(len(roundNumbers))]
	return d.pick(d.usable(weights))
}

// related returns about what a formula might make of two numbers. An overflow only makes it another number.
func (d *drawer) related(x, y int) int {
	c := d.pick(d.constants)
	return d.nudge() + d.pick([]int{
		x, x + y, x - y, x ^ y, x | y, x & y, x * y, x / max(y, 1), x * (x + 1) / 2,
		x + c, x - c, c - x, x ^ c, x * c, x / max(c, 1), c / max(x, 1),
		x << d.random.IntN(d.bits), int(float64(x) * math.Phi),
	})
}

// near returns a point that differs a little from p, as numbers or in the digits that have these weights.
func (d *drawer) near(p point, weights []int) point {
	i, j := d.random.IntN(len(d.ranges)), d.random.IntN(len(d.ranges))
	step := d.pick(d.usable(weights)) * (2*d.random.IntN(2) - 1)
	switch d.random.IntN(6) {
	case 0:
		p[i] += 2*d.random.IntN(2) - 1
	case 1:
		p[i] += d.nudge()
		p[j] += d.nudge()
	case 2:
		p[i] += step
	case 3:
		p[i] += step
		p[j] += step
	case 4:
		p[i], p[j] = p[j], p[i]
	default:
		p[i] = d.related(p[i], p[j])
	}
	return p
}

// usable returns those of a numeration's weights that are of about the size to draw.
func (d *drawer) usable(weights []int) []int { return weights[:max(1, len(weights)*d.bits/maxBits)] }
