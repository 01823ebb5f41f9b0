package game_test

import (
	"fmt"
	"math"
	"math/rand"
	"slices"
	"testing"

	"grundy/lib/game"
)

func ExampleShortGame() {
	up, star := game.ShortGameUps(1), game.ShortGameStar(1)
	fmt.Println(up.Add(star), up.Add(star).Add(up.Neg()) == star)
	fmt.Println(star.Less(up), up.Less(star), star.Less(up.Add(up)))
	fmt.Println(game.ShortGameStar(1000).Add(game.ShortGameNumber(game.NewDyadic(1e9, 1))).Plain())
	// Output:
	// ^* true
	// false false true
	// 1000000000 0 1000 true
}

func ExampleNewShortGame() {
	two, half := game.ShortGameNumber(game.NewDyadic(2, 1)), game.ShortGameNumber(game.NewDyadic(1, 2))
	hot := game.NewShortGame([]game.ShortGame{half, two}, []game.ShortGame{half.Neg()})
	fmt.Println(hot, hot.Add(hot), hot.Options(game.PlayerLeft))
	fmt.Println(game.ShortGameWins(hot, game.PlayerLeft), game.ShortGameWins(hot, game.PlayerRight))
	// Output:
	// {2|-1/2} 3/2 [2]
	// true true
}

var shortPlayers = [2]game.Player{game.PlayerLeft, game.PlayerRight}

func shortFraction(numerator, denominator int) game.ShortGame {
	return game.ShortGameNumber(game.NewDyadic(numerator, denominator))
}

func shortInt(n int) game.ShortGame { return shortFraction(n, 1) }

func shortPair(left, right game.ShortGame) game.ShortGame {
	return game.NewShortGame([]game.ShortGame{left}, []game.ShortGame{right})
}

// A shortForest holds game trees with every move written out, and plays them with no theory.
// Tree 0 has no moves, and tree -i is tree i with the players exchanged.
type shortForest struct {
	options [][2][]int
	wins    func(shortTurn) bool
}

type shortTurn struct {
	trees [3]int
	side  int
}

func newShortForest() *shortForest {
	f := &shortForest{options: make([][2][]int, 1)}
	f.wins = literalWins(func(turn shortTurn) (next []shortTurn) {
		for i, tree := range turn.trees {
			for _, option := range f.moves(tree, turn.side) {
				after := shortTurn{turn.trees, 1 - turn.side}
				after.trees[i] = option
				slices.Sort(after.trees[:])
				next = append(next, after)
			}
		}
		return next
	})
	return f
}

func (f *shortForest) add(left, right []int) int {
	f.options = append(f.options, [2][]int{left, right})
	return len(f.options) - 1
}

func (f *shortForest) moves(tree, side int) (moves []int) {
	if tree >= 0 {
		return f.options[tree][side]
	}
	for _, option := range f.options[-tree][1-side] {
		moves = append(moves, -option)
	}
	return moves
}

// matches reports whether side, moving second, wins a+b-c.
func (f *shortForest) matches(a, b, c, side int) bool {
	return !f.wins(shortTurn{[3]int{a, b, -c}, 1 - side})
}

// plant writes out the canonical form of g, and fails if it could be simplified.
func (f *shortForest) plant(t *testing.T, g game.ShortGame, planted map[game.ShortGame]int) int {
	if tree, ok := planted[g]; ok {
		return tree
	}
	var sides [2][]int
	for side, player := range shortPlayers {
		for _, option := range g.Options(player) {
			sides[side] = append(sides[side], f.plant(t, option, planted))
		}
	}
	tree := f.add(sides[0], sides[1])
	for side, options := range sides {
		for i, option := range options {
			for j, other := range options {
				if i != j && f.matches(other, 0, option, side) {
					t.Fatalf("%v has a dominated option", g)
				}
			}
			for _, reply := range f.moves(option, 1-side) {
				if f.matches(tree, 0, reply, side) {
					t.Fatalf("%v has a reversible option", g)
				}
			}
		}
	}
	planted[g] = tree
	return tree
}

// shortRandomForest returns some random trees and their values, on top of some plain ones.
func shortRandomForest(rng *rand.Rand) (*shortForest, []game.ShortGame) {
	f := newShortForest()
	for n := 1; n <= 3; n++ {
		f.add([]int{0, 1, 2}[:n], []int{0, 1, 2}[:n])
	}
	f.add([]int{0}, []int{f.add([]int{0}, []int{rng.Intn(4)})})
	for n, last := rng.Intn(3), 0; n > 0; n-- {
		last = f.add([]int{last}, nil)
	}
	for range 9 {
		var sides [2][]int
		for side := range sides {
			for range []int{0, 1, 1, 1, 1, 2, 2, 3}[rng.Intn(8)] {
				sides[side] = append(sides[side], rng.Intn(2*len(f.options)-1)-len(f.options)+1)
			}
		}
		f.add(sides[0], sides[1])
	}
	values := make([]game.ShortGame, len(f.options))
	for tree, options := range f.options {
		var sides [2][]game.ShortGame
		for side := range sides {
			for _, option := range options[side] {
				if option < 0 {
					sides[side] = append(sides[side], values[-option].Neg())
				} else {
					sides[side] = append(sides[side], values[option])
				}
			}
		}
		values[tree] = game.NewShortGame(sides[0], sides[1])
	}
	return f, values
}

func TestShortGameOrderAgainstSearch(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	for range 300 {
		f, values := shortRandomForest(rng)
		for a, g := range values {
			for side, player := range shortPlayers {
				if want := f.wins(shortTurn{[3]int{a}, side}); game.ShortGameWins(g, player) != want {
					t.Fatalf("player %d opens %v: the search says %v", player, g, want)
				}
			}
			for b, h := range values {
				above, below := f.matches(a, 0, b, 0), f.matches(a, 0, b, 1)
				if g.LessEq(h) != below || g.Less(h) != (below && !above) || (g == h) != (below && above) {
					t.Fatalf("%v and %v: the search says <= is %v, and >= is %v", g, h, below, above)
				}
			}
		}
	}
}

func TestShortGameSumsAgainstSearch(t *testing.T) {
	rng := rand.New(rand.NewSource(2))
	for range 150 {
		f, values := shortRandomForest(rng)
		planted := map[game.ShortGame]int{}
		for range 10 {
			a, b := rng.Intn(len(values)), rng.Intn(len(values))
			sum := values[a].Add(values[b])
			if tree := f.plant(t, sum, planted); !f.matches(a, b, tree, 0) || !f.matches(a, b, tree, 1) {
				t.Fatalf("%v + %v is not %v", values[a], values[b], sum)
			}
			if back := sum.Add(values[b].Neg()); back != values[a] {
				t.Fatalf("%v - %v is %v, not %v", sum, values[b], back, values[a])
			}
		}
	}
}

// shortNextDay returns the values of the games whose options are among values.
func shortNextDay(values []game.ShortGame) (next []game.ShortGame) {
	antichains := [][]game.ShortGame{nil}
	for _, g := range values {
		for _, chosen := range antichains {
			if !slices.ContainsFunc(chosen, func(h game.ShortGame) bool { return g.LessEq(h) || h.LessEq(g) }) {
				antichains = append(antichains, append(slices.Clone(chosen), g))
			}
		}
	}
	seen := map[game.ShortGame]bool{}
	for _, left := range antichains {
		for _, right := range antichains {
			if g := game.NewShortGame(left, right); !seen[g] {
				seen[g], next = true, append(next, g)
			}
		}
	}
	return next
}

func TestShortGamesBornByDayThree(t *testing.T) {
	var values []game.ShortGame
	for day, want := range []int{1, 4, 22, 1474} {
		if values = shortNextDay(values); len(values) != want {
			t.Fatalf("%d values are born by day %d, want %d", len(values), day, want)
		}
	}
	// Add skips the moves in a plain value where it can. The definition skips none.
	texts := map[string]bool{}
	for _, g := range values {
		texts[g.String()] = true
		for _, h := range []game.ShortGame{game.ShortGameStar(1), game.ShortGameStar(3), game.ShortGameUps(1)} {
			var sides [2][]game.ShortGame
			for side, player := range shortPlayers {
				for _, option := range g.Options(player) {
					sides[side] = append(sides[side], option.Add(h))
				}
				for _, option := range h.Options(player) {
					sides[side] = append(sides[side], g.Add(option))
				}
			}
			if got, want := g.Add(h), game.NewShortGame(sides[0], sides[1]); got != want {
				t.Fatalf("%v + %v is %v, not %v", g, h, want, got)
			}
		}
	}
	if len(texts) != len(values) {
		t.Errorf("%d values print in %d ways", len(values), len(texts))
	}
}

func TestShortGamePlainValuesHaveOneForm(t *testing.T) {
	for _, number := range []game.Dyadic{{}, game.NewDyadic(-3, 8), game.NewDyadic(1e9, 1), game.NewDyadic(-math.MaxInt/2, 1), game.NewDyadic(1, 1<<62)} {
		for _, ups := range []int{0, 1, -1, 2, -2, 3, 1e18, -1e18} {
			for _, star := range []int{0, 1, 2, 3, 1000, math.MaxInt} {
				if ups == 0 && star == math.MaxInt {
					continue // Its options are too many to list.
				}
				g := game.ShortGameNumber(number).Add(game.ShortGameUps(ups)).Add(game.ShortGameStar(star))
				if n, u, s, ok := g.Plain(); !ok || n != number || u != ups || s != star {
					t.Fatalf("%v is not made of %v, %d ups and *%d", g, number, ups, star)
				}
				if got := game.NewShortGame(g.Options(game.PlayerLeft), g.Options(game.PlayerRight)); got != g {
					t.Fatalf("the options of %v make %v", g, got)
				}
			}
		}
	}
	if _, _, _, ok := shortPair(shortInt(1), shortInt(0)).Plain(); ok {
		t.Error("{1|0} is plain")
	}
}

func TestShortGameNotationAndLargeValues(t *testing.T) {
	var zero game.ShortGame
	star, up, far := game.ShortGameStar(1), game.ShortGameUps(1), game.ShortGameStar(1e18)
	hot, tiny := shortPair(shortInt(2), shortInt(-1)), shortPair(zero, shortPair(zero, shortInt(-2)))
	type list = []game.ShortGame
	for _, c := range []struct {
		got  game.ShortGame
		want string
	}{
		{zero, "0"},
		{shortPair(zero, zero), "*"},
		{shortPair(star, star), "0"},
		{shortPair(zero, star), "^"},
		{shortPair(zero, up), "^2*"},
		{shortPair(up, up.Neg()), "*"},
		{game.NewShortGame(list{zero}, list{star, zero}), "v*"},
		{game.ShortGameUps(-3).Add(shortFraction(-1, 2)).Add(game.ShortGameStar(2)), "-1/2v3*2"},
		{game.NewShortGame(list{game.ShortGameStar(2), star, zero}, list{shortInt(-1)}), "{0,*,*2|-1}"},
		{tiny.Add(shortInt(1e9)), "{1000000000|{1000000000|999999998}}"},
		{game.NewShortGame(list{shortInt(math.MaxInt - 1)}, nil), "9223372036854775807"},
		{game.NewShortGame(nil, list{shortInt(-1e9).Add(far)}), "-1000000000"},
		{shortPair(shortInt(1e18), shortInt(-1e18)).Neg(), "{1000000000000000000|-1000000000000000000}"},
		{shortPair(far, far), "0"},
		{shortPair(zero, far), "^*1000000000000000001"},
		{game.NewShortGame(list{far, shortInt(5)}, list{shortInt(-5)}), "{5|-5}"},
		{shortPair(shortPair(zero, far), star), "^"}, // Left's move reverses through the large nimber.
		{hot.Add(far), "{2*1000000000000000000|-1*1000000000000000000}"},
		{hot.Add(game.ShortGameUps(-1e18)), "{2v1000000000000000000|-1v1000000000000000000}"},
	} {
		if got := c.got.String(); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
	if tiny.LessEq(far) || far.LessEq(tiny) || !tiny.Less(up.Add(far)) || !tiny.Less(game.ShortGameUps(1e18)) {
		t.Errorf("%v is not confused with a large nimber, and less than ups", tiny)
	}
	if heap := game.ShortGameStar(20); tiny.Add(heap).Add(tiny.Neg()) != heap {
		t.Errorf("%v + %v is not %v", tiny, heap, tiny.Add(heap))
	}
}

// Left's one move is hot, but Right's reply takes back the gain, so a move in down matters.
func TestShortGameSumWhereAHotMoveIsNotUrgent(t *testing.T) {
	one, star, up := shortInt(1), game.ShortGameStar(1), game.ShortGameUps(1)
	reply := game.NewShortGame([]game.ShortGame{one, one.Add(star)}, []game.ShortGame{{}})
	g := game.NewShortGame([]game.ShortGame{shortPair(shortInt(5), reply)}, []game.ShortGame{up, up.Add(star)})
	f, planted := newShortForest(), map[game.ShortGame]int{}
	a, b, sum := f.plant(t, g, planted), f.plant(t, up.Neg(), planted), f.plant(t, g.Add(up.Neg()), planted)
	if !f.matches(a, b, sum, 0) || !f.matches(a, b, sum, 1) {
		t.Errorf("%v + v is not %v", g, g.Add(up.Neg()))
	}
}

// The players take the hottest switch in turn, so the stops are alternating sums.
func TestShortGameSumOfManySwitches(t *testing.T) {
	rng := rand.New(rand.NewSource(3))
	sizes := make([]int, 40)
	var sum game.ShortGame
	for i := range sizes {
		sizes[i] = 1 + rng.Intn(1e9)
		sum = sum.Add(shortPair(shortInt(sizes[i]), shortInt(-sizes[i])))
	}
	slices.Sort(sizes)
	stop := 0
	for _, size := range sizes {
		stop = size - stop
	}
	if sum.Less(shortInt(stop-1)) || !sum.Less(shortInt(stop)) {
		t.Errorf("the sum's left stop is not %d", stop)
	}
	if far := game.ShortGameStar(1e18); sum.Add(far) == sum || sum.Add(far).Add(far) != sum {
		t.Error("a nimber does not cancel itself beside the sum")
	}
}

func TestShortGameDeepForm(t *testing.T) {
	// Left may end the game at once, and Right needs 10^4 moves in a row to gain a point.
	g := shortInt(-1)
	for range 10000 {
		g = shortPair(game.ShortGame{}, g)
	}
	if game.ShortGameWins(g, game.PlayerRight) || !game.ShortGameWins(g, game.PlayerLeft) || g.Neg().Neg() != g {
		t.Error("the game is not positive, or not the negative of its negative")
	}
}

func TestShortGamePanics(t *testing.T) {
	mustPanic(t, "ShortGameStar: n", func() { game.ShortGameStar(-1) })
	for _, sign := range []int{1, -1} {
		mustPanic(t, "ShortGameUps: n", func() { game.ShortGameUps(sign * (1e18 + 1)) })
		mustPanic(t, "ShortGame.Add: the ups", func() { game.ShortGameUps(sign * 1e18).Add(game.ShortGameUps(sign)) })
	}
	mustPanic(t, "ShortGameWins: a player", func() { game.ShortGameWins(game.ShortGame{}, 0) })
	mustPanic(t, "ShortGame.Options: a player", func() { game.ShortGame{}.Options(2) })
	mustPanic(t, "overflows", func() { game.NewShortGame([]game.ShortGame{shortInt(math.MaxInt)}, nil) })
	mustPanic(t, "overflows", func() { shortPair(shortInt(1<<62), shortInt(-1<<62)) })
	mustPanic(t, "overflows", func() { shortPair(game.ShortGame{}, shortFraction(1, 1<<62)) })
}
