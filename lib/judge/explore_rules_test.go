package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"grundy/lib/judge/internal/tests/thorough"
)

// exploreEach explores programs side by side. Each is the body of main, and perhaps more declarations after a line "}".
func exploreEach(t *testing.T, programs map[string]exploration) {
	for main, e := range programs {
		t.Run("", func(t *testing.T) {
			t.Parallel()
			if !strings.Contains(main, "\n}\n") {
				main += "\n}"
			}
			e.check(t, exploreRule(t, "func main() {\n"+main))
		})
	}
}

const heapRule = "ExploreHeap(func(n int, o *Options[int]) { %s }%s)"

func TestExploreRules(t *testing.T) {
	exploreEach(t, map[string]exploration{
		fmt.Sprintf(heapRule, `fmt.Print(); for p := 1; p <= n; p *= 2 { o.Add(n - p) }`, ""): {args: "--at 1e18 --go",
			want: []string{"a period of 3", "checked against the rules on", "up to 10^18", "A winning move leaves"}, not: "unchecked", last: "1"},
		fmt.Sprintf(heapRule, `if n > 0 { o.Add(n*16/16 - 1) }`, ""): {want: []string{"a period of 2", "the rule seems to overflow"}},
		"var seen [9000]bool; " + fmt.Sprintf(heapRule, "seen[n] = true; if n > 0 { o.Add(n - 1) }", ", ExploreMisere"): {args: "--at 8",
			want: []string{"misère", "unchecked, since at 9000 the rule fails", "index out of range"}, last: "1"},
		fmt.Sprintf(heapRule, "o.Add((n + 1) % 7)", ""):              {status: 1, want: []string{"cycle: a move from 6 leads back to 0"}},
		fmt.Sprintf(heapRule, "if n > 0 { o.Add(0 / (n - 5)) }", ""): {status: 1, want: []string{"at the position 5 the rule fails", "divide by zero"}},
		`type position struct { heaps Multiset; k int8 }
		ExploreGame(func(p position, o *Options[position]) {
			for i, size := range p.heaps.Values() {
				for take := 1; take <= size && take <= int(p.k); take++ { o.Add(position{p.heaps.With(i, size-take), p.k}) }
			}
		}, ExploreRange("len", 1, 6))`: {args: "--go", want: []string{"xor(x % (k + 1) for x in heaps) = 0", "func term(heaps []int, k int) int", "len(heaps) up to 6"}},
		`type position struct { n uint; mayPass bool }
		ExploreGame(func(p position, o *Options[position]) {
			if p.n > 0 { o.Add(position{p.n - 1, p.mayPass}) }
			if p.mayPass { o.Add(position{p.n, false}) }
		}, ExploreWinners)`: {args: "--at 1e9,1", want: []string{"mayPass", "checked against the rules"}, last: "1"},
		`ExploreGame(func(p Multiset, o *Options[Multiset]) { for i := 0; i < p.Len(); i++ { o.AddScored(p.At(i), p.Without(i)) } })`: {
			want: []string{"From the rules: the score", "alternating_sum(descending(a))", "checked against the rules"}},
	})
}

// Each answer at a large position is the one that the problem's solution gives.
func TestExploreFindsTheShippedFormulas(t *testing.T) {
	const quick = 3
	for i, c := range []struct{ problem, formula, at, answer string }{
		{"atcoder-arc192b-fennec-snuke-2", "sum(a) is odd", "[1 1 2 1e9 1e9]", "0"},
		{"atcoder-abc368f-dividing-game", "prime_factors(n)", "1e9", "18"},
		{"atcoder-agc017d-tree-cutting", "xor(f[c] + 1 for each child c of v)", "[-1 0 0 1 1 4]", "true"},
		{"atcoder-arc091f-strange-nim", "the answer is f(x - t - 1, k)", "1e9 1000", "1000000"},
		{"atcoder-agc033c-removing-coins", "diameter(t) % 3 = 1", "[-1 0 1 2 3]", "false"},
		{"atcoder-agc002e-candy-piles", "mex(i - x for i, x in enumerate(descending(a))) is odd", "[1 2 3 1e9]", "1"},
		{"atcoder-arc072d-alice-and-brown", "loses when |x - y| <= 1", "1e18 999999999999999999", "0"},
		{"atcoder-arc137c-distinct-numbers", "x = max(a) - 1 for x in a", "[5 999999999 1e9]", "0"},
		{"bzoj-3895-take-or-merge", "% 3 = 0", "[1 1 1 1 1 1 1 1 1 1 1 1 2]", "0"},
		{"luogu-p2148-e-and-d", "trailing_zeros(((x - 1) | (y - 1)) + 1)", "2^30 5", "30"},
		{"luogu-p4101-merging-heaps", "(n - 1) / m + n is odd", "1e9 1000", "false"},
	} {
		t.Run(c.problem, func(t *testing.T) {
			if i >= quick {
				thorough.Only(t)
			}
			t.Parallel()
			exploration{args: "../../problems/" + c.problem + "/rule.go --at", want: []string{c.formula}, last: c.answer}.check(t, c.at)
		})
	}
}

func TestExploreProtocol1(t *testing.T) { exploreFrozen(t, "testdata/protocol1/rule.go") }

func TestExploreProtocol2(t *testing.T) { exploreFrozen(t, "testdata/protocol2/rule.go") }

// exploreFrozen explores a rule.go that has the snippets of an earlier release. Such a file is never regenerated.
func exploreFrozen(t *testing.T, name string) {
	frozen, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	// Without its markers the block is the user's own code, and so is built as it is.
	pasted := regexp.MustCompile(`(?m)^// (====|sums:).*$`).ReplaceAll(frozen, nil)
	for name, text := range map[string][]byte{"with its block": frozen, "pasted": pasted} {
		t.Run(name, func(t *testing.T) {
			if name == "pasted" {
				thorough.Only(t)
			}
			t.Parallel()
			path := filepath.Join(t.TempDir(), "rule.go")
			if err := os.WriteFile(path, text, 0o600); err != nil {
				t.Fatal(err)
			}
			exploration{args: "--at 1e18,999999999999999999", want: []string{"loses when |x - y| <= 1", "checked against the rules"}, last: "0"}.check(t, path)
		})
	}
}

// The check itself is tested in process. These show that it gets the constants and the statements of real code.
func TestExploreReadsTheUsersCode(t *testing.T) {
	thorough.Only(t)
	const twoHeaps = "ExploreGame(func(p [2]int, o *Options[[2]int]) {\n%s\n})"
	const takeOne = "if p[0] > 0 { o.Add([2]int{p[0] - 1, p[1]}) }; if p[1] > 0 { o.Add([2]int{p[0], p[1] - 1}) }\n"
	exploreEach(t, map[string]exploration{
		fmt.Sprintf(twoHeaps, takeOne+"limit := 10 * 100; if p[1] == limit { o.Add([2]int{p[0], 0}); o.Add([2]int{0, 0}) }"): {
			args: "--at 2,1000", want: []string{"for n >= 1001", "A winning move leaves 2 0"}, last: "1"},
		fmt.Sprintf(twoHeaps, takeOne+"if p[0]%4*(p[0]%4)%4 == 2 {\no.Add() }"): {
			status: 1, want: []string{"unconfirmed", "my rule.go:9 never ran: o.Add()", "Line 9 never ran"}},
		fmt.Sprintf(heapRule, "if n > 0 { o.Add(n - 1) }; if n < 0 { o.Add(0) }", ""): {want: []string{"guess:", "never ran: o.Add(0)"}},
		fmt.Sprintf(twoHeaps, takeOne+"if p[0] < 0 { panic(p) }"):                     {want: []string{"guess:", "never ran: panic(p)"}},
		fmt.Sprintf(heapRule, "for take := 1; take <= n && take <= 2e12; take++ { o.Add(n - take) }", ", ExploreWinners"): {
			status: 1, want: []string{"unconfirmed", "reaches the 2000000000000 on line 6"}},
		fmt.Sprintf(heapRule, "if n > 0 { o.Add(n - 1) }; if n > 2000 { o.Add(0) }", `, ExploreRange("n", 0, 2000)`): {
			args: "--go", want: []string{"at every valid input", "n > 2000 {"}},
		fmt.Sprintf(heapRule, "if n > 0 { o.Add(n - 1) }", `, ExploreRange("n", 0, 2000)`): {args: "--at 3000", status: 1, want: []string{"n is too large"}},
		`ExploreGame(func(p Multiset, o *Options[Multiset]) {
			for i := range p.Values() { o.AddScored(0, p.Without(i)) }
			if p.Len() == 0 { o.AddScored(5) }
		})`: {args: "--at [7]", want: []string{"From the rules: the score", "A best move scores 0 and leaves []"}, last: "-5"},
		fmt.Sprintf(heapRule, "if n > 0 { o.AddScored(7, n-1) }", ", ExploreWinners"):             {args: "--at 5", want: []string{"who wins"}, last: "1"},
		fmt.Sprintf(heapRule, "if n > 0 { o.Add(n - 1) } else if n == 0 { o.Add(-1 << 50) }", ""): {args: "--at 1e18", not: "overflow", last: "1"},
	})
}

func TestExploreABruteForce(t *testing.T) {
	thorough.Only(t)
	exploreEach(t, map[string]exploration{
		"ExploreAnswer(func(n int) bool {\nif n*0 > 99 {\nreturn false }; return n%2 == 0 })": {status: 1, want: []string{"unconfirmed", "never ran: return false"}},
		`ExploreAnswer(answer, ExploreLetters("word", "AB"), ExploreRange("k", 1, 1e9))
}
func answer(word string, k int) string {
	if k > len(word) { ExploreSkip() }
	if strings.Count(word, "A") >= k { return "Alice" }
	return "Bob"
}`: {args: "--go --at ABBA,3", want: []string{"func term(word string, k int) string", "Some inputs are skipped", "an input is valid when", "checked against the brute force"}, last: "Bob"},
		`ExploreAnswer(func(t *Forest, v int, odd bool) bool { return t.Depth[v]%2 == 1 == odd }, ExploreVertices("v"))`: {
			args: "--go --at [-1,2,0],1,false", want: []string{"func term(t *Forest, v int, odd bool) bool"}, last: "true"},
		`ExploreAnswer(func(a []int) bool { return mixed(a)%3 == 0 }, ExploreHint(mixed), ExploreRange("a", 0, 1000))
}
const factor = 37
func mixed(a []int) (h int) {
	for _, x := range a { h = (h*factor + x) % 41 }
	return h
}`: {args: "--go", want: []string{"mixed(a) % 3", "\nconst factor = 37\n", "\nfunc mixed("}},
	})
}

func TestExploreRefusesInOneLine(t *testing.T) {
	thorough.Only(t)
	programs := map[string]exploration{}
	for main, want := range map[string]string{
		`ExploreAnswer(func(x float64) bool { return true })`:                                     "the parameter x has the type float64",
		`ExploreAnswer(func(n int) bool { return true }, ExploreRange("m", 1, 2))`:                `no parameter "m", only "n"`,
		`ExploreAnswer(func(n int) int { return 1 / (n - 7) })`:                                   `at the input 7 the brute force fails: "panic: runtime error: integer divide by zero"`,
		`ExploreAnswer(func(n int) int { for n == 7 { n = 7 + 0*len(fmt.Sprint()) }; return 1 })`: "at the input 7 the brute force did not return",
		"ExploreAnswer(f)\n}\nfunc f(n int) int { if n == 7 { return 1 + f(n) }; return 0 }":      "at the input 7 the brute force fails: its recursion is endless",
		`ExploreGame(func(p map[int]int, o *Options[map[int]int]) {})`:                            "a position cannot hold a map[int]int",
	} {
		programs[main] = exploration{status: 1, want: []string{want}, not: "goroutine"}
	}
	exploreEach(t, programs)
}

func TestExploreAGrid(t *testing.T) {
	thorough.Only(t)
	const rooks = "ExploreAnswer(func(g []string) int { return strings.Count(g[0], `#`) + len(g) }%s)"
	const sums = "ExploreAnswer(func(g [][]int) int { return slices.Max(slices.Concat(g...)) }%s)"
	exploreEach(t, map[string]exploration{
		fmt.Sprintf(rooks, `, ExploreLetters("g", ".#")`): {args: "--go --at [#.#,..]", last: "4", want: []string{"func term(g []string) int"}},
		fmt.Sprintf(sums, `, ExploreRange("len(g)", 2, 3), ExploreRange("len(g[i])", 1, 50)`): {
			args: "--at [[1]]", status: 1, want: []string{"g has too few or too many rows", "2 <= len(g) <= 3; 1 <= len(g[i]) <= 50"}},
		fmt.Sprintf(rooks, ""):                                 {status: 1, want: []string{"the letters of g are not known"}},
		fmt.Sprintf(sums, `, ExploreRange("len(g[j])", 2, 3)`): {status: 1, want: []string{`a grid g has the lengths "len(g)" and "len(g[i])"`}},
		fmt.Sprintf(sums, `, ExploreLetters("g", "ab")`):       {status: 1, want: []string{"does not go with g, whose type is [][]int"}},
	})
}

func TestExploreProvesThePeriodOfOctalMoves(t *testing.T) {
	// The period is too long for a table to show it.
	const moves = "for _, k := range []int{1, 2, 4, 9} { if k <= n { o.Add(n - k) } }; for a := 1; a <= n/2; a++ { o.Add(a, n-a) }"
	thorough.Only(t)
	exploreEach(t, map[string]exploration{
		fmt.Sprintf(heapRule, moves, ""): {want: []string{"a period of 11060", "the octal game 4.330300003"}},
	})
}
