// Package tree finds answers that follow from a recurrence on a tree, in which each vertex folds its children's values.
//
// It is top-down enumeration of a fixed shape: a few steps on each child's value, a fold, and a few steps more
// (grammar.go). It tries the recurrences with the fewest steps first, and drops each at the first tree that refutes it.
//
// In Tree Cutting (AGC017 D) it takes one step, "+ 1", and the fold xor: f[v] = xor(f[c] + 1 for each child c of v).
// The opener wins when f[0] != 0.
package tree

import (
	"iter"
	"math/bits"
	"slices"

	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/library"
	"grundy/lib/judge/internal/explore/solve"
)

const (
	mostSteps      = 3   // in a recurrence; each more makes the search some thirty times longer
	fewestVertices = 7   // smaller trees have only 37 shapes, however many ways they are numbered
	mostFits       = 200 // that are compared on the probes; most are one guess in other words
)

// Solve offers the simplest recurrences that give every answer. Only if there is none may a step read
// a view, such as the size of the subtree.
func Solve(p solve.Problem) solve.Result {
	tree := p.Columns.Index(input.Tree)
	if tree < 0 {
		return solve.Result{}
	}
	views := slices.DeleteFunc(expr.ViewsOf(p.Columns, tree), func(view *expr.Expr) bool { return !view.IsList() })
	first := p
	first.Meter = p.Meter.Part(p.Meter.Left * 2 / 3)
	if result := solveBy(first, newGrammar(p.Columns, nil), mostSteps); len(result.Offers) > 0 {
		return result
	}
	return solveBy(p, newGrammar(p.Columns, views), 1) // with so many operands, two steps fit by chance
}

func solveBy(p solve.Problem, g *grammar, steps int) solve.Result {
	s := &search{Problem: p, grammar: g, endings: endingsOf(p.Cases)}
	s.leaves = slices.Concat([]int{none}, s.given, []int{s.operand(expr.Number(0)), s.operand(expr.Number(1))})
	s.leaves = append(s.leaves, s.votes()...)
	lists := library.Where(s.given, func(operand, _ int) bool { return s.operands[operand].IsList() })
	s.tokens = append([]int{none, s.operand(expr.Number(1))}, lists...)
	for _, root := range s.roots {
		var trees []*rooted
		for i, answer := range p.Answers {
			trees = append(trees, s.hang(p.At(i), root, answer))
			p.Meter.Spend(2 * len(trees[i].order))
		}
		s.trees = append(s.trees, trees)
	}
	for size := 0; size <= steps && len(s.endings) > 0 && len(s.fits) == 0; size++ {
		s.trySize(size)
	}
	result := p.Offers("a recurrence on the tree", s.fits)
	_, longest := p.Extent()
	for i := range result.Offers {
		result.Offers[i].MayBeChance = result.Offers[i].MayBeChance || longest < fewestVertices
	}
	return result
}

// A search tries recurrences on the cases.
type search struct {
	solve.Problem
	*grammar
	leaves, tokens []int // the choices for those fields of a recurrence
	endings        []*expr.Expr
	// trees has the cases for each root. One that refutes a recurrence moves forward, as it is likely to
	// refute the next.
	trees   [][]*rooted
	scratch scratch
	fits    []*expr.Expr
}

// frames returns the recurrences that have no step before or after the fold.
func (s *search) frames() (frames []recurrence) {
	for _, only := range s.filters() {
		for _, leaf := range s.leaves {
			for _, folds := range foldPairs {
				for root := range s.roots {
					frames = append(frames, recurrence{root: root, only: only, folds: folds, leaf: leaf})
				}
			}
		}
	}
	return frames
}

// trySize tries the recurrences of a size.
func (s *search) trySize(size int) {
	const mostBefore = 2 // steps for a child; a third could mostly be one of its own
	for _, frame := range s.frames() {
		for steps := range chains(s.steps, size-frame.size()) {
			if !s.Meter.Going() || len(s.fits) >= mostFits {
				return
			}
			for before := range min(len(steps), mostBefore) + 1 {
				r := frame
				r.before, r.after = steps[:before], steps[before:]
				s.try(r)
			}
		}
	}
}

// chains gives every row of so many steps.
func chains(steps []step, length int) iter.Seq[[]step] {
	return func(yield func([]step) bool) {
		if length == 0 {
			yield(nil)
		}
		if length <= 0 {
			return
		}
		for shorter := range chains(steps, length-1) {
			for _, last := range steps {
				goOn := yield(append(slices.Clip(shorter), last))
				if !goOn {
					return
				}
			}
		}
	}
}

// try notes each way in which a recurrence gives every answer.
func (s *search) try(r recurrence) {
	for _, r.tokens = range s.tokens {
		if r.tokens != none && r.size() == mostSteps { // tokens count as a step
			return
		}
		alive, trees := uint(1)<<len(s.endings)-1, s.trees[r.root]
		number := [][]int{{0}}
		env := expr.Env{Input: number}
		for i := 0; i < len(trees) && alive != 0; i++ {
			number[0][0] = r.numberOn(trees[i], &s.scratch)
			s.Meter.Spend(2 + len(trees[i].order)/3)
			for e, ending := range s.endings {
				if alive>>e&1 == 1 && ending.Eval(&env) != trees[i].answer {
					alive &^= 1 << e
				}
			}
			if alive == 0 {
				trees[i], trees[i/2] = trees[i/2], trees[i]
			}
		}
		if alive != 0 {
			ending := s.endings[bits.TrailingZeros(alive)]
			s.fits = append(s.fits, ending.Substituted(s.number(&r)))
		}
	}
}
