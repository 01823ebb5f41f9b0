package tree

import (
	"fmt"
	"slices"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
)

// A test turns a number into one of two answers, or if it has no condition, is the number plus a constant.
type test struct {
	condition, code string // after the number
	holds           func(x int) bool
	yes, no         int
	plus            int
}

var conditions = []test{
	{condition: "!= 0", code: "!= 0", holds: func(x int) bool { return x != 0 }},
	{condition: "> 0", code: "> 0", holds: func(x int) bool { return x > 0 }},
	{condition: "< 0", code: "< 0", holds: func(x int) bool { return x < 0 }},
	{condition: "is odd", code: "%2 != 0", holds: func(x int) bool { return x%2 != 0 }},
	{condition: "> 1", code: "> 1", holds: func(x int) bool { return x > 1 }},
	{condition: "= 1", code: "== 1", holds: func(x int) bool { return x == 1 }},
}

// testsOf returns the tests that could give the answers of some cases, the plainest first.
func testsOf(cases *input.Cases) (tests []test) {
	low, high := slices.Min(cases.Answers), slices.Max(cases.Answers)
	if !slices.ContainsFunc(cases.Answers, func(answer int) bool { return low < answer && answer < high }) {
		for _, t := range conditions {
			opposite := t
			t.yes, t.no, opposite.yes, opposite.no = high, low, low, high
			tests = append(tests, t, opposite)
		}
	} else if cases.Sense == input.Number {
		tests = []test{{plus: 0}, {plus: -1}, {plus: 1}}
	}
	return tests
}

func (t test) answer(x int) int {
	switch {
	case t.holds == nil:
		return x + t.plus
	case t.holds(x):
		return t.yes
	}
	return t.no
}

// A gather makes one number of the vertices' values: the root's, or the xor of those that have a token.
type gather struct {
	tokens *operand // how many each vertex has; nil for the root's value
}

func gathersOf(columns input.Columns) []gather {
	one := number(1)
	gathers := []gather{{}, {tokens: &one}}
	for _, o := range operandsOf(columns) {
		if columns[o.column].Kind.HasLength {
			gathers = append(gathers, gather{tokens: &o})
		}
	}
	return gathers
}

func (g gather) of(h *hung, values []int) (xor int) {
	if g.tokens == nil {
		return values[h.order[0]]
	}
	for v, value := range values {
		if g.tokens.at(h.in, v)%2 != 0 {
			xor ^= value
		}
	}
	return xor
}

// A formula is the guess that a test of a recurrence gives the answer.
type formula struct {
	question input.Question
	recurrence
	gather gather
	test   test
}

func (g *formula) Name() string { return "a recurrence on the tree" }

func (g *formula) Limits() guess.Limits { return g.limits() }

func (g *formula) At(in input.Input) (int, error) {
	if !g.takes(in) {
		return 0, guess.ErrOutside
	}
	return g.of(hang(g.columns, in, g.root), new(scratch)), nil
}

func (g *formula) of(h *hung, s *scratch) int { return g.test.answer(g.gather.of(h, g.values(h, s))) }

func (g *formula) Statement() []string {
	name, v := fresh(g.columns, "f", "g"), g.vertexName()
	x := name + "(" + rootName(g.columns, g.root) + ")"
	switch tokens := g.gather.tokens; {
	case tokens == nil:
	case tokens.column < 0:
		x = fmt.Sprintf("xor(%s(%s) for each vertex %[2]s)", name, v)
	case tokens.constant != 0:
		x = fmt.Sprintf("xor(%s(%s) for each vertex %[2]s where %s[%[2]s] = %[4]q)", name, v, g.columns[tokens.column].Name, tokens.constant)
	default:
		x = fmt.Sprintf("xor(%s(%s) for each vertex %[2]s where %s[%[2]s] is odd)", name, v, g.columns[tokens.column].Name)
	}
	verdict := "the answer is " + g.test.added(x)
	if t := g.test; t.holds != nil {
		verdict = guess.VerdictWhen(g.question, t.yes, t.no, x+" "+t.condition)
	}
	return append([]string{verdict}, g.definition(name)...)
}

func (t test) added(x string) string { return x + map[int]string{-1: " - 1", 1: " + 1"}[t.plus] }

func (g *formula) Write(f *guess.Function) {
	values := g.write(f)
	x := values + "[" + rootName(g.columns, g.root) + "]"
	if tokens := g.gather.tokens; tokens != nil && tokens.column < 0 {
		x = "termFoldXor(" + values + ")"
	} else if tokens != nil {
		x = f.Local("xor")
		v := f.Local("u")
		count := style{columns: g.columns, f: f}.operand(*tokens, v)
		f.Linef("%s := 0\nfor %s := range %s {\nif %s%%2 != 0 {\n%[1]s ^= %[3]s[%[2]s]\n}\n}", x, v, values, count)
	}
	switch t := g.test; {
	case t.holds == nil:
		f.Return(t.added(x))
	case t.yes == 1 && t.no == 0:
		f.ReturnTruth(x + " " + t.code)
	default:
		f.Linef("if %s %s {", x, t.code)
		f.ReturnAnswer(t.yes)
		f.Linef("}")
		f.ReturnAnswer(t.no)
	}
}
