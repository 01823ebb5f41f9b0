// Package tree finds answers that follow from a recurrence on a tree, in which each vertex folds its children's values.
package tree

import (
	"cmp"
	"fmt"
	"iter"
	"math"
	"math/bits"
	"slices"
	"strings"

	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/solve"
)

const (
	mostSteps = 3 // in a recurrence; each more makes the search some thirty times longer
	// closeCost is by how many bits a rival may cost more and still make a tie: less than a step.
	closeCost  = 3
	mostFits   = 200 // that are compared on the probes; most are one guess in other words
	mostOffers = 4
)

// Solve offers the simplest recurrences that give every answer.
func Solve(p solve.Problem) (result solve.Result) {
	if p.Columns.Index(input.Tree) < 0 || slices.Min(p.Answers) == slices.Max(p.Answers) {
		return result
	}
	s := newSearch(p)
	for size := 0; size <= mostSteps && len(s.tests) > 0 && len(s.fits) == 0; size++ {
		s.trySize(size)
	}
	return s.result()
}

// A search tries recurrences on the cases.
type search struct {
	solve.Problem
	steps   []step
	gathers []gather
	tests   []test
	roots   []int
	// trials has the cases for each root. One that refutes a recurrence moves forward, as it is likely to refute the next.
	trials  map[int][]trial
	scratch scratch
	fits    []solve.Offer
}

type trial struct {
	*hung
	answer int
}

func newSearch(p solve.Problem) *search {
	s := &search{Problem: p, steps: stepsOf(p.Columns), gathers: gathersOf(p.Columns), tests: testsOf(p.Cases), roots: []int{-1}, trials: map[int][]trial{}}
	for i, c := range p.Columns {
		if c.Kind == input.Vertex {
			s.roots = slices.Insert(s.roots, len(s.roots)-1, i)
		}
	}
	for _, root := range s.roots {
		for i, answer := range p.Answers {
			h := hang(p.Columns, p.At(i), root)
			p.Meter.Spend(2 * len(h.order))
			s.trials[root] = append(s.trials[root], trial{hung: h, answer: answer})
		}
	}
	return s
}

// frames returns the recurrences that have no step before or after the fold.
func (s *search) frames() (frames []recurrence) {
	leaves := []*operand{nil}
	for _, o := range append(operandsOf(s.Columns), number(0), number(1)) {
		leaves = append(leaves, &o)
	}
	for _, only := range append([]filter{{}}, filtersOf(s.Columns)...) {
		for _, leaf := range leaves {
			for _, folds := range foldPairs {
				for _, root := range s.roots {
					frames = append(frames, recurrence{columns: s.Columns, root: root, only: only, folds: folds, leaf: leaf})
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
				s.try(&r)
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
func (s *search) try(r *recurrence) {
	for g, gather := range s.gathers {
		if g > 0 && r.size() == mostSteps { // tokens count as a step
			return
		}
		alive, trials := uint(1)<<len(s.tests)-1, s.trials[r.root]
		for i := 0; i < len(trials) && alive != 0; i++ {
			x := gather.of(trials[i].hung, r.values(trials[i].hung, &s.scratch))
			s.Meter.Spend(1 + len(trials[i].order)/3)
			for t := range s.tests {
				if alive>>t&1 == 1 && s.tests[t].answer(x) != trials[i].answer {
					alive &^= 1 << t
				}
			}
			if alive == 0 {
				trials[i], trials[i/2] = trials[i/2], trials[i]
			}
		}
		if alive != 0 {
			found := &formula{question: s.Question, recurrence: *r, gather: gather, test: s.tests[bits.TrailingZeros(alive)]}
			s.fits = append(s.fits, solve.Offer{Guess: found, Cost: s.cost(found, bits.TrailingZeros(alive))})
		}
	}
}

// cost returns about how many bits it takes to choose a formula.
func (s *search) cost(g *formula, test int) int {
	const foldCost, leafCost, tokensCost = 3, 2, 3 // each is a choice among a few
	stepCost := bits.Len(uint(len(s.steps))) + 1
	return foldCost + stepCost*g.size() + bits.Len(uint(test)) + len(s.roots) +
		leafCost*indicator(g.leaf != nil) + tokensCost*indicator(g.gather.tokens != nil)
}

// result offers the cheapest fit, and those that differ from the cheaper ones at some probe.
func (s *search) result() (result solve.Result) {
	if len(s.fits) == 0 {
		return result
	}
	slices.SortStableFunc(s.fits, func(a, b solve.Offer) int { return cmp.Compare(a.Cost, b.Cost) })
	probes := map[int][]*hung{}
	for _, root := range s.roots {
		for _, in := range s.Probes {
			probes[root] = append(probes[root], hang(s.Columns, in, root))
		}
	}
	shapes, evidence := s.evidence()
	var seen [][]int
	for _, offer := range s.fits {
		g := offer.Guess.(*formula)
		var answers []int
		for _, h := range probes[g.root] {
			answers = append(answers, g.of(h, &s.scratch))
			s.Meter.Spend(1 + len(h.order)/3)
		}
		if !slices.ContainsFunc(seen, func(other []int) bool { return slices.Equal(other, answers) }) {
			// Small trees are alike in many ways, so that their answers tell less than they seem to.
			const caution = 3
			offer.Doubt = evidence < caution*offer.Cost
			offer.Support = []string{fmt.Sprintf("The recurrence takes about %d bits to state, and gives the answers for %d shapes of tree.", offer.Cost, shapes)}
			seen, result.Offers = append(seen, answers), append(result.Offers, offer)
		}
		if len(seen) == mostOffers || !s.Meter.Going() {
			break
		}
	}
	result.IsTie = len(result.Offers) > 1 && result.Offers[1].Cost <= result.Offers[0].Cost+closeCost
	return result
}

// evidence returns how many shapes of tree the cases have, and the bits of their answers. Renumbered trees count once.
func (s *search) evidence() (shapes, bits int) {
	isShape, isCase, times := map[string]bool{}, map[string]bool{}, map[int]int{}
	for _, t := range s.trials[-1] {
		plain, full := s.shape(t.hung, false), s.shape(t.hung, true)
		times[t.answer] += indicator(!isCase[full])
		isShape[plain], isCase[full] = true, true
	}
	for _, count := range times {
		bits += int(float64(count) * math.Log2(float64(len(isCase))/float64(max(count, 1))))
	}
	return len(isShape), bits
}

// shape writes a tree in a way that its numbering does not change, perhaps with what the other columns say of each vertex.
func (s *search) shape(h *hung, withColumns bool) string {
	s.Meter.Spend(5 * len(h.order))
	texts := make([]string, len(h.order))
	for _, v := range slices.Backward(h.order) {
		var below []string
		for _, c := range h.children[v] {
			below = append(below, texts[c])
		}
		slices.Sort(below)
		for i, c := range s.Columns {
			switch {
			case !withColumns || c.Kind == input.Tree || len(h.in[i]) == 0:
			case c.Kind == input.Vertex:
				below = append(below, fmt.Sprint(h.in[i][0] == v))
			default:
				below = append(below, fmt.Sprint(operand{column: i}.at(h.in, v)))
			}
		}
		texts[v] = "(" + strings.Join(below, " ") + ")"
	}
	return texts[h.order[0]]
}
