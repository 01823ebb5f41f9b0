//go:build ignore

// Refuses an illegal move, and plays best. Where a search of every length would
// take too long, it removes only the fewest cards that it may.
package main

import (
	"fmt"
	"log"
	"os"

	"grundy/lib/fastio"
	"grundy/lib/game"
)

type (
	stretch struct{ first, count int } // cards that are all present
	removal struct{ first, count int }
)

// newGame returns the game on cards 1 to n, in which a move removes from least to most.
func newGame(n, least, most int) *game.Match[stretch, removal] {
	match := game.NewMatch(func(s stretch, options *game.LabelledOptions[stretch, removal]) {
		for count := least; count <= most; count++ {
			for before := 0; before+count <= s.count; before++ {
				first := s.first + before
				options.Add(removal{first, count}, stretch{s.first, before}, stretch{first + count, s.count - before - count})
			}
		}
	}, stretch{1, n})
	match.Search.Index(n+1, func(s stretch) int { return s.count })
	return match
}

func main() {
	log.SetFlags(0)
	input, _ := os.ReadFile(os.Args[1])
	var n, least, most int
	fmt.Sscan(string(input), &n, &least, &most)
	fmt.Println(n, least, most)
	in := fastio.NewReader(os.Stdin)
	side := in.Word()
	if side != "First" && side != "Second" {
		log.Fatalf("expected First or Second, found %q", side)
	}
	player := newGame(n, least, most)
	if n*n*(most-least+1) > 1e7 {
		player = newGame(n, least, least)
	}
	for ourTurn := side == "Second"; !ourTurn || !player.Over(); ourTurn = !ourTurn {
		if ourTurn {
			move := player.PlayBest()
			fmt.Println(move.first, move.count)
			continue
		}
		move := removal{in.IntIn(0, n), in.IntIn(0, n)}
		// A game whose every move has this length knows whether it is legal.
		referee := newGame(n, move.count, move.count)
		if referee.Parts = player.Parts; move.count < least || move.count > most || !referee.Play(move) {
			fmt.Println(-1, -1)
			log.Fatalf("the solution gives up, or its move %v is illegal", move)
		}
		player.Parts = referee.Parts
	}
	fmt.Println(0, 0)
}
