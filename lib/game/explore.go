// Needs: explore_position.go, explore_serve.go, list.go, list_sorted.go, rule.go

package game

import (
	"fmt"
	"reflect"
)

// ExploreHeap is the whole main of a rule.go: it hands a game on one heap to
// `judge.sh explore`, which tabulates its Grundy values, guesses a formula, and
// checks that against rule at large heaps. A slow call or a panic there only ends
// the checking at that size. What rule prints goes to stderr.
func ExploreHeap(rule Rule[int], settings ...ExploreSetting) {
	exploreServe(rule, append([]ExploreSetting{"heap"}, settings...))
}

// ExploreGame is ExploreHeap for other positions: an integer, a bool, a string, a List,
// a Multiset or a Set, or an array or a struct of up to seven of those.
// Numbers start from 1, or from 0 where the moves lead to 0.
// It asks who wins; or for the Grundy values if a move splits the game, and for
// the score if the rule calls AddScored.
func ExploreGame[S any](rule Rule[S], settings ...ExploreSetting) {
	exploreServe(rule, settings)
}

// An ExploreSetting changes what ExploreHeap, ExploreGame or ExploreAnswer asks.
type ExploreSetting string

// What to find from a game's rules.
const (
	ExploreValues  ExploreSetting = "values"  // the Grundy values
	ExploreWinners ExploreSetting = "winners" // only who wins, if a player with no move loses
	ExploreMisere  ExploreSetting = "misere"  // who wins, if a player with no move wins
	ExploreScores  ExploreSetting = "scores"  // the lead in points of the player to move

	ExploreWinningMoves ExploreSetting = "moves" // how many of the listed moves win; it may go with ExploreMisere
)

// ExploreRange keeps a number of the input from lo to hi. It is named as in explore's
// report: by its parameter or field, as "n" for one heap, or as "x", "y" and "z" in an
// array. A list's name, "a" if it has none, bounds its terms. "len" bounds every length
// and a tree's size, "len(b)" one of them, and "len(g[i])" the rows of a grid.
// Play starts within the ranges, and may leave them.
func ExploreRange(name string, lo, hi int) ExploreSetting {
	return ExploreSetting(fmt.Sprintf("range %q %d %d", name, lo, hi))
}

// ExploreLetters says which ASCII letters a string or a grid of strings has. One that has no name is "s".
func ExploreLetters(name, letters string) ExploreSetting {
	return ExploreSetting(fmt.Sprintf("letters %q %q", name, letters))
}

// ExploreSameLength says that some lists and strings, and a tree's vertices, are equally many.
func ExploreSameLength(names ...string) ExploreSetting { return exploreNaming("same", names) }

// ExploreVertices says that some integers are vertices of the tree.
func ExploreVertices(names ...string) ExploreSetting { return exploreNaming("vertices", names) }

func exploreNaming(setting string, names []string) ExploreSetting {
	for _, name := range names {
		setting += fmt.Sprintf(" %q", name)
	}
	return ExploreSetting(setting)
}

// exploreServe gives explore the moves of any position: for each its points, its number of parts, and the parts.
func exploreServe[S any](rule Rule[S], settings []ExploreSetting) {
	var position S
	var options Options[S]
	server := exploreServer{settings: settings}
	server.columns = server.split(reflect.ValueOf(&position).Elem(), "")
	server.call = func() {
		options.keep(0)
		rule(position, &options)
	}
	server.report = func(reply []byte) []byte {
		for i := range options.ends {
			points := 0
			if i < len(options.points) {
				points = options.points[i]
			}
			reply = exploreAppend(reply, points, len(options.move(i)))
			for _, position = range options.move(i) {
				for _, column := range server.columns {
					reply = column.write(reply)
				}
			}
			exploreStep(0, exploreMoveWork)
		}
		return reply
	}
	server.run()
}

// exploreMoveWork is about how many nanoseconds explore takes to weigh a move.
const exploreMoveWork = 100
