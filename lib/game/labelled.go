// Needs: move.go, rule.go

package game

import "fmt"

// A LabelledRule is a Rule that gives each move a label of the caller's own, such as
// the numbers by which an interactive problem names it. No two moves of a position may share one.
type LabelledRule[S, L comparable] func(from S, options *LabelledOptions[S, L])

// LabelledOptions collects the moves that a LabelledRule lists.
type LabelledOptions[S, L comparable] struct {
	moves  *Options[S]
	labels []L // nil if they are not wanted
}

// Add lists a move that is called label, and leaves the parts to.
func (o *LabelledOptions[S, L]) Add(label L, to ...S) {
	if o.moves.Add(to...); o.labels != nil {
		o.labels = append(o.labels, label)
	}
}

// AddScored is Add for a move that earns its player points.
func (o *LabelledOptions[S, L]) AddScored(label L, points int, to ...S) {
	if o.moves.AddScored(points, to...); o.labels != nil {
		o.labels = append(o.labels, label)
	}
}

// Rule lists the moves without their labels. Pass this method to any search.
func (r LabelledRule[S, L]) Rule(from S, options *Options[S]) {
	r(from, &LabelledOptions[S, L]{moves: options})
}

// Label returns the label of a move that a search has found from a position. If several moves
// leave the same parts, it is the first of those that earn most. It calls the rule once.
func (r LabelledRule[S, L]) Label(from S, move Move[S]) L {
	listed, best := r.list(from, new(LabelledOptions[S, L])), -1
	earns := append(listed.moves.points, make([]int, len(listed.labels))...)
	for i := range listed.labels {
		to := listed.moves.move(i)
		isSame := len(to) == len(move.To)
		for j := 0; isSame && j < len(to); j++ {
			isSame = to[j] == move.To[j]
		}
		if isSame && (best < 0 || earns[i] > earns[best]) {
			best = i
		}
	}
	if best < 0 {
		panic(fmt.Sprintf("LabelledRule.Label: no move from %v leaves %v", from, move.To))
	}
	return listed.labels[best]
}

// Play returns what the move with a label leaves, or false if the position has no such move. It calls the rule once.
func (r LabelledRule[S, L]) Play(from S, label L) (to []S, isLegal bool) {
	return r.list(from, new(LabelledOptions[S, L])).leftBy(label)
}

// list puts the moves of a position into listed, in place of any that it held.
func (r LabelledRule[S, L]) list(from S, listed *LabelledOptions[S, L]) *LabelledOptions[S, L] {
	if listed.moves == nil {
		listed.moves, listed.labels = new(Options[S]), []L{}
	}
	listed.moves.keep(0)
	listed.labels = listed.labels[:0]
	r(from, listed)
	return listed
}

func (o *LabelledOptions[S, L]) leftBy(label L) (to []S, isLegal bool) {
	for i := range o.labels {
		if o.labels[i] == label {
			return append(to, o.moves.move(i)...), true
		}
	}
	return nil, false
}
