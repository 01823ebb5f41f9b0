// Needs: adjacency.go, graph.go, loopy.go, move.go, outcome.go, rule.go, search_hash.go, search_table.go

package game

import "fmt"

// A LoopySearch finds and remembers the outcomes of a game in which play may return to
// a position, and endless play is a draw. If the players have different moves, make
// whose turn it is part of the position.
type LoopySearch[S comparable] struct {
	rule  Rule[S]
	table searchTable[S] // for each position, the vertex that stands for it
	busy  bool
}

// A search lists the new positions as the vertices of a graph. Its first three vertices
// stand for all the positions already solved: vertex loopyDrawn+o for those of outcome o.
const (
	loopyLost = iota
	loopyDrawn
	loopyWon
	loopyFirstNew
)

// NewLoopySearch returns a search of the caller's rule, in which a player with no move loses.
// A move leaves one position, or none if it wins at once. A position that is drawn by the rules
// moves to itself. Only finitely many positions may be in reach.
func NewLoopySearch[S comparable](rule Rule[S]) *LoopySearch[S] {
	return &LoopySearch[S]{rule: rule}
}

// Outcome returns the result of best play for the player to move. It calls the rule once for each
// new position in reach, and looks up the positions listed in a hash table. Until it returns it
// holds all their moves in a Graph. However long the game lasts, the stack does not overflow.
func (s *LoopySearch[S]) Outcome(position S) Outcome {
	if s.busy {
		panic("LoopySearch: used by its own rule, or after a panic")
	}
	number, cell := s.table.find("LoopySearch", position)
	if cell == searchUnseen {
		s.busy = true
		g, numbers := s.reach(position)
		for i, result := range LoopyOutcomes(g)[loopyFirstNew:] {
			*s.table.cell(numbers[i]) = s.table.encode(loopyDrawn + int(result.Outcome))
		}
		s.busy = false
	}
	return Outcome(s.table.decode(*s.table.cell(number)) - loopyDrawn)
}

// reach returns the graph of the new positions in reach of start, and their numbers in the table.
func (s *LoopySearch[S]) reach(start S) (g *Graph, numbers []int32) {
	g = NewGraph(loopyFirstNew, 0)
	g.Add(loopyDrawn, loopyDrawn)
	g.Add(loopyWon, loopyLost)
	var waiting []S // the positions whose moves are not yet listed, in the order of their vertices
	vertex := func(position S) int {
		number, cell := s.table.find("LoopySearch", position)
		if cell == searchUnseen {
			cell = s.table.encode(g.vertices)
			*s.table.cell(number) = cell
			g.vertices++
			waiting, numbers = append(waiting, position), append(numbers, number)
		}
		return s.table.decode(cell)
	}
	var options Options[S]
	for from := vertex(start); from < g.vertices; from++ {
		position := waiting[0]
		waiting = waiting[1:]
		options.keep(0)
		s.rule(position, &options)
		for i := range options.ends {
			switch to := options.move(i); len(to) {
			case 0:
				g.Add(from, loopyLost)
			case 1:
				g.Add(from, vertex(to[0]))
			default:
				panic(fmt.Sprintf("LoopySearch: a move from %v leaves several parts; make them one position", position))
			}
		}
	}
	return g, numbers
}

// Index replaces the hash table by an array, and forgets what is known. index must give each position
// in reach a number in [0, size), and two the same number only if their moves lead to the same numbers.
func (s *LoopySearch[S]) Index(size int, index func(S) int) {
	s.table.setIndex("LoopySearch", size, index)
}
