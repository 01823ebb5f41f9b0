package expr

import "strings"

// A Kind says how an Op is applied.
type Kind uint8

// An operator of the first three kinds, given lists, works on each of their terms.
const (
	Unary   Kind = iota // a number to a number
	Binary              // two numbers to a number
	Test                // one or two numbers to a truth
	Reshape             // a list to a list
	Fold                // a list to a number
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
	Kind   Kind
	Family Family
	// Cost is about how many bits it takes to choose this operator. It is low
	// for those that editorials use most, and high for those that fit by coincidence.
	Cost int

	Unary   func(int) int
	Binary  func(a, b int) int
	Reshape func([]int) []int
	Fold    func([]int) int

	Reads    Reading // of a fold or a reshaping
	Commutes bool    // the order of its arguments, or of a list's terms, does not matter
	Natural  bool    // it means something only for numbers that are not negative
	Rare     bool    // it is believed only where its argument takes many values
	Largest  float64 // the largest argument that it can take, if it has a limit

	text, code string // formats, as an editorial and as Go write it
	means      string // defines it, for the argument x or a, unless every contestant knows it
	level      level
	growth     growth
	needs      int    // how many terms a fold needs to mean something
	time       string // its cost, if above constant for a number or linear for a list
	opposite   *Op    // of a test
	mirror     *Op    // of a comparison: the same with its sides exchanged
}

// IsComparison reports whether op is one of Comparisons.
func (op *Op) IsComparison() bool { return op.mirror != nil }

// TakesLetters reports whether op makes sense of a list of letters.
func (op *Op) TakesLetters() bool { return op.Reads != Values }

// Picks reports whether the result of op consists of terms of its list.
func (op *Op) Picks() bool { return op.TakesLetters() && op.growth == staysWithin }

// Indicator returns 1 for true and 0 for false.
func Indicator(b bool) int {
	if b {
		return 1
	}
	return 0
}

// The leaves.
var (
	Constant = &Op{Kind: special}
	Letter   = &Op{Kind: special, Cost: 2}
	Truth    = &Op{Kind: special, Cost: 1}
	Word     = &Op{Kind: special, Cost: 1} // the answer to a Choice
	Column   = &Op{Kind: special, Cost: 2}
	View     = &Op{Kind: special}
	Place    = &Op{Kind: special, Cost: 2} // of a term in its list, counting from Value
)

// The operators that take truths, or take a list and something more.
var (
	Count    = &Op{Kind: special, Cost: 1, Family: Counting, growth: counts, text: "count(%s)", code: "termCount(%s)"}
	Leading  = &Op{Kind: special, Cost: 2, Family: Shapes, growth: counts, text: "leading_run(%s)", code: "termLeading(%s)", means: "is how many terms pass the test before the first that fails"}
	Where    = &Op{Kind: special, Cost: 3, Family: Shapes, Reads: Places} // the terms of a list beside which a test holds
	At       = &Op{Kind: special, Cost: 3, Family: Shapes, Reads: Places, text: "%s[%s]", code: "termAt(%s, %s)"}
	AtVertex = &Op{Kind: special, Reads: Places, text: "%s[%s]", code: "termAt(%s, %s)"}

	And    = &Op{Kind: special, Cost: 3, growth: decides, level: levelAnd, text: "%s and %s", code: "%s && %s"}
	Or     = &Op{Kind: special, Cost: 3, growth: decides, level: levelOr, text: "%s or %s", code: "%s || %s"}
	Differ = &Op{Kind: special, Cost: 5, growth: decides, level: levelOr, text: "just one of these holds: %s; %s", code: "(%s) != (%s)"}
	If     = &Op{Kind: special, Cost: 5}
	Self   = &Op{Kind: special, Cost: 5}                                           // the formula itself, at the smaller input in Args
	Not    = &Op{Kind: special, growth: decides, level: levelTest, text: "not %s"} // of Self; any other truth has an opposite
)

// The tests.
var (
	Odd, Even = opposites(
		&Op{Cost: 1, Unary: func(x int) int { return x & 1 }, text: "%s is odd", code: "%s%%2 != 0"},
		&Op{Unary: func(x int) int { return ^x & 1 }, text: "%s is even", code: "%s%%2 == 0"})
	Equal, Unequal  = opposites(comparison("=", "==", func(a, b int) bool { return a == b }), comparison("!=", "!=", func(a, b int) bool { return a != b }))
	Less, AtLeast   = opposites(comparison("<", "<", func(a, b int) bool { return a < b }), comparison(">=", ">=", func(a, b int) bool { return a >= b }))
	Greater, AtMost = opposites(comparison(">", ">", func(a, b int) bool { return a > b }), comparison("<=", "<=", func(a, b int) bool { return a <= b }))

	Comparisons = []*Op{Equal, Unequal, Greater, AtLeast, Less, AtMost}

	powerOfTwo = property("a power of 2", "termIsPowerOfTwo", termIsPowerOfTwo, Op{Cost: 5})
	// Properties are the tests that pick out a famous set of numbers.
	Properties = []*Op{
		powerOfTwo,
		property("a square", "termIsSquare", termIsSquare, Op{Cost: 7}),
		property("a Fibonacci number", "termIsFibonacci", termIsFibonacci, Op{Cost: 7}),
		property("prime", "termIsPrime", termIsPrime, Op{Cost: 7, Largest: trialLimit, time: byTrialDivision}),
	}
)

func init() {
	Equal.mirror, Unequal.mirror = Equal, Unequal
	Less.mirror, Greater.mirror = Greater, Less
	AtLeast.mirror, AtMost.mirror = AtMost, AtLeast
}

// opposites completes two tests, each of which holds where the other fails.
func opposites(a, b *Op) (*Op, *Op) {
	a.opposite, b.opposite, b.Cost = b, a, a.Cost
	for _, op := range []*Op{a, b} {
		op.Kind, op.level, op.growth = Test, levelTest, decides
	}
	return a, b
}

func comparison(text, code string, holds func(a, b int) bool) *Op {
	return &Op{Cost: 1, Binary: func(a, b int) int { return Indicator(holds(a, b)) }, text: "%s " + text + " %s", code: "%s " + code + " %s"}
}

func property(phrase, helper string, has func(int) bool, is Op) *Op {
	is.Family, is.Natural, is.Rare = NumberTheory, true, true
	isNot := is
	is.Unary, is.text, is.code = func(x int) int { return Indicator(has(x)) }, "%s is "+phrase, helper+"(%s)"
	isNot.Unary, isNot.text, isNot.code = func(x int) int { return Indicator(!has(x)) }, "%s is not "+phrase, "!"+is.code
	opposites(&is, &isNot)
	return &is
}

// Name returns the operator's word or sign.
func (op *Op) Name() string {
	return strings.Trim(strings.NewReplacer("%s", "", "%%", "%").Replace(op.text), "(), ")
}
