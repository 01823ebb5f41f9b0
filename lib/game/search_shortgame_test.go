package game_test

import (
	"fmt"
	"math/rand"
	"strings"
	"testing"

	"grundy/lib/game"
)

func ExampleShortGameSearch() {
	// Toads and Frogs: each steps into a gap ahead, or jumps into it over one of the other kind.
	hops := func(patterns ...[2]string) game.Rule[string] {
		return func(strip string, options *game.Options[string]) {
			for i := range strip {
				for _, pattern := range patterns {
					if strings.HasPrefix(strip[i:], pattern[0]) {
						options.Add(strip[:i] + pattern[1] + strip[i+len(pattern[1]):])
					}
				}
			}
		}
	}
	toads := hops([2]string{"T_", "_T"}, [2]string{"TF_", "_FT"})
	frogs := hops([2]string{"_F", "F_"}, [2]string{"_TF", "FT_"})
	search := game.NewShortGameSearch(toads, frogs)
	strips := []string{"T_TFF", "TT_FF"}
	fmt.Println(search.Value(strips[0]), search.Value(strips[1]), search.Value(strips...))
	fmt.Println(game.ShortGameWinningMove(strips, game.PlayerRight, search))
	// Output:
	// ^ * ^*
	// {0 [TFT_F]} true
}

// A shortBoard is a game whose positions are strings: it lists the moves of Left (0) or Right (1).
type shortBoard func(board string, side int) []string

// shortDomineering has its rows separated by slashes. Left covers two dots in a column.
func shortDomineering(board string, side int) (next []string) {
	step := [2]int{strings.Index(board+"/", "/") + 1, 1}[side]
	for i := 0; i+step < len(board); i++ {
		if board[i] == '.' && board[i+step] == '.' {
			next = append(next, board[:i]+"#"+board[i+1:i+step]+"#"+board[i+step+1:])
		}
	}
	return next
}

func shortToads(strip string, side int) (next []string) {
	own, other, step := "TF"[side], "FT"[side], 1-2*side
	for from := range strip {
		to := from + step
		if to >= 0 && to < len(strip) && strip[to] == other {
			to += step
		}
		if strip[from] == own && to >= 0 && to < len(strip) && strip[to] == '_' {
			after := []byte(strip)
			after[from], after[to] = '_', own
			next = append(next, string(after))
		}
	}
	return next
}

// shortEither plays whichever of the two games the board belongs to.
func shortEither(board string, side int) []string {
	return append(shortDomineering(board, side), shortToads(board, side)...)
}

func (b shortBoard) search() *game.ShortGameSearch[string] {
	rule := func(side int) game.Rule[string] {
		return func(board string, options *game.Options[string]) {
			for _, to := range b(board, side) {
				options.Add(to)
			}
		}
	}
	return game.NewShortGameSearch(rule(0), rule(1))
}

func TestShortGameSearchFindsKnownValues(t *testing.T) {
	search := shortBoard(shortEither).search()
	for board, want := range map[string]string{
		"./.":                 "1",
		"../.#":               "*",
		"../..":               "{1|-1}",
		".../...":             "{2|-1/2}",
		"..../....":           "{{2|0}|0}",
		"...../.....":         "1/2",
		".../.../...":         "{1|-1}",
		"..../..../....":      "-3/2",
		"..../..../..../....": "{0,{{2|0},{2|{2|0}}|{2|0},{{2|0}|0}}|0,{{0|-2},{0|{0|-2}}|{0|-2},{{0|-2}|-2}}}",
		"T_F":                 "*",
		"TT_FF":               "*",
		"T_TFF":               "^",
		"TTF_F":               "v",
		"T___":                "3",
		"TFT_TF":              "1/2",
		"TFTFT_TFTFTF":        "1/8",
	} {
		if got := search.Value(board).String(); got != want {
			t.Errorf("%s is worth %s, want %s", board, got, want)
		}
	}
}

func TestShortGameSearchOnSumsOfBoards(t *testing.T) {
	type state struct {
		boards [3]string
		side   int
	}
	moves := func(s state) (next []state) {
		for i, board := range s.boards {
			for _, to := range shortEither(board, s.side) {
				after := state{s.boards, 1 - s.side}
				after.boards[i] = to
				next = append(next, after)
			}
		}
		return next
	}
	rng := rand.New(rand.NewSource(1))
	row := func(cells string, n int) (row string) {
		for range n {
			row += string(cells[rng.Intn(len(cells))])
		}
		return row
	}
	search, wins := shortBoard(shortEither).search(), literalWins(moves)
	for range 120 {
		var boards [3]string
		for i := range boards {
			if boards[i] = "T" + row("TF_", 4) + "F"; rng.Intn(2) == 0 {
				boards[i] = row("...#", 3) + "/" + row("...#", 3) + "/" + row(".#", 3)
			}
		}
		for side, mover := range shortPlayers {
			move, found := game.ShortGameWinningMove(boards[:], mover, search)
			after := state{boards, 1 - side}
			if found {
				after.boards[move.At] = move.To[0]
			}
			verdictCheck(t, state{boards, side}, moves, wins, game.ShortGameWins(search.Value(boards[:]...), mover), after, found)
		}
	}
}

func TestShortGameSearchOnMovesThatSplit(t *testing.T) {
	type state struct {
		sum  ruleSum
		side int
	}
	rng := rand.New(rand.NewSource(2))
	for range 500 {
		books := [2]ruleBook{ruleRandom(rng, 6, 3, 2), ruleRandom(rng, 6, 3, 2)}
		moves := func(s state) (next []state) {
			for _, sum := range books[s.side].moves(s.sum) {
				next = append(next, state{sum, 1 - s.side})
			}
			return next
		}
		search, wins := game.NewShortGameSearch(books[0].rule, books[1].rule), literalWins(moves)
		parts := []int{rng.Intn(6), rng.Intn(5)}
		for side, mover := range shortPlayers {
			sum := ruleSumOf(parts...)
			move, found := game.ShortGameWinningMove(parts, mover, search)
			after := state{sum.replace(parts[move.At], move.To), 1 - side}
			verdictCheck(t, state{sum, side}, moves, wins, game.ShortGameWins(search.Value(parts...), mover), after, found)
		}
	}
}

func TestShortGameSearchEdges(t *testing.T) {
	stuck := func(int, *game.Options[int]) {}
	if got := game.NewShortGameSearch(stuck, ruleChain).Value(1e5); got != shortInt(-1e5) {
		t.Errorf("10^5 free moves for Right are worth %v", got)
	}
	nim := func(heap int, options *game.Options[int]) {
		for rest := range heap {
			options.Add(rest)
		}
	}
	search := game.NewShortGameSearch(nim, nim)
	if got := search.Value(500, 1); got != game.ShortGameStar(501) {
		t.Errorf("Nim heaps of 500 and 1 are worth %v", got)
	}
	if _, found := game.ShortGameWinningMove(nil, game.PlayerLeft, search); found {
		t.Error("there is a winning move in no parts")
	}
	mustPanic(t, "ShortGameWinningMove: a player", func() { game.ShortGameWinningMove([]int{1}, 0, search) })
	mustPanic(t, "ShortGameSearch: the game has a cycle", func() { game.NewShortGameSearch(ruleRing, stuck).Value(0) })
	once := true
	fickle := game.NewShortGameSearch(func(_ int, options *game.Options[int]) {
		if once {
			options.Add()
		}
		once = false
	}, stuck)
	mustPanic(t, "ShortGameWinningMove: the rule has changed", func() { game.ShortGameWinningMove([]int{0}, game.PlayerLeft, fickle) })
}
