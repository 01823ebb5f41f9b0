package main

import (
	"fmt"
	"grundy/lib/judge/internal/tests/thorough"
	"math/big"
	"testing"
)

// This file tests that explore reads a user's program or table for what it means.

func TestExploreFindsStaleGlobals(t *testing.T) {
	thorough.Only(t)
	stale := exploration{status: 1, want: []string{"fresh process", "global memo"}, not: "guess:"}
	exploreEach(t, map[string]exploration{
		`ExploreAnswer(func(t *Forest) bool { return wins(t, 0) })
}
var memo = map[int]bool{}
func wins(t *Forest, v int) bool {
	if w, ok := memo[v]; ok { return w }
	w := false
	for u, p := range t.Parent { w = w || p == v && !wins(t, u) }
	memo[v] = w
	return w
}`: stale,
		"seen := map[int]bool{}; " + fmt.Sprintf(heapRule,
			"for k := 1; k <= min(n, 2); k++ { if !seen[n-k] { seen[n-k] = true; o.Add(n - k) } }", ""): stale,
		`ExploreAnswer(wins, ExploreRange("n", 1, 30000))
}
var memo = map[int]bool{0: false}
func wins(n int) bool {
	if _, ok := memo[n]; !ok { memo[n] = !wins(n-1) || n > 1 && !wins(n-2) }
	return memo[n]
}`: {args: "--at 30000", last: "false"},
		fmt.Sprintf(heapRule, "for k := range map[int]bool{1: true, 2: true} { if k <= n { o.Add(n - k) } }", ""): {
			want: []string{"a period of 3"}},
	})
}

func TestExploreSeesTheLibrarysConstants(t *testing.T) {
	thorough.Only(t)
	const rule = "for k := 1; k <= min(n, math.MaxInt32); k++ { o.Add(n - k) }"
	exploreEach(t, map[string]exploration{
		fmt.Sprintf(heapRule, rule, ", ExploreWinners"): {status: 1, want: []string{"reaches the 2147483647"}},
	})
}

func TestExploreKeepsPrintingApart(t *testing.T) {
	thorough.Only(t)
	exploreEach(t, map[string]exploration{
		`ExploreAnswer(func(n int) bool {
	fmt.Fprintln(out, "n =", n)
	fmt.Fprint(raw, "end\n")
	println(n)
	fmt.Scan(new(int))
	return n%4 != 0
})
}
var out, raw = bufio.NewWriter(os.Stdout), os.NewFile(1, "")
func init() { fmt.Println(strings.Repeat("hello ", 1000)); io.ReadAll(os.Stdin) }`: {
			args: "--at 4e9", stdin: "5", want: []string{"hello", "is not shown"}, not: "n = 3000\n", last: "false"},
		"if false { ExploreAnswer(func(n int) int { return n }) }; for n := range 50 { fmt.Println(n) }": {
			want: []string{"a polynomial"}},
	})
}

func TestExploreFollowsIteratorsAndGotos(t *testing.T) {
	thorough.Only(t)
	const iterator = `ExploreHeap(func(n int, o *Options[int]) { for left := range moves(n) { o.Add(left) } })
}
func moves(n int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for k := 1; k <= min(n, 2); k++ { if !yield(n - k) { return } }
		%s
	}
}`
	const jump = "if n > 0 { goto take }; return; take: for k := 1; ; k++ { if k > min(n, 2) { break take }; o.Add(n-k) }"
	period := exploration{want: []string{"a period of 3"}, not: "never ran"}
	exploreEach(t, map[string]exploration{
		fmt.Sprintf(iterator, "if n > 6 && !yield(n - 7) { return }"): period,
		fmt.Sprintf(heapRule, jump, ""):                               period,
		fmt.Sprintf(iterator, "if n%4*(n%4)%4 == 2 && !yield(0) { return }"): {
			status: 1, want: []string{"never ran: yield(0)"}},
	})
}

func TestExploreSettlesWhatIsAsked(t *testing.T) {
	thorough.Only(t)
	exploreEach(t, map[string]exploration{
		`ExploreAnswer(func(n int) int {
	return NewScoreSearch(func(n int, o *Options[int]) { if n > 0 { o.AddScored(1, n-1) } }).Score(n)
})`: {want: []string{"From the brute force"}, not: "From the rules"},
		"ExploreGame(func(n int, o *Options[int]) { if n > 0 { o.Add(n - 1) }; if n > 1000 { o.Add(n-1, 0) } })": {
			want: []string{"From the rules: the Grundy values"}},
	})
}

func TestExploreTakesAnyFunction(t *testing.T) {
	thorough.Only(t)
	named := exploration{args: "--go", want: []string{"func term(m int) bool"}}
	exploreEach(t, map[string]exploration{
		"ExploreAnswer(T{}.wins)\n}\ntype T struct{}\nfunc (T) wins(m int) bool { return uintptr(m)%100 == 0 }": named,
		"ExploreAnswer(wins[int])\n}\nfunc wins[T ~int](m T) bool { return m%2 == 0 }":                          named,
	})
}

func TestExploreSaysNothingFalseOfValidInputs(t *testing.T) {
	thorough.Only(t)
	const brute = "ExploreAnswer(func(n int) bool { if %s { ExploreSkip() }; return n%%3 == 0 })"
	exploreEach(t, map[string]exploration{
		fmt.Sprintf(brute, "n > 1e15"):                {want: []string{"are skipped"}, not: "bit_length"},
		fmt.Sprintf(brute, "n%2 == 0 || n == 777777"): {want: []string{"are skipped"}, not: "As far as was tried"},
	})
}

func TestExploreReadsHugeAnswers(t *testing.T) {
	for _, layout := range []string{"%d %d\n", "%d : %d\n", "%[2]d, "} {
		table := ""
		a, b := big.NewInt(0), big.NewInt(1)
		for n := range 400 {
			table += fmt.Sprintf(layout, n, a)
			a, b = b, a.Add(a, b)
		}
		exploration{args: "- --mod 1e9+7 --at 1000", stdin: table, last: "517691607"}.check(t)
		exploration{args: "- --at 1000", stdin: table, status: 1, want: []string{"add --mod"}}.check(t)
	}
}

func TestExploreSaysWhatIsBeyondTheTable(t *testing.T) {
	squares := exploreTable(50, func(n int) int { return n * n })
	exploration{args: "- --at 50", stdin: squares, want: []string{"beyond the table"}, last: "2500"}.check(t)
	exploration{args: "- --at 49", stdin: squares, not: "beyond the table", last: "2401"}.check(t)
	exploration{args: "octal .77 --at 1e18", not: "beyond the table"}.check(t)
}
