package expr

import (
	"cmp"
	"regexp"
	"strings"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/library"
)

// A Kind says how an Op is applied.
type Kind uint8

// An operator of the first three kinds, given lists, works on each of their terms.
const (
	Unary   Kind = iota // a number to a number
	Binary              // two numbers to a number
	Test                // numbers to a truth
	Reshape             // a list to a list
	Fold                // a list to a number
	OfTwo               // a list, and a number or another list, to a list
	Spread              // a number to a list
	lookup              // a table, or another guess
	special             // the leaves, and operators that are known by name
)

// A Family is a set of operators that tend to occur together. A search of few families goes deeper.
type Family uint8

const (
	Basic Family = 1 << iota // sums, differences and the plainest measures of a list
	Division
	Products
	Order    // the least, the greatest and the distance of two
	Counting // the terms that pass a test
	Bitwise
	NumberTheory
	Shapes // of a list: its order, gaps, repeats and places

	Arithmetic = Basic | Division | Products | Order | Counting
	Everything = Arithmetic | Bitwise | NumberTheory | Shapes
)

// A Reading says how much of a list's terms an operator looks at to choose its result.
type Reading uint8

const (
	Values Reading = iota
	Ranks          // only which are greater than which
	Places         // only where they stand
)

// An Op is an operator of the formula language.
type Op struct {
	Name   string // with x and y for numbers, and a and b for lists
	Kind   Kind
	Family Family
	Cost   int // see costs.go

	Unary   func(int) int
	Binary  func(a, b int) int
	Reshape func([]int) []int
	Fold    func([]int) int
	spread  func(int) []int
	ofTwo   func(a, b []int) []int         // a number comes as a list of one term
	many    func(env *Env, args []int) int // for any number of arguments, term by term

	Reads    Reading // of a fold or a reshaping
	Commutes bool    // the order of its arguments, or of a list's terms, does not matter
	Natural  bool    // it means something only for numbers that are not negative
	Rare     bool    // it is believed only where its argument takes many values
	Largest  float64 // the largest argument that it can take, if it has a limit

	text, code string                       // formats, as an editorial and as Go write it
	declare    func(*guess.Function) string // gives the code instead, if that needs a declaration
	notes      []string                     // define it, unless every contestant knows it
	level      level
	growth     growth
	values     interval // of a table
	needs      int      // how many terms a fold needs to mean something
	time       string   // its cost, if above constant for a number or linear for a list
	opposite   *Op      // of a test
	mirror     *Op      // of a comparison: the same with its sides exchanged
	isNegative bool     // a test that reads with "not"
	saved      Saved    // of a table or a set
	callee     *Callee
}

// IsComparison reports whether op is one of Comparisons.
func (op *Op) IsComparison() bool { return op.mirror != nil }

// TakesLetters reports whether op makes sense of a list of letters.
func (op *Op) TakesLetters() bool { return op.Reads != Values }

// Picks reports whether the result of op consists of terms of its list.
func (op *Op) Picks() bool { return op.TakesLetters() && op.growth == staysWithin }

// isTermwise reports whether op, given lists, works on each of their terms.
func (op *Op) isTermwise() bool { return op.Kind <= Test || op.many != nil }

// Indicator returns 1 for true and 0 for false.
func Indicator(b bool) int { return library.Indicator(b) }

var placeholder = regexp.MustCompile(`\b[abxy]\b`)

// formatOf turns an operator's name into a format.
func formatOf(name string) string {
	return placeholder.ReplaceAllString(strings.ReplaceAll(name, "%", "%%"), "%s")
}

// named completes an operator. Its Go is written as code is, or else as its name is.
func named(name, code string, op Op) *Op {
	op.Name, op.Cost, op.text, op.code = name, costs[name], formatOf(name), formatOf(cmp.Or(code, name))
	allOps[name] = &op
	return &op
}

func unary(name string, helper func(int) int, family Family, g growth) *Op {
	return named(name, library.Name(helper)+"(x)",
		Op{Kind: Unary, Unary: helper, Family: family, growth: g, Natural: true})
}

// rare returns an operator that often fits a few small numbers by chance.
func rare(name string, helper func(int) int, family Family, g growth) *Op {
	op := unary(name, helper, family, g)
	op.Rare = true
	return op
}

func binary(name string, helper func(a, b int) int, family Family, g growth) *Op {
	op := Op{Kind: Binary, Binary: helper, Family: family, growth: g, Commutes: true}
	return named(name, library.Name(helper)+"(x, y)", op)
}

func infix(name string, f func(a, b int) int, family Family, g growth, l level) *Op {
	return named(name, "", Op{Kind: Binary, Binary: f, Family: family, growth: g, level: l})
}

func bitwise(name string, f func(a, b int) int) *Op {
	return infix(name, f, Bitwise, mixesBits, levelBits).commuting().natural()
}

func fold(name string, helper func([]int) int, family Family, reads Reading, g growth) *Op {
	return named(name, library.Name(helper)+"(a)",
		Op{Kind: Fold, Fold: helper, Family: family, Reads: reads, growth: g})
}

func reshape(name string, helper func([]int) []int, reads Reading, g growth) *Op {
	return named(name, library.Name(helper)+"(a)",
		Op{Kind: Reshape, Reshape: helper, Family: Shapes, Reads: reads, growth: g})
}

func spread(name string, helper func(int) []int, g growth) *Op {
	return named(name, library.Name(helper)+"(x)", Op{Kind: Spread, spread: helper, Family: Shapes, growth: g})
}

func ofLists(name string, helper func(a, b []int) []int) *Op {
	op := Op{Kind: OfTwo, ofTwo: helper, Family: Shapes, Reads: Ranks, time: bySorting}
	return named(name, library.Name(helper)+"(a, b)", op)
}

func slice(name string, helper func(a []int, x int) []int, reads Reading, g growth) *Op {
	ofTwo := func(a, x []int) []int { return helper(a, x[0]) }
	return named(name, library.Name(helper)+"(a, x)", Op{Kind: OfTwo, ofTwo: ofTwo, Reads: reads, growth: g})
}

func (op *Op) commuting() *Op {
	op.Commutes = true
	return op
}

func (op *Op) natural() *Op {
	op.Natural = true
	return op
}

func (op *Op) in(family Family) *Op {
	op.Family = family
	return op
}

func (op *Op) needing(terms int) *Op {
	op.needs = terms
	return op
}

func (op *Op) taking(time string) *Op {
	op.time = time
	return op
}

func (op *Op) upTo(largest float64) *Op {
	op.Largest = largest
	return op
}

func (op *Op) sorting() *Op   { return op.commuting().taking(bySorting) }
func (op *Op) factoring() *Op { return op.upTo(trialLimit).taking(byTrialDivision) }

// which completes the sentence that defines the operator.
func (op *Op) which(means string) *Op {
	op.notes = []string{op.Name + " " + means + "."}
	return op
}
