package rules

import (
	"bufio"
	"fmt"
	"strings"
	"testing"

	"grundy/lib/game"
	"grundy/lib/judge/internal/explore/table"
)

func describe(text string) (*Game, error) { return Describe(bufio.NewReader(strings.NewReader(text))) }

func TestDescribe(t *testing.T) {
	const columns = "column \"heaps\" set\ncolumn \"len\" int8\ncolumn \"\" bool\n"
	for settings, want := range map[string]string{
		"end\n":                          "heaps x y [{1 1000000000000000000 false} {1 32 false} {0 1 true}] who wins",
		"range \"x\" 2 5\nvalues\nend\n": "heaps x y [{1 1000000000000000000 false} {2 5 true} {0 1 true}] the Grundy values",
		"misere\nwinners\nend\n":         "misère",
		"misere\nvalues\nend\n":          "has no Grundy values",
		"range \"k\" 2 5\nend\n":         `no "k", only "heaps x y"`,
		"range \"x\" 5 2\nend\n":         "not empty",
		"column \"b\" list\nend\n":       "one list",
		"":                               "cut short",
	} {
		g, err := describe(columns + settings)
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprint(g.Columns, g.ranges, g.Question)
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want %s", settings, got, want)
		}
	}
}

func TestTheSmallestPositions(t *testing.T) {
	for kind, want := range map[string]int{"list": len(game.AllLists(3, 1, 4)), "multiset": len(game.AllMultisets(3, 1, 4)), "set": len(game.AllSets(3, 1, 4))} {
		g, _ := describe("column \"a\" " + kind + "\ncolumn \"k\" int\nrange \"a\" 1 4\nrange \"k\" 2 3\nrange \"len\" 1 3\nend\n")
		seen, previous := map[key]bool{}, 0.0
		for _, p := range g.smallest(1000) {
			if seen[g.keyOf(p)] = true; !g.has(p) || p.Size() < previous || g.positionOf(g.keyOf(p)).Key() != p.Key() {
				t.Fatalf("%s: %v is out of place", kind, p)
			}
			previous = p.Size()
		}
		if len(seen) != 2*want {
			t.Errorf("%s: %d positions, want %d", kind, len(seen), 2*want)
		}
		g, _ = describe("column \"a\" " + kind + "\nend\n")
		if count := len(g.smallest(4000)); count < 2000 || count > 4000 {
			t.Errorf("%s: asked for 4000 positions, and got %d", kind, count)
		}
	}
}

func TestAnswerOf(t *testing.T) {
	g, _ := describe("column \"n\" int\nend\n")
	// A move is its points, its number of parts, and the parts. Each position here is its own answer.
	moves := func(numbers ...int) (r reply) {
		for _, x := range numbers {
			r.moves += decoder(g.keyOf(table.Position{Ints: []int{x}}))
		}
		return r
	}
	for _, c := range []struct {
		question Question
		reply
		want int
	}{
		{Winners, moves(), 0}, {MisereWinners, moves(), 1}, {Winners, moves(0, 0), 1}, {MisereWinners, moves(0, 0), 0},
		{Winners, moves(0, 1, 1), 0}, {MisereWinners, moves(0, 1, 1, 0, 1, 0), 1},
		{Values, moves(0, 2, 3, 2, 0, 0, 0, 1, -4), 2}, {Scores, moves(5, 1, 7, -1, 1, 3), -2}, {Scores, moves(), 0},
	} {
		g.Question = c.question
		if got := g.answerOf(c.reply, func(k key) int { return g.positionOf(k).Ints[0] }); got != c.want {
			t.Errorf("%v after %q: got %d, want %d", c.question, c.moves, got, c.want)
		}
	}
}
