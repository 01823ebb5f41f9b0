package zeros

import (
	"math/big"
	"math/bits"
	"regexp"
	"slices"
	"strconv"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
)

// A formula is a guess that gives 0 where a Go function holds.
type formula struct {
	guess.Guess
	text    string
	holds   func(x, y, z, w int) bool
	largest int
}

func pointOf(in input.Input) (p point) {
	for i := range in {
		p[i] = in[i][0]
	}
	return p
}

func (f formula) Statement() []string   { return []string{f.text} }
func (f formula) Write(*guess.Function) {}
func (f formula) Limits() guess.Limits  { return guess.Limits{Largest: f.largest} }

func (f formula) At(in input.Input) (int, error) {
	if p := pointOf(in); f.holds(p[0], p[1], p[2], p[3]) {
		return 0, nil
	}
	return 1, nil
}

// A game has some columns that start at one number.
type game struct {
	name        string
	columns, lo int
	lost, valid func(x, y, z, w int) bool
}

func (g game) upTo(bounds ...int) Request {
	r := Request{Guess: formula{text: g.name, holds: g.lost, largest: input.MaxNumber}, Bounds: bounds}
	if len(bounds) == 1 {
		r.Bounds = slices.Repeat(bounds, g.columns)
	}
	for _, name := range []string{"x", "y", "z", "w"}[:g.columns] {
		column := input.Column{Name: name, Kind: input.Integer, Values: input.Range{Lo: g.lo, Hi: input.MaxNumber}}
		r.Question.Columns = append(r.Question.Columns, column)
	}
	if g.valid != nil {
		r.Valid = func(in input.Input) bool {
			p := pointOf(in)
			return g.valid(p[0], p[1], p[2], p[3])
		}
	}
	return r
}

// golden returns x*phi rounded down.
func golden(x int) int {
	// x/phi is x times this 128-bit fraction.
	high, low := bits.Mul64(uint64(x), 0x9e3779b97f4a7c15)
	middle, _ := bits.Mul64(uint64(x), 0xf39cc0605cedc834)
	_, carry := bits.Add64(low, middle, 0)
	return x + int(high+carry)
}

func large(x int) *big.Int { return big.NewInt(int64(x)) }

func plus(terms ...*big.Int) *big.Int {
	sum := new(big.Int)
	for _, term := range terms {
		sum.Add(sum, term)
	}
	return sum
}

func times(factors ...*big.Int) *big.Int {
	product := large(1)
	for _, factor := range factors {
		product.Mul(product, factor)
	}
	return product
}

func minus(a, b *big.Int) *big.Int    { return new(big.Int).Sub(a, b) }
func over(a *big.Int, b int) *big.Int { return new(big.Int).Div(a, large(b)) }
func triangle(n int) *big.Int         { return over(times(large(n), large(n+1)), 2) }

func (f formula) Traits() (traits guess.Traits) {
	for _, digits := range regexp.MustCompile(`\d+`).FindAllString(f.text, -1) {
		constant, _ := strconv.Atoi(digits)
		traits.Constants = append(traits.Constants, constant)
	}
	return traits
}
