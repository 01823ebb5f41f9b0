package enumerate

import (
	"slices"

	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/input"
)

// This file chooses what the passes of a pool start from. A seed is an expression that one takes as if
// it were a column: the rest of the formula has it already, or is likely to need it.

// leaves are what the columns give to build with.
type leaves struct {
	given     []*expr.Expr // columns, views, and their terms at vertices; the numbers first
	letters   []*expr.Expr
	combined  []*expr.Expr // two lists side by side, made into one
	reshaped  []*expr.Expr // the list columns in other shapes
	filtered  []*expr.Expr // the terms of a list beside which another list passes a test
	perVertex []*expr.Expr // the lists whose order is only that of the vertices' numbers
	counts    []*expr.Expr // of the terms that leave each remainder, have a bit, or compare with another list
	isOrdered bool         // the order of some list matters
}

func (s *searcher) newLeaves() (l leaves) {
	columns := s.problem.Columns
	var numbers, lists, own, vertices []*expr.Expr
	for i, c := range columns {
		e := expr.OfColumn(columns, i)
		l.isOrdered = l.isOrdered || c.Kind.HasLength && !c.Sorted
		switch c.Kind {
		case input.Vertex:
			vertices = append(vertices, e)
		case input.Integer, input.Flag:
			numbers = append(numbers, e)
		case input.List:
			own = append(own, e)
			lists = append(lists, e)
		case input.Word, input.Board:
			if c.Kind == input.Word {
				lists = append(lists, e)
			}
			for _, letter := range expr.Letters(c) {
				l.letters = append(l.letters, expr.Leaf(expr.Letter, int(letter[0])))
			}
		}
	}
	views := slices.Clone(s.problem.Views)
	for i := range columns {
		views = append(views, expr.ViewsOf(columns, i)...)
	}
	for _, view := range views {
		if view.IsList() {
			lists = append(lists, view)
		} else {
			numbers = append(numbers, view)
		}
	}
	if tree := columns.Index(input.Tree); tree >= 0 {
		l.perVertex = filter(lists,
			func(list *expr.Expr) bool { return s.problem.AreSideBySide(list, expr.OfColumn(columns, tree)) })
	}
	for _, vertex := range vertices {
		for _, list := range l.perVertex {
			numbers = append(numbers, expr.New(expr.AtVertex, list, vertex))
		}
	}
	l.given = slices.Concat(numbers, lists)
	s.addComparedCounts(&l, lists)
	s.pairLists(&l, own, lists)
	return l
}

// pairLists adds what comes of each list column with itself and with the lists beside it.
func (s *searcher) pairLists(l *leaves, own, lists []*expr.Expr) {
	for i, a := range own {
		l.addCounts(a)
		for _, op := range expr.Operators {
			if op.Kind == expr.Reshape && op.Reads == expr.Values && (op.Commutes || !slices.Contains(l.perVertex, a)) {
				l.reshaped = append(l.reshaped, expr.New(op, a))
			}
		}
		if !s.problem.Columns[a.Value].Sorted && !slices.Contains(l.perVertex, a) {
			l.combine(expr.New(expr.AllButLast, a), expr.New(expr.AllButFirst, a))
		}
		for _, b := range lists {
			if b != a && s.problem.AreSideBySide(a, b) {
				l.filter(a, b, slices.Contains(own, b))
			}
		}
		for _, b := range own[i+1:] {
			if s.problem.AreSideBySide(a, b) {
				l.combine(a, b)
			}
		}
	}
}

// addComparedCounts counts where two columns side by side differ, from the same end and from opposite ends.
func (s *searcher) addComparedCounts(l *leaves, lists []*expr.Expr) {
	for i, b := range lists {
		for _, a := range lists[:i] {
			if b.Op != expr.Column || a.IsLetter() != b.IsLetter() || !s.problem.AreSideBySide(a, b) {
				continue
			}
			for _, test := range []*expr.Expr{
				expr.New(expr.Less, a, b), expr.New(expr.Greater, a, b),
				expr.New(expr.Unequal, a, b), expr.New(expr.Unequal, a, expr.New(expr.Reversed, b)),
			} {
				l.counts = append(l.counts, expr.New(expr.Count, test))
			}
		}
	}
}

func (l *leaves) addCounts(a *expr.Expr) {
	// These terms have the highest bit of the xor, which decides any game that compares xors.
	hasBit := expr.New(expr.Less, expr.New(expr.Xor, a, expr.New(expr.XorAll, a)), a)
	l.counts = append(l.counts, expr.New(expr.Count, hasBit))
	for _, modulus := range []int{3, 4} { // a pool counts odd terms at once
		for rest := range modulus {
			l.counts = append(l.counts, expr.New(expr.Count,
				expr.New(expr.Equal, expr.New(expr.Modulo, a, expr.Number(modulus)), expr.Number(rest))))
		}
	}
}

// hasNoOrder reports whether a list's terms are in the order of the vertices' numbers, which mean nothing.
func (l *leaves) hasNoOrder(e *expr.Expr) bool {
	if e.Op.Kind == expr.Reshape || !e.IsList() {
		return false
	}
	return slices.Contains(l.perVertex, e) || slices.ContainsFunc(e.Args, l.hasNoOrder)
}

func (l *leaves) combine(a, b *expr.Expr) {
	for _, op := range []*expr.Op{expr.Add, expr.Subtract, expr.Min, expr.Max, expr.Distance} {
		l.combined = append(l.combined, expr.New(op, a, b))
	}
}

func (l *leaves) filter(a, by *expr.Expr, areComparable bool) {
	var tests []*expr.Expr
	if by.IsLetter() {
		for _, letter := range l.letters {
			tests = append(tests, expr.New(expr.Equal, by, letter))
		}
	} else {
		tests = []*expr.Expr{expr.New(expr.Odd, by), expr.New(expr.Equal, by, expr.Number(0))}
	}
	if areComparable {
		tests = append(tests, expr.New(expr.Greater, a, by))
	}
	for _, test := range tests {
		l.filtered = append(l.filtered, expr.New(expr.Where, a, test), expr.New(expr.Where, a, expr.Negate(test)))
	}
}

// A leaf is an expression that a pass takes in at some level, whatever its own cost.
type leaf struct {
	*expr.Expr
	level int
}

// seedLevel is that of a list column.
const seedLevel = expr.SharedCost + 1

// atLevel returns leaves that all come at one level.
func atLevel(level int, all []*expr.Expr) (leaves []leaf) {
	for _, e := range all {
		leaves = append(leaves, leaf{Expr: e, level: level})
	}
	return leaves
}

// atCost returns leaves that come at their costs, less a discount.
func atCost(discount int, all []*expr.Expr) (leaves []leaf) {
	for _, e := range all {
		leaves = append(leaves, leaf{Expr: e, level: e.Cost() - discount})
	}
	return leaves
}

// asSeeds returns leaves of which the cheapest come at seedLevel.
func asSeeds(all []*expr.Expr) []leaf {
	cheapest := slices.MinFunc(all, func(a, b *expr.Expr) int { return a.Cost() - b.Cost() })
	return atCost(cheapest.Cost()-seedLevel, all)
}

// A pass builds the expressions of one grammar from some leaves.
type pass struct {
	grammar
	leaves []leaf
}

func passesOf(grammars []grammar, leaves ...[]leaf) (passes []pass) {
	for _, g := range grammars {
		passes = append(passes, pass{grammar: g, leaves: slices.Concat(leaves...)})
	}
	return passes
}

// fixed returns the leaves that do not depend on the input.
func (l *leaves) fixed() []leaf { return atCost(0, slices.Concat(constants, l.letters)) }

// passes returns those of the task's next pool.
func (t *task) passes() (passes []pass) {
	add := func(grammars []grammar, leaves ...[]leaf) {
		passes = append(passes, passesOf(grammars, t.fixed(), slices.Concat(leaves...))...)
	}
	given := atCost(0, t.given)
	columns := atCost(0, filter(t.given, func(e *expr.Expr) bool { return e.Op == expr.Column && !e.IsList() }))
	if t.focus != nil {
		const listsLater = 2 // the focus is likelier to matter
		lists := filter(t.given, func(e *expr.Expr) bool { return e.Op == expr.Column && e.IsList() })
		numbers := filter(t.given, func(e *expr.Expr) bool { return !e.IsList() && e.Cost() <= seedLevel })
		add(grammarsForFocus, atLevel(seedLevel, slices.Concat(t.focus, t.seeds)), atCost(0, numbers),
			atCost(-listsLater, lists))
	} else if slices.ContainsFunc(t.given, (*expr.Expr).IsList) {
		add(grammarsForLists, given, atLevel(seedLevel, t.seeds))
	} else {
		add(grammarsForNumbers, given, atLevel(seedLevel, t.seeds))
	}
	if t.reshaped != nil && t.focus == nil {
		add(grammarsForReshaped, columns, atLevel(seedLevel, t.reshaped))
	}
	if t.combined != nil && t.focus == nil {
		add(grammarsForCombined, columns, asSeeds(t.combined))
	}
	if t.filtered != nil && t.focus == nil {
		add(grammarsForFiltered, columns, asSeeds(t.filtered))
	}
	if t.measures != nil {
		add(grammarsForMeasures, atLevel(expr.Column.Cost, t.measures),
			atLevel(seedLevel, filter(t.seeds, func(e *expr.Expr) bool { return !e.IsList() })))
	}
	if t.nearSeeds != nil {
		add(grammarsForNearSeeds, given, atLevel(seedLevel, t.nearSeeds))
	}
	return passes
}

// constants are the numbers that formulas may name. Larger ones fit by coincidence more often than in truth.
var constants = func() (all []*expr.Expr) {
	for value := range 11 {
		all = append(all, expr.Number(value))
	}
	return all
}()

// seedsOf returns the dearest numbers and lists within some truths or numbers, to go before others.
func seedsOf(others []*expr.Expr, sources ...*expr.Expr) (seeds []*expr.Expr) {
	const most = 4     // as each makes a pool shallower
	const cheapest = 6 // anything less is built at once anyway
	for _, source := range sources {
		for _, e := range slices.Backward(source.Parts()) {
			// One number is as good as the next.
			if e.IsValue() && e.Op != expr.Next && e.Op != expr.Previous && e.Cost() >= cheapest &&
				!slices.ContainsFunc(seeds, e.Same) {
				seeds = append(seeds, e)
			}
		}
	}
	slices.SortStableFunc(seeds, func(a, b *expr.Expr) int { return b.Cost() - a.Cost() })
	seeds = slices.Concat(seeds[:min(len(seeds), most-1)], others)
	return seeds[:min(len(seeds), most)]
}

// symmetricSeeds returns the least and the greatest of the columns that can change places without
// changing an answer, and the distance of two or the sum of more.
func (s *searcher) symmetricSeeds() []*expr.Expr {
	columns := s.problem.Columns
	if !columns.AreNumbers() {
		return nil
	}
	for first := range columns {
		least := expr.OfColumn(columns, first)
		greatest, sum := least, least
		for other := first + 1; other < len(columns); other++ {
			if next := expr.OfColumn(columns, other); s.areAlike(first, other) {
				least, greatest = expr.New(expr.Min, least, next), expr.New(expr.Max, greatest, next)
				sum = expr.New(expr.Add, sum, next)
			}
		}
		if sum.Op == expr.Add && sum.Args[0].Op == expr.Column {
			sum = expr.New(expr.Distance, sum.Args...)
		}
		if sum.Op != expr.Column {
			return []*expr.Expr{least, greatest, sum}
		}
	}
	return nil
}

// areAlike reports whether most cases are there with two columns exchanged too, and then with the same answer.
func (s *searcher) areAlike(a, b int) bool {
	mirrored := 0
	for i, answer := range s.Answers {
		key := keyOf(s.Envs[i].Input)
		key[a], key[b] = key[b], key[a]
		other, isThere := s.byInput()[key]
		if isThere && other != answer {
			return false
		}
		mirrored += expr.Indicator(isThere)
	}
	return 2*mirrored > len(s.Answers)
}
