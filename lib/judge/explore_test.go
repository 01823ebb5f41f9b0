package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"grundy/lib/count"
	"grundy/lib/game"
	"grundy/lib/judge/internal/cli"
)

// An exploration is a run of explore and what it must give.
type exploration struct {
	args, stdin string
	status      int
	want        []string // parts of stdout or stderr
	not         string   // no part of them, if set
	last        string   // the last line of stdout, if set
}

func (e exploration) check(t *testing.T, moreArgs ...string) {
	t.Helper()
	var stdout, stderr strings.Builder
	env := &cli.Env{Program: "judge", Stdin: strings.NewReader(e.stdin), Stdout: &stdout, Stderr: &stderr}
	status := cli.Run(t.Context(), env, commands(), append(strings.Fields("explore "+e.args), moreArgs...))
	output := stdout.String() + stderr.String()
	ok := status == e.status && (e.last == "" || strings.HasSuffix(stdout.String(), "\n"+e.last+"\n"))
	for _, part := range e.want {
		ok = ok && strings.Contains(output, part)
	}
	if !ok || e.not != "" && strings.Contains(output, e.not) || strings.Contains(output, "proved") && strings.Contains(output, "guess") {
		t.Errorf("explore %s %v: status %d, want %d with %q and last line %q:\n%s", e.args, moreArgs, status, e.status, e.want, e.last, output)
	}
}

func exploreTable(size int, f func(n int) int) string {
	terms := make([]int, size)
	for n := range terms {
		terms[n] = f(n)
	}
	return fmt.Sprintln(terms)
}

func exploreRule(t *testing.T, source string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "my rule.go")
	if err := os.WriteFile(path, []byte("package main\n\nimport \"fmt\"\n\n"+source+"\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestExploreGames(t *testing.T) {
	for _, e := range []exploration{
		{args: "octal .77 --at 1e18", want: []string{"proved: a period of 12 from n = 71", "Guy-Smith"}, last: "1"},
		{args: "octal 0.137", want: []string{"proved: a period of 34 from n = 52"}},
		{args: "octal .156", want: []string{"proved: a period of 349 from n = 3479"}},
		{args: "octal .127 --go", want: []string{"period of 4 from n = 46578", "too long to submit"}},
		{args: "octal .77 --limit 167", want: []string{"proved"}},
		{args: "octal .77 --limit 166 --at 11", status: 1, want: []string{"no pattern found", "--limit"}, last: "6"},
		{args: "subtract 1,3,4 --zeros 9 --go --at 12 --mod 2", want: []string{"proved: a period of 7", "count 4, sum 18", "func term("}, last: "1"},
		{args: "subtract 2,999999999 --limit 1e9", status: 1, want: []string{"fit in memory"}},
		{args: "subtract 2..4", want: []string{"a(0..5) = 0 0 1 1 2 2"}},
		{args: "subtract 1,2000000", status: 1, want: []string{"no pattern found", "up to 1000000"}},
	} {
		e.check(t)
	}
}

func TestExploreTables(t *testing.T) {
	squares := exploreTable(50, func(n int) int { return n * n })
	for _, e := range []exploration{
		{args: "- --at 3e9", stdin: squares, want: []string{"guess: a polynomial", "confirmed on the other 47 terms"}, last: "9000000000000000000"},
		{args: "- --from 1 --at 11", stdin: squares, want: []string{"n = 1..50", "n^2 - 2*n + 1"}, last: "100"},
		{args: "- --at 4e9", stdin: squares, status: 1, want: []string{"outgrows 64 bits", "--mod"}},
		{args: "- --at 1e18 --mod 1e9+7", stdin: squares, last: "2401"},
		{args: "- --at 7 --mod 5", stdin: exploreTable(50, func(n int) int { return -n }), last: "3"},
		{args: "- --zeros 9", stdin: squares, want: []string{"input by input", "rests on the guess"}, last: "Zeros in 0..9: count 1, sum 0"},
		{args: "- --zeros 1e18", stdin: exploreTable(200, func(n int) int { return min(n&(n+1), 1) }), want: []string{"count 60,"}},
		{args: "-", stdin: exploreTable(99, func(n int) int { return 3 * n / 2 }), want: []string{"Beware", "near 3/2"}},
		{args: "- --at 3", stdin: "0 1 0 1 0 1 0 1", status: 1, want: []string{"not confirmed", "at least 18 terms"}, not: "no pattern found"},
		{args: "- --from 1", stdin: "0 0\n1 1\n2 0\n3 1\n", status: 2, want: []string{"its own positions"}},
		{args: "-", stdin: "0 1 2\n1 0 3\n2 3 0\n", status: 1, want: []string{"add --grid"}},
		{args: "-", stdin: "0 1\n2 x", status: 1, want: []string{`stdin: line 2, column 3: found "x"`}},
	} {
		e.check(t)
	}
}

func TestExploreMisuse(t *testing.T) {
	for args, want := range map[string]string{
		"":                     "explore takes one of",
		"a b":                  "explore takes one of",
		"octal":                "no octal code",
		"octal .78":            "no octal code",
		"subtract 1,0":         `"0" is no take`,
		"octal .7 --from 1":    "--from does not go with octal",
		"- --limit 5":          "--limit does not go with a table",
		"- --grid --zeros 1":   "--zeros does not go with --grid",
		"- --from 2 --at 1":    "there is no term 1",
		"- --at 1e19":          "--at: want a whole number",
		"- --mod 0":            "--mod: want a whole number",
		"- --base 1":           "--base: want a whole number",
		"no-such-table.txt":    "there is no file",
		"internal --zeros 100": "internal has no rule.go",
		"octl":                 "octal",
	} {
		exploration{args: args, stdin: "0 1", status: 2, want: []string{want}}.check(t)
	}
}

func TestExploreBlackboardFromItsRules(t *testing.T) {
	const n = 1<<58 + 1<<30 + 15
	m := count.NewModulus(1 << 62)
	zeros := fmt.Sprintf("count %d, sum %d", count.BlackboardCount(40, m)+1, count.BlackboardSum(40, m))
	last := map[bool]string{false: "0", true: "1"}[game.BlackboardWins(n)]
	exploration{
		args: fmt.Sprint("../../problems/euler-711-blackboard/rule.go --zeros 2^40 --at ", n),
		want: []string{"4096 terms", "guess: an automaton of 6 states", zeros}, last: last,
	}.check(t)
}

func TestExploreBallGameFromItsRules(t *testing.T) {
	rule := exploreRule(t, `type position struct {
	balls [3]int // by remainder
	sum   int    // the opener's
	turn  int    // 0 for the opener's
}

var known = map[position]bool{}

func openerWins(p position) bool {
	if p.balls == [3]int{} {
		return p.sum == 0
	}
	wins, ok := known[p]
	if !ok {
		wins = p.turn == 1
		for ball, left := range p.balls {
			next := position{p.balls, (p.sum + ball*(1-p.turn)) % 3, 1 - p.turn}
			if next.balls[ball]--; left > 0 && openerWins(next) == (p.turn == 0) {
				wins = p.turn == 0
			}
		}
		known[p] = wins
	}
	return wins
}

func main() {
	for n := 1; n <= 60; n++ {
		fmt.Println(openerWins(position{balls: [3]int{n / 3, (n + 2) / 3, (n + 1) / 3}}))
	}
}`)
	exploration{args: "--from 1", want: []string{"guess: a period of 6 from n = 1", "a(1..6) = 0 0 0 1 1 1"}}.check(t, rule)
}

func TestExploreWythoffGridWithASnippet(t *testing.T) {
	rule := exploreRule(t, `func main() {
	var g [14][14]int
	for a := range g {
		for b := range g {
			reached := append([]int{}, g[a][:b]...)
			for k := 1; k <= a; k++ {
				if reached = append(reached, g[a-k][b]); k <= b {
					reached = append(reached, g[a-k][b-k])
				}
			}
			g[a][b] = Mex(reached)
		}
	}
	fmt.Println(g)
}`)
	exploration{
		args: "--grid", want: []string{"\n   3 . . . . . # . . . . . . . .\n"},
		last: "  (0,0) (1,2) (2,1) (3,5) (4,7) (5,3) (6,10) (7,4) (8,13) (10,6) (13,8)",
	}.check(t, rule)
}

func TestExploreFaultyRules(t *testing.T) {
	for body, want := range map[string]string{
		`for i := 0; i < 99; i++ { fmt.Println(0) }; panic("half way")`: "my rule.go failed: exit status 2",
		`for { fmt.Println("Alice") }`:                                  `found "Alice"`,
		`_ = fmt.Sprint(1)`:                                             "printed no table",
		`fmt.Println(x)`:                                                "undefined: x",
	} {
		exploration{status: 1, want: []string{want}}.check(t, exploreRule(t, "func main() { "+body+" }"))
	}
}
