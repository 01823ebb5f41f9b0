package sums_test

import (
	"slices"
	"strings"
	"testing"

	"grundy/lib/judge/internal/explore/guess/guesstest"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/solve"
	"grundy/lib/judge/internal/explore/solve/sequence"
	"grundy/lib/judge/internal/explore/solve/solvetest"
	"grundy/lib/judge/internal/explore/solve/sums"
)

// A game is a rule of the whole position, and a literal search of it.
type game struct {
	columns       input.Columns
	rule          func(in input.Input, add func(input.Input))
	length, width int // of the cases
	memo          map[string]int
}

func (g *game) Moves(in input.Input) (moves [][]input.Input, ok bool) {
	g.rule(in, func(after input.Input) { moves = append(moves, []input.Input{g.columns.Normal(after)}) })
	return moves, true
}

func (g *game) Value(in input.Input) (int, bool) { return g.value(in), true }

func (g *game) value(in input.Input) int {
	key := g.columns.Key(in)
	value, isKnown := g.memo[key]
	if isKnown {
		return value
	}
	var seen []int
	g.rule(in, func(after input.Input) { seen = append(seen, g.value(g.columns.Normal(after))) })
	for slices.Contains(seen, value) {
		value++
	}
	g.memo[key] = value
	return value
}

func (g *game) wins(in input.Input) int { return min(g.value(in), 1) }

// problem asks who wins, with the rules.
func (g *game) problem() solve.Problem {
	g.memo = map[string]int{}
	p := solvetest.Problem(input.Question{Columns: g.columns, Sense: input.Winner}, g.length, g.width, g.wins)
	p.Rules, p.Solve = g, sequence.Solve
	return p
}

func multiset(hi int) input.Columns {
	a := solvetest.List("a", 1)
	a.Sorted, a.Values.Hi = true, hi
	return input.Columns{a}
}

// heaps is the game of several heaps, where a move leaves some heaps of one.
func heaps(hi, length, width int, moves func(x int) [][]int) *game {
	return &game{columns: multiset(hi), length: length, width: width, rule: func(in input.Input, add func(input.Input)) {
		for i, x := range in[0] {
			for _, left := range moves(x) {
				add(input.Input{slices.Concat(in[0][:i], left, in[0][i+1:])})
			}
		}
	}}
}

func take(amounts ...int) func(int) [][]int {
	return func(x int) (left [][]int) {
		for _, amount := range amounts {
			if amount <= x {
				left = append(left, []int{x - amount})
			}
		}
		return left
	}
}

func lasker(x int) [][]int {
	left := [][]int{nil}
	for part := 1; part < x; part++ {
		left = append(left, []int{part}, []int{part, x - part})
	}
	return left
}

// unequalSplit is Grundy's game, which has no known pattern.
func unequalSplit(x int) (left [][]int) {
	for part := 1; 2*part < x; part++ {
		left = append(left, []int{part, x - part})
	}
	return left
}

// words is a game on a word, where moves lists what can be made of it at one place.
func words(letters string, length int, moves func(s string, i int) []string) *game {
	return &game{columns: input.Columns{solvetest.Word("s", letters)}, length: length, width: 1, rule: func(in input.Input, add func(input.Input)) {
		s := input.Text(in[0])
		for i := range s {
			for _, after := range moves(s, i) {
				add(input.Input{input.Bytes(after)})
			}
		}
	}}
}

func put(s string, i int, letters string) string { return s[:i] + letters + s[i+len(letters):] }

func kayles(s string, i int) (after []string) {
	for _, pins := range []string{"I", "II"} {
		if strings.HasPrefix(s[i:], pins) {
			after = append(after, put(s, i, ".."[:len(pins)]))
		}
	}
	return after
}

// turtles turns an H, and perhaps one of the two coins to its right.
func turtles(s string, i int) []string {
	if s[i] != 'H' {
		return nil
	}
	after := []string{put(s, i, "T")}
	for j := i + 1; j < min(i+3, len(s)); j++ {
		after = append(after, put(after[0], j, string('H'+'T'-s[j])))
	}
	return after
}

// marking fills an empty cell with a letter that no neighbour has.
func marking(s string, i int) (after []string) {
	for _, letter := range []string{"0", "1"} {
		if s[i] == '.' && !strings.Contains(s[max(i-1, 0):min(i+2, len(s))], letter) {
			after = append(after, put(s, i, letter))
		}
	}
	return after
}

func twoRules() *game {
	columns := input.Columns{solvetest.Integer("x", 0), solvetest.Integer("y", 0), solvetest.Integer("n", 0)}
	return &game{columns: columns, width: 12, rule: func(in input.Input, add func(input.Input)) {
		for i, moves := range []func(int) [][]int{take(1, 2), take(1, 3, 4), take(1, 2)} {
			for _, left := range moves(in[i][0]) {
				add(in.With(i, left...))
			}
		}
	}}
}

// tokens moves a token one, three or four places to the left.
func tokens() *game {
	return &game{columns: input.Columns{solvetest.List("a", 0)}, length: 7, width: 2, rule: func(in input.Input, add func(input.Input)) {
		for i, x := range in[0] {
			for _, to := range take(1, 3, 4)(i) {
				if x > 0 {
					after := in.Clone()
					after[0][i]--
					after[0][to[0]]++
					add(after)
				}
			}
		}
	}}
}

func TestFindsSums(t *testing.T) {
	var trials []guesstest.Trial
	for _, test := range []struct {
		name    string
		game    *game
		says    string
		noRules bool
	}{
		{name: "subtraction", game: heaps(1e9, 3, 14, take(2, 5, 7)), says: "xor(g(x) for x in a) = 0"},
		{name: "Lasker", game: heaps(1e9, 2, 13, lasker), says: "xor(g(x) for x in a) = 0"},
		{name: "a whole table", game: heaps(300, 3, 8, unequalSplit), says: "xor(values[x - 1] for x in a) = 0"},
		{name: "Kayles", game: words(".I", 11, kayles), says: `for x in runs(s, "I")`},
		{name: "coins", game: words("TH", 10, turtles), says: "g(len(s) - i) for i, x in enumerate(s) if x = 'H'"},
		{name: "neighbours", game: words(".01", 7, marking), says: "the runs of c between p and q"},
		{name: "columns", game: twoRules(), says: "(g1(x) ^ g2(y)) = g1(n)"},
		{name: "tokens", game: tokens(), says: "g(i + 1) for i, x in enumerate(a) if x is odd"},
		{name: "winners alone", game: heaps(1e9, 3, 12, take(1, 3, 4)), says: "xor(g(x) for x in a) = 0", noRules: true},
	} {
		t.Run(test.name, func(t *testing.T) {
			p := test.game.problem()
			if test.noRules {
				p.Rules = nil
			}
			result := sums.Solve(p)
			if len(result.Offers) == 0 {
				t.Fatalf("no offer; leads %q", result.Leads)
			}
			found := result.Offers[0]
			statement := strings.Join(found.Statement(), "\n")
			if !strings.Contains(statement, test.says) {
				t.Errorf("the statement lacks %q:\n%s", test.says, statement)
			}
			solvetest.Compare(t, p.Columns, found, test.game.wins, solvetest.Draw(p.Columns, 60, test.game.length*5/4, test.game.width*5/4))
			trials = append(trials, guesstest.Trial{Question: p.Question, Guess: found, Inputs: solvetest.Draw(p.Columns, 30, 40, 300)})
		})
	}
	guesstest.Run(t, trials...)
}

func TestAPartWithNoFormulaIsALead(t *testing.T) {
	p := heaps(1e9, 3, 8, unequalSplit).problem()
	p.Meter = solve.NewMeter(solve.Second/2, nil)
	result := sums.Solve(p)
	const values = "g(1..25) = 0 0 1 0 2 1 0 2 1 0 2 1 3 "
	if len(result.Offers) > 0 || len(result.Leads) != 1 || !strings.Contains(strings.Join(result.Leads[0].Lines, "\n"), values) {
		t.Errorf("got %+v, want only a lead with %q", result, values)
	}
}

func TestAPartInDoubtLeavesTheSumInDoubt(t *testing.T) {
	p := heaps(1e9, 3, 12, take(1, 3, 4)).problem()
	p.Solve = func(part solve.Problem) solve.Result {
		result := sequence.Solve(part)
		result.Offers[0].MayBeChance = true
		return result
	}
	if result := sums.Solve(p); len(result.Offers) == 0 || !result.Offers[0].MayBeChance {
		t.Errorf("got %+v, want an offer in doubt", result)
	}
}

func TestADoubtfulFormulaIsTriedBeyondItsTable(t *testing.T) {
	p := heaps(1e9, 3, 12, func(x int) [][]int {
		if x > 20_000 {
			return take(1, 2)(x)
		}
		return take(1, 3, 4)(x)
	}).problem()
	p.Solve = func(part solve.Problem) solve.Result {
		result := sequence.Solve(part)
		result.Offers[0].MayBeChance = true
		if part.Len() < 10_000 {
			return solve.Result{}
		}
		return result
	}
	if result := sums.Solve(p); len(result.Offers) > 0 {
		t.Errorf("got %q, which fails beyond 20000", result.Offers[0].Statement())
	}
}

func TestAPartHasOnlyValidSharedNumbers(t *testing.T) {
	g := &game{columns: append(multiset(1e9), solvetest.Integer("k", 1)), length: 3, width: 8}
	g.rule = func(in input.Input, add func(input.Input)) {
		heaps(1e9, 0, 0, take(in[1][0])).rule(in, func(after input.Input) { add(in.With(0, after[0]...)) })
	}
	p := g.problem()
	isValid := func(in input.Input, _ int) bool { return in[1][0]%2 == 1 }
	p.Cases = p.Where(isValid)
	p.Probes = slices.DeleteFunc(p.Probes, func(in input.Input) bool { return !isValid(in, 0) })
	p.Ask = func(in input.Input) (int, bool) { return g.wins(in), isValid(in, 0) }
	var ks []int
	p.Solve = func(part solve.Problem) solve.Result {
		for i := range part.Len() {
			ks = append(ks, part.At(i)[1][0])
		}
		return solve.Result{}
	}
	sums.Solve(p)
	slices.Sort(ks)
	if got, want := slices.Compact(ks), []int{1, 3, 5, 7, 9, 11, 13, 15}; !slices.Equal(got, want) {
		t.Errorf("the part's cases have k = %v, want %v", got, want)
	}
}

func TestPartsThatMeetAreNoSum(t *testing.T) {
	wythoff := &game{columns: input.Columns{solvetest.Integer("x", 0), solvetest.Integer("y", 0)}, width: 25}
	wythoff.rule = func(in input.Input, add func(input.Input)) {
		x, y := in[0][0], in[1][0]
		for d := 1; d <= max(x, y); d++ {
			for _, to := range [][]int{{x - d, y}, {x, y - d}, {x - d, y - d}} {
				if slices.Min(to) >= 0 {
					add(input.Numbers(to...))
				}
			}
		}
	}
	unequalPair := words("01", 10, func(s string, i int) []string {
		if i == 0 || s[i] == s[i-1] {
			return nil
		}
		return []string{s[:i-1] + s[i+1:]}
	})
	for _, g := range []*game{wythoff, unequalPair} {
		p := g.problem()
		for _, rules := range []solve.Rules{g, nil} {
			p.Rules, p.Meter = rules, solve.NewMeter(solve.Second, nil)
			result := sums.Solve(p)
			if spent := p.Meter.Given - p.Meter.Left; len(result.Offers)+len(result.Leads) > 0 || spent > solve.Second/10 {
				t.Errorf("%s: got %+v for the work of %d, want nothing at once", p.Columns, result, spent)
			}
		}
	}
}
