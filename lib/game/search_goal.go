// Needs: mex.go, move.go, rule.go, search.go, search_grundy.go, search_hash.go, search_table.go, sum.go

package game

// A GoalSearch solves a sum of games in which a move to a goal wins at once, whatever the
// other parts are: the first token in the corner wins, say. A player with no move loses.
// Nobody moves next to a goal while there is another move, so the search forbids such moves,
// and what is left is an ordinary sum. Make one with NewGoalSearch.
type GoalSearch[S comparable] struct {
	rule   Rule[S]
	isGoal func(S) bool
	isNear map[S]bool
	safe   *GrundySearch[S]
}

// NewGoalSearch returns a search of a game whose play always ends. A move that splits a part
// wins if any of its pieces is a goal. The rule is never called at a goal, and at most
// twice at any other position.
func NewGoalSearch[S comparable](rule Rule[S], isGoal func(S) bool) *GoalSearch[S] {
	g := &GoalSearch[S]{rule: rule, isGoal: isGoal, isNear: map[S]bool{}}
	g.safe = NewGrundySearch(func(from S, safe *Options[S]) {
		var all Options[S]
		rule(from, &all)
		for i := range all.ends {
			if !g.WinsAtOnce(all.move(i)...) {
				safe.Add(all.move(i)...)
			}
		}
	})
	return g
}

// WinsAtOnce reports whether one move takes one of the parts to a goal. No part may be a goal itself.
func (g *GoalSearch[S]) WinsAtOnce(parts ...S) bool {
	for _, part := range parts {
		isNear, isKnown := g.isNear[part]
		if !isKnown {
			if g.isGoal(part) {
				panic("GoalSearch: a part is a goal already")
			}
			var options Options[S]
			g.rule(part, &options)
			for _, to := range options.parts {
				isNear = isNear || g.isGoal(to)
			}
			g.isNear[part] = isNear
		}
		if isNear {
			return true
		}
	}
	return false
}

// Grundy returns the value of a part in the game without the forbidden moves.
// It panics if the part wins at once, since that has no value.
func (g *GoalSearch[S]) Grundy(part S) int {
	if g.WinsAtOnce(part) {
		panic("GoalSearch.Grundy: the part wins at once")
	}
	return g.safe.Grundy(part)
}

// Wins reports whether the player to move wins the sum of the parts. No part may be a goal.
func (g *GoalSearch[S]) Wins(parts ...S) bool {
	return g.WinsAtOnce(parts...) || SumGrundy(parts, g.Grundy) != 0
}
