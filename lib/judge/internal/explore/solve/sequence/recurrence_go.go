package sequence

import (
	"cmp"
	"fmt"
	"grundy/lib/judge/internal/explore/library"
	"math/big"
	"strings"
)

// indexBits is how many bits maxIndex has.
const indexBits = 60

func (r recurrence) write(w writer) order {
	w.mod = cmp.Or(r.mod, w.mod)
	if w.mod == 0 && r.overflowsSoon() {
		writeTabulated(w, r.first, len(r.known),
			r.text(func(offset int) string { return "a[" + plus("i", offset) + "]" }))
		return constantTime
	}
	if w.mod != 0 && r.isPolynomialModulo(w.mod) {
		if p := interpolate(r.first, len(r.coefs)-1); p.suitsModulus(w.mod) {
			p.writeModular(w)
			return constantTime
		}
	}
	x := []int{0, 1}
	if len(r.coefs) == 1 {
		x = r.coefs
	}
	name := w.declare(recurrenceSource, []string{"Recurrence", "Powers", "Times"}, map[string]any{
		"order": len(r.coefs), "first": w.literal(r.first.terms), "coefs": w.literal(r.coefs),
		"one": w.constant(1), "x": w.literal(x),
		"add a term":    w.sum("sum", product{"power[i]", "a"}),
		"add a product": w.sum("product[i+j]", product{"a", "b"}),
		"carry down":    w.sum("product[i-1-j]", product{"product[i]", "c"}),
	})
	w.result(fmt.Sprintf("%s(%s)", name, plus(w.n, -r.first.from)))
	return logarithmicTime
}

// isPolynomialModulo reports whether the recurrence says no more than that differences of some order
// vanish, and not the first.
func (r recurrence) isPolynomialModulo(mod int) bool {
	for j, c := range r.coefs {
		binomial := new(big.Int).Binomial(int64(len(r.coefs)), int64(j+1))
		if j%2 == 1 {
			binomial.Neg(binomial)
		}
		if residue(binomial, mod) != library.Reduce(c, mod) {
			return false
		}
	}
	return len(r.coefs) > 1
}

// writeTabulated looks a(n) up among so many terms, each of which after the first is next, the code of a[i].
func writeTabulated(w writer, first table, terms int, next string) {
	name := w.declare(tabulatedSource, []string{"Table"}, map[string]any{
		"terms": terms, "first": strings.Trim(w.literal(first.terms), "{}"), "given": len(first.terms), "next": next,
	})
	w.result(fmt.Sprintf("%s[%s]", name, plus(w.n, -first.from)))
}

const tabulatedSource = `var {Table} = func() [{terms}]int {
	a := [{terms}]int{{first}}
	for i := {given}; i < len(a); i++ {
		a[i] = {next}
	}
	return a
}()`

// With 6 bits at a step, a call takes 9 products, and the start of the program as long as 70 calls.
const recurrenceSource = `// {Recurrence} returns the term n places after the first. It writes x^n in the powers below x^{order}, which stand for the first terms.
func {Recurrence}(n int) (sum int) {
	power := {Powers}[0][n&63]
	for i := 1; n>>(6*i) > 0; i++ {
		power = {Times}(&power, &{Powers}[i][n>>(6*i)&63])
	}
	for i, a := range &[{order}]int{first} {
		sum = {add a term}
	}
	return sum
}

// {Powers}[i][digit] is x to the power digit * 64^i.
var {Powers} = func() (powers [10][64][{order}]int) {
	step := [{order}]int{x}
	for i := range powers {
		powers[i][0][0] = {one}
		for digit := 1; digit < 64; digit++ {
			powers[i][digit] = {Times}(&powers[i][digit-1], &step)
		}
		step = {Times}(&powers[i][63], &step)
	}
	return powers
}()

// {Times} multiplies two polynomials in x, and brings the high powers down by the recurrence.
func {Times}(p, q *[{order}]int) [{order}]int {
	var product [2*{order} - 1]int
	for i, a := range p {
		for j, b := range q {
			product[i+j] = {add a product}
		}
	}
	coefs := [{order}]int{coefs}
	for i := len(product) - 1; i >= len(p); i-- {
		for j, c := range &coefs {
			product[i-1-j] = {carry down}
		}
	}
	return *(*[{order}]int)(product[:])
}`
