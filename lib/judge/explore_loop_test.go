package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"grundy/lib/judge/internal/cli"
	"grundy/lib/judge/internal/tests/thorough"
)

func TestExploreWritesSeveralFunctionsByName(t *testing.T) {
	thorough.Only(t)
	t.Parallel()
	const rule = "func main() { ExploreAnswer(func(x, y int) int { return %s }) }"
	p := newWrittenProblem(t, strings.Replace(rule, "%s", "min(x, y)", 1), "func main() {}")
	exploration{args: "--write"}.check(t, p.dir)
	exploration{args: "--write --name least", want: []string{"func least(x int, y int) int is now in"}}.check(t, p.dir)
	p.save("rule.go", strings.Replace(rule, "%s", "max(x, y)", 1))
	exploration{args: "--write --name least"}.check(t, p.dir)
	for want, times := range map[string]int{"return termMin(x, y)": 1, "return leastMax(x, y)": 1, "leastMin(x, y)": 0, "// least returns": 1} {
		if got := strings.Count(p.solution(), want); got != times {
			t.Errorf("%q is there %d times:\n%s", want, got, p.solution())
		}
	}
	for _, name := range []string{"main", "len", "a b", "func", "termMin", "x(){};func y"} {
		exploration{args: "--name", status: 2, want: []string{"want a name"}}.check(t, name, p.dir)
	}
}

func TestExploreUsesAnUnconfirmedGuessOnlyIfAsked(t *testing.T) {
	const table = "0 1 0 1 0 1 0 1"
	exploration{args: "- --go", stdin: table, status: 1, want: []string{"add --unconfirmed"}, not: "func term"}.check(t)
	exploration{args: "- --go --unconfirmed --at 101", stdin: table, status: 1, last: "1",
		want: []string{"func term", "// This guess is unconfirmed"}, not: "no pattern found"}.check(t)
}

// calls returns how often a run of explore calls a brute force that adds a byte to a file each time.
func calls(t *testing.T, log string, e exploration, dir string) int64 {
	t.Helper()
	os.Remove(log)
	e.check(t, dir)
	info, err := os.Stat(log)
	if err != nil {
		t.Fatal(err)
	}
	return info.Size()
}

func TestExploreRemembersUntilSomethingChanges(t *testing.T) {
	t.Parallel()
	log, outside := filepath.Join(t.TempDir(), "calls"), filepath.Join(t.TempDir(), "step")
	rule := "var log, _ = os.OpenFile(`" + log + "`, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)\n" +
		"var more, _ = os.ReadFile(`" + outside + "`)\n" +
		"func main() { ExploreAnswer(func(x, y int) int { log.WriteString(`.`); return x + len(more)*y }) }\n"
	p := newWrittenProblem(t, rule, "func main() {}")
	const few = 100
	if n := calls(t, log, exploration{}, p.dir); n < few {
		t.Fatalf("the first run made %d calls", n)
	}
	if n := calls(t, log, exploration{args: "--go --at 7,9", last: "7", want: []string{"func term"}}, p.dir); n > few {
		t.Errorf("the second run made %d calls", n)
	}
	os.WriteFile(outside, []byte("1"), 0o600)
	exploration{args: "--at 7,9", last: "16"}.check(t, p.dir)
	p.save("rule.go", strings.Replace(rule, "x + len", "2*x + len", 1))
	exploration{args: "--at 7,9", last: "23"}.check(t, p.dir)
}

func TestExploreShowsValuesWhereItHasNoFormula(t *testing.T) {
	thorough.Only(t)
	exploration{status: 1, want: []string{"The answers, with x down, y across:", "no pattern found"}, not: "losing"}.
		check(t, exploreRule(t, "import `hash/crc32`\nfunc main() { ExploreAnswer(func(x, y int) int { return int(crc32.ChecksumIEEE([]byte{byte(x), byte(y)}) % 7) }) }"))
}

func TestHelpersUseTheRules(t *testing.T) {
	t.Parallel()
	p := newWrittenProblem(t, `import ("grundy/lib/game"; str "strings")
		const most, name = 3, "rule"
		type heap int
		func (h heap) takes() int { return min(int(h), most) }
		var spaces string
		func init() { fill() }
		func fill() { spaces = str.Repeat(" ", 2) }
		func rule(h heap, o *game.Options[heap]) { for k := 1; k <= h.takes(); k++ { o.Add(h - heap(k)) } }
		func unfinished() int { return missing }
		func main() { game.ExploreGame(rule) }`, "func main() {}")
	p.save("brute.go", `const name = "brute"
		func main() { unfinished := 7; fmt.Print(name, spaces, NewGrundySearch(rule).Grundy(heap(unfinished)), "\n") }`)
	p.save("gen.go", "const most = 1\nfunc main() { fmt.Println(heap(9).takes()) }")
	for file, want := range map[string]string{"brute.go": "brute  3\n", "gen.go": "1\n"} {
		var stdout, stderr strings.Builder
		env := &cli.Env{Program: "judge", Stdin: strings.NewReader(""), Stdout: &stdout, Stderr: &stderr}
		if status := cli.Run(t.Context(), env, commands(), []string{"run", filepath.Join(p.dir, file)}); status != 0 || stdout.String() != want {
			t.Errorf("%s: status %d, and it printed %q, %s", file, status, stdout.String(), stderr.String())
		}
	}
}
