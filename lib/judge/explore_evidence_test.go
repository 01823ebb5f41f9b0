package main

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"grundy/lib/game"
	"grundy/lib/judge/internal/cli"
	"grundy/lib/judge/internal/tests/thorough"
)

// The brute force ranges over a map and stops early, draws random numbers, and is far slower than its statements.
func TestExploreGivesOneReportOnEveryRun(t *testing.T) {
	thorough.Only(t)
	t.Parallel()
	path := exploreRule(t, `
	func main() { ExploreAnswer(answer, ExploreRange("a", 1, 1000)) }
	func answer(a []int) bool {
		times, spare := map[string]int{}, make([]int, 50*len(a)*(1+rand.Intn(200)))
		for _, x := range a {
			times[fmt.Sprint(x)]++
		}
		for _, count := range times {
			for range 30 * a[0] * len(a) {
				spare[0]++
			}
			if count%2 == 1 {
				return true
			}
		}
		return false
	}`)
	reports := make([]strings.Builder, 2)
	for i := range reports {
		text, _ := os.ReadFile(path)
		os.WriteFile(path, append(text, "// changed, so that nothing is remembered\n"...), 0o600)
		env := &cli.Env{Program: "judge", Stdout: &reports[i], Stderr: new(strings.Builder)}
		if status := cli.Run(t.Context(), env, commands(), []string{"explore", path}); status != 0 {
			t.Fatalf("status %d:\n%s", status, &reports[i])
		}
	}
	if reports[0].String() != reports[1].String() {
		t.Errorf("one run gave\n%s\nand the next\n%s", &reports[0], &reports[1])
	}
}

func TestTermCoversTheDeclaredRanges(t *testing.T) {
	thorough.Only(t)
	const sums = "}\nfunc sum(a []int) (n *big.Int) {\nn = new(big.Int)\nfor _, x := range a { n.Add(n, big.NewInt(int64(x))) }\nreturn n\n}"
	exploreEach(t, map[string]exploration{
		`ExploreAnswer(func(a []int) int { n := sum(a); return int(n.Mod(n, big.NewInt(3)).Int64()) },
			ExploreRange("a", 1, 1e18), ExploreRange("len", 1, 2e5))` + "\n" + sums: {
			args: "--go --at [" + strings.Repeat("1e18,", 20) + "]", want: []string{"sum(a) % 3", "a[i] <= 10^18"}, last: "2"},
		`ExploreAnswer(func(n int) int { a, b := 0, 1; for range n { a, b = b, a+b }; return a }, ExploreRange("n", 1, 90))`: {
			args: "--at 90", last: "2880067194370816120"},
	})
}

func TestAGuessThatFallsShortIsUnconfirmed(t *testing.T) {
	thorough.Only(t)
	const divisors = `ExploreAnswer(func(n int) (count int) { for d := 1; d <= n; d++ { if n%d == 0 { count++ } }; return count }`
	exploreEach(t, map[string]exploration{
		divisors + `, ExploreRange("n", 1, 1e18))`: {status: 1, want: []string{"unconfirmed", "takes only n up to 10^14"}},
		divisors + `)`: {want: []string{"guess:", "takes only n up to 10^14"}},
	})
}

func TestTheTrueFormulaOfATableIsFound(t *testing.T) {
	var table strings.Builder
	var list func(a []int, least int)
	list = func(a []int, least int) {
		if len(a) > 0 {
			fmt.Fprintln(&table, a, ":", game.MooreNimWins(a, 2))
		}
		for x := least; x <= 9 && len(a) < 5; x++ {
			list(append(a, x), x)
		}
	}
	list(nil, 1)
	exploration{args: "- --at [1,1,1,1,1,1]", stdin: table.String(), want: []string{"count_per_bit"}, last: "0"}.check(t)
}
