package pass

import (
	"cmp"
	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/library"
	"grundy/lib/judge/internal/explore/solve"
	"math/rand"
	"slices"
)

// An order is a way to go through the input.
type order struct {
	lists []*expr.Expr // side by side, in that order
	// part returns the terms of a column that the first n of the pass stand for.
	part func(terms []int, n int) []int
}

// ordersOf returns both directions, and for one list in order, its prefix sums from the last.
func ordersOf(p solve.Problem) []order {
	const mostLists, mostNumbers = 2, 2
	forward := order{part: func(terms []int, n int) []int { return terms[:n] }}
	backward := order{part: func(terms []int, n int) []int { return terms[len(terms)-n:] }}
	for i, c := range p.Columns {
		list, back := expr.OfColumn(p.Columns, i), expr.Reversed
		switch views := (expr.WordViews{Columns: p.Columns, Column: i}); {
		case !c.Kind.HasLength:
			continue
		case c.Kind == input.Word:
			list = cmp.Or(views.Values(), views.LetterPlaces())
		case c.Kind != input.List:
			return nil
		case c.Sorted:
			back = expr.Descending
		}
		if len(forward.lists) > 0 && (c.Group == 0 || !p.AreSideBySide(list, forward.lists[0])) {
			return nil
		}
		backward.lists = append(backward.lists, expr.New(back, list))
		forward.lists = append(forward.lists, library.If(c.Sorted, expr.New(expr.Sorted, list), list))
	}
	lists := forward.lists
	if len(lists) == 0 || len(lists) > mostLists || len(p.Columns) > len(lists)+mostNumbers || p.Sense == input.Choice {
		return nil
	} else if len(lists) > 1 || lists[0].Op != expr.Column {
		return []order{forward, backward}
	}
	return []order{forward, backward, {
		lists: []*expr.Expr{expr.New(expr.Reversed, expr.New(expr.PrefixSums, lists[0]))},
		part:  func(terms []int, n int) []int { return library.Steps(library.PrefixSums(terms)[len(terms)-n:]) },
	}}
}

// The places of the loop's variables, after v.
const second, firstTerm = 1, 2

// A link is one round of the pass: it adds a term to a prefix.
type link struct {
	before    int       // the link that made the prefix, or -1
	env       *expr.Env // for the body of the loop
	variables []int     // those of env
	key       uint64    // of all that a step may read but u
	answer    int       // after the term, or 0 if that has none
	hasAnswer bool
	isTold    bool // there is an answer before the term and after it
}

// chains holds the links of some inputs in one order, each after the one before it.
type chains struct {
	solve.Problem
	order
	loop     expr.Pass
	numbers  []*expr.Expr // the other columns
	links    []link
	shortest int // the fewest terms that have an answer

	after, scratch []int // for settles
	answerOf       map[uint64]int
}

// newChains asks for the prefixes of some cases. It returns nil if too few of those are valid.
func newChains(p solve.Problem, o order) *chains {
	const mostLinks, fewestTold, askWork, mostShortest = 2500, 200, 100, 3
	c := &chains{Problem: p, order: o, loop: expr.NewPass(p.Columns, 2, o.lists...), answerOf: map[uint64]int{}}
	c.loop.Starts, c.shortest = make([]*expr.Expr, 2), input.MaxLength
	c.numbers = slices.DeleteFunc(p.Arguments(), (*expr.Expr).IsList)
	listed, linkOf, told := map[string]int{}, map[string]int{}, 0
	for i, answer := range p.Answers {
		listed[p.Columns.Key(p.At(i))] = answer
	}
	p.Meter.Spend(3 * p.Len())
	// The small cases agree often enough to refute a u, and the large ones show what a step does with large terms.
	order := rand.New(rand.NewSource(1)).Perm(p.Len())
	slices.Sort(order[:p.Len()/4])
	for i := 0; i < p.Len()/4 && len(c.links) < mostLinks && told >= len(c.links)/4-fewestTold; i++ {
		in := p.At(order[library.If(i%2 == 0, i, p.Len()-i)])
		terms, before := expr.Arguments(o.lists, &expr.Env{Input: in}), -1
		for n := 1; n <= len(terms[0]); n++ {
			prefix := c.prefix(in, n)
			key := p.Columns.Key(prefix)
			if known, isKnown := linkOf[key]; isKnown {
				before = known
				continue
			}
			l := c.newLink(in, before,
				library.Each(library.Range(len(terms)), func(k, _ int) int { return terms[k][n-1] }))
			l.answer, l.hasAnswer = listed[key]
			if !l.hasAnswer && p.Ask != nil {
				p.Meter.Spend(askWork)
				l.answer, l.hasAnswer = p.Ask(prefix)
			}
			l.isTold = l.hasAnswer && before >= 0 && c.links[before].hasAnswer
			if l.hasAnswer {
				c.shortest = min(c.shortest, n)
			}
			told += expr.Indicator(l.isTold)
			before, linkOf[key], c.links = len(c.links), len(c.links), append(c.links, l)
		}
	}
	if told < fewestTold {
		return nil
	}
	c.shortest = min(c.shortest, mostShortest)
	c.after, c.scratch = make([]int, len(c.links)), make([]int, len(c.links))
	return c
}

func (c *chains) prefix(in input.Input, n int) input.Input {
	for i, column := range c.Columns {
		if column.Kind.HasLength {
			in = in.With(i, c.part(in[i], n)...)
		}
	}
	return in
}

func (c *chains) newLink(in input.Input, before int, terms []int) link {
	l := link{before: before, variables: append([]int{0, 0}, terms...)}
	if before >= 0 && c.links[before].hasAnswer {
		l.variables[0] = c.links[before].answer
	}
	l.env = &expr.Env{Input: slices.Concat(in, input.Numbers(l.variables...))}
	for _, x := range slices.Concat(append(expr.Arguments(c.numbers, l.env), l.variables)...) {
		l.key = guess.PathWith(l.key, x)
	}
	return l
}
