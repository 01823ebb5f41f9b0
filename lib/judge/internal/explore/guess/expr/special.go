package expr

import "grundy/lib/judge/internal/explore/library"

// This file has the leaves, the tests, and the operators that the evaluator knows by name.

// The leaves.
var (
	Constant = &Op{Kind: special}
	Letter   = named("letter", "", Op{Kind: special})
	Truth    = named("truth", "", Op{Kind: special})
	Word     = named("word", "", Op{Kind: special}) // the answer to a Choice
	Column   = named("column", "", Op{Kind: special})
	Place    = named("place", "", Op{Kind: special}) // of a term in its list, counting from Value
	Viewed   = &Op{Kind: special}                    // a View
)

// The operators that take a list and something more, or make a list.
var (
	Count   = named("count(a)", "termCount(a)", Op{Kind: special, Family: Counting, growth: counts})
	Leading = named("leading_run(a)", "termLeading(a)", Op{Kind: special, Family: Shapes, growth: counts}).
		which("is how many terms pass the test before the first that fails")
	// Where keeps the terms of a list beside which a test holds.
	Where    = named("filter", "", Op{Kind: special, Family: Shapes, Reads: Places})
	At       = named("a[x]", "termAt(a, x)", Op{Kind: special, Family: Shapes, Reads: Places})
	AtVertex = &Op{Kind: special, Reads: Places, text: "%s[%s]", code: "%s[%s]"}
	Range    = spread("range(x)", library.Range, shrinks)
)

// The operators that take truths.
var (
	And    = logical("x and y", "x && y", levelAnd, func(a, b int) int { return a & b })
	Or     = logical("x or y", "x || y", levelOr, func(a, b int) int { return a | b })
	Differ = logical("just one of these holds: x; y", "(x) != (y)", levelOr, func(a, b int) int { return a ^ b })
	If     = &Op{
		Kind: special, Cost: costs["if"], text: "%[2]s if %[1]s else %[3]s", code: "termIf(%s, %s, %s)", level: levelIf,
		many: func(_ *Env, args []int) int { return args[2-args[0]] },
	}
	// Self is the formula itself, at the smaller input in Args.
	Self = named("recursion", "", Op{Kind: special})
	// Not is only for Self. Any other truth has an opposite.
	Not = named("not x", "", Op{Kind: special, growth: decides, level: levelTest})
	// AsNumber is Iverson's bracket.
	AsNumber = named("[x]", "termIndicator(x)",
		Op{Kind: Unary, Unary: func(x int) int { return x }, growth: indicates}).
		which("is 1 if x holds, and otherwise 0")
)

func logical(name, code string, l level, f func(a, b int) int) *Op {
	many := func(_ *Env, args []int) int { return f(args[0], args[1]) }
	return named(name, code, Op{Kind: special, growth: decides, level: l, many: many})
}

// The tests.
var (
	Odd, Even = opposites(
		named("x is odd", "x%2 != 0", Op{Unary: func(x int) int { return x & 1 }}),
		named("x is even", "x%2 == 0", Op{Unary: func(x int) int { return ^x & 1 }}))
	Equal, Unequal = opposites(
		named("x = y", "x == y", Op{Binary: func(a, b int) int { return Indicator(a == b) }}),
		named("x != y", "", Op{Binary: func(a, b int) int { return Indicator(a != b) }}))
	Less, AtLeast = opposites(
		named("x < y", "", Op{Binary: func(a, b int) int { return Indicator(a < b) }}),
		named("x >= y", "", Op{Binary: func(a, b int) int { return Indicator(a >= b) }}))
	Greater, AtMost = opposites(
		named("x > y", "", Op{Binary: func(a, b int) int { return Indicator(a > b) }}),
		named("x <= y", "", Op{Binary: func(a, b int) int { return Indicator(a <= b) }}))
	Comparisons = []*Op{Equal, Unequal, Greater, AtLeast, Less, AtMost}

	// PowerOfTwo is the test that a number is one.
	PowerOfTwo = property("a power of 2", library.IsPowerOfTwo)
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

func property(phrase string, helper func(int) bool) *Op {
	is := Op{Name: "x is " + phrase, Cost: costs["x is "+phrase], Family: NumberTheory, Natural: true, Rare: true}
	isNot := is
	isNot.isNegative = true
	is.text, isNot.text = "%s is "+phrase, "%s is not "+phrase
	is.code, isNot.code = library.Name(helper)+"(%s)", "!"+library.Name(helper)+"(%s)"
	is.Unary = func(x int) int { return Indicator(helper(x)) }
	isNot.Unary = func(x int) int { return Indicator(!helper(x)) }
	opposites(&is, &isNot)
	return &is
}
