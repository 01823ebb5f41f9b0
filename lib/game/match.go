// Needs: labelled.go, mex.go, move.go, rule.go, search.go, search_grundy.go, search_hash.go, search_table.go, sum.go

package game

// A Match is an impartial game in progress, for either side of an interactive problem. A move is made
// in any one of its parts, and a player with no move loses. Labels must tell the moves of different
// parts apart. Beyond its Search, each method calls the rule at most twice for each part.
type Match[S, L comparable] struct {
	Parts  []S              // the position, which Play and PlayBest change
	Search *GrundySearch[S] // call its Index before the first move, if need be
	rule   LabelledRule[S, L]
	listed LabelledOptions[S, L]
	luck   uint64
}

// NewMatch returns a game that starts from the parts, side by side: usually one position.
func NewMatch[S, L comparable](rule LabelledRule[S, L], parts ...S) *Match[S, L] {
	return &Match[S, L]{Parts: append([]S(nil), parts...), Search: NewGrundySearch[S](rule.Rule), rule: rule}
}

// Wins reports whether the player to move wins.
func (m *Match[S, L]) Wins() bool {
	return SumGrundy(m.Parts, m.Search.Grundy) != 0
}

// Over reports whether the player to move has no move.
func (m *Match[S, L]) Over() bool {
	for _, part := range m.Parts {
		if len(m.rule.list(part, &m.listed).labels) > 0 {
			return false
		}
	}
	return true
}

// Play makes the move with a label, and reports whether it is legal. If not, nothing changes.
func (m *Match[S, L]) Play(label L) (isLegal bool) {
	for at, part := range m.Parts {
		if to, ok := m.rule.list(part, &m.listed).leftBy(label); ok {
			m.replace(at, to)
			return true
		}
	}
	return false
}

// PlayBest makes a winning move, and returns its label. If there is none, it makes one
// as if at random, though the same in every run. It panics if the game is over.
func (m *Match[S, L]) PlayBest() L {
	var labels []L
	sum := SumGrundy(m.Parts, m.Search.Grundy)
	for at, part := range m.Parts {
		listed, cancelling := m.rule.list(part, &m.listed), m.Search.Grundy(part)^sum
		for i, label := range listed.labels {
			if to := listed.moves.move(i); SumGrundy(to, m.Search.Grundy) == cancelling {
				m.replace(at, to)
				return label
			}
		}
		labels = append(labels, listed.labels...)
	}
	if len(labels) == 0 {
		panic("Match.PlayBest: the game is over")
	}
	m.luck = (m.luck+uint64(len(labels)))*6364136223846793005 + 1
	label := labels[m.luck>>32%uint64(len(labels))]
	m.Play(label)
	return label
}

func (m *Match[S, L]) replace(at int, to []S) {
	m.Parts = append(append(append([]S(nil), m.Parts[:at]...), to...), m.Parts[at+1:]...)
}
