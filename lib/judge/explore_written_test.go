package main

import (
	"grundy/lib/judge/internal/tests/thorough"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// A writtenProblem is a directory with a rule.go and a main.go.
type writtenProblem struct {
	*testing.T
	dir string
}

func newWrittenProblem(t *testing.T, rule, solution string) writtenProblem {
	p := writtenProblem{T: t, dir: t.TempDir()}
	p.save("rule.go", rule)
	p.save("main.go", solution)
	return p
}

func (p writtenProblem) save(name, code string) {
	if err := os.WriteFile(filepath.Join(p.dir, name), []byte("package main\n\n"+code+"\n"), 0o600); err != nil {
		p.Fatal(err)
	}
}

func (p writtenProblem) solution() string {
	text, err := os.ReadFile(filepath.Join(p.dir, "main.go"))
	if err != nil {
		p.Fatal(err)
	}
	return string(text)
}

// refuses checks that --write ends with status 1, prints no function, and leaves main.go alone.
func (p writtenProblem) refuses(want ...string) {
	p.Helper()
	before := p.solution()
	exploration{args: "--write --go", status: 1, want: want, not: "func term"}.check(p.T, p.dir)
	if p.solution() != before {
		p.Errorf("main.go is now\n%s", p.solution())
	}
}

// filledTable has a hint whose table is filled in three steps, in an order that matters.
const filledTable = `
var table [50]int
var _ = fill(table[:])

func fill(t []int) bool { for i := range t { t[i] = i * i * i % 47 }; return true }
func scramble()         { for i := range table { table[i] = (table[i]*7 + 3) % 43 } }
func init()             { scramble() }
func init()             { scramble() }
func x(n, k int) int    { return table[n%50] }
func answer(n, k int) int { return x(n, k) + k }
func main()             { ExploreAnswer(answer, ExploreHint(x)) }`

func TestExploreWritesWhatItChecked(t *testing.T) {
	thorough.Only(t)
	for _, c := range []struct{ name, rule, solution, prints string }{
		{name: "a hint reads what is filled before main", rule: filledTable, prints: "46 [1]", solution: `
var table = []int{1}
func scramble() {}
func main() { fmt.Println(term(2, 17), table) }`},
		{name: "a hint sorts its list", prints: "true [11 1 10 1 1]", rule: `
func main()               { ExploreAnswer(answer, ExploreRange("a", 1, 1e9), ExploreHint(median)) }
func answer(a []int) bool { first := a[0]; sort.Ints(a); return first > a[len(a)/3] }
func median(a []int) int  { sort.Ints(a); return a[min(len(a)/3, len(a)-1)] }`,
			solution: `func main() { a := []int{11, 1, 10, 1, 1}; fmt.Println(term(a), a) }`},
		{name: "a hint has imports and names that clash", prints: "true false 3 4", rule: `
import (
	_ "embed"
	. "math"
	mb "math/bits"
	sl "slices"
	"unicode/utf16"
)

func termWithin(x int) int { bits := mb.OnesCount(uint(x)); return bits + mb.Len(0) }
func Sprint(x int) int     { return mb.Len(0) + x*len(utf16.Encode([]rune("a"))) }
func ones(a []int) int     { return Sprint(termWithin(sl.Max(a)&MaxInt)) + int(Abs(0)) }
func answer(a []int) bool  { return (ones(a)*ones(a)+len(a))%3 == 0 }
func main()                { ExploreAnswer(answer, ExploreHint(ones)) }`, solution: `
import (
	. "fmt"
	slices "strings"
)

const bits, ones = 3, 4

func main() { Println(term([]int{1, 2}), term([]int{1}), bits, ones+slices.Count("", "a")) }`},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			p := newWrittenProblem(t, c.rule, c.solution)
			exploration{args: "--write", want: []string{"is now in"}}.check(t, p.dir)
			run := exec.CommandContext(t.Context(), "go", "run", filepath.Join(p.dir, "main.go"))
			output, err := run.CombinedOutput()
			if err != nil || strings.TrimSpace(string(output)) != c.prints {
				t.Errorf("got %q, %v; want %s from\n%s", output, err, c.prints, p.solution())
			}
		})
	}
}

func TestExploreCopiesATreeForAHint(t *testing.T) {
	thorough.Only(t)
	t.Parallel()
	rule := exploreRule(t, `
func main()                { ExploreAnswer(answer, ExploreHint(middle)) }
func answer(t *Forest) int { return middle(t) }
func middle(t *Forest) int { sort.Ints(t.Depth); t.Parent[0] = 0; return t.Depth[len(t.Depth)*2/3] }`)
	exploration{args: "--go", want: []string{"middle(termForestCopy(t))"}}.check(t, rule)
}

func TestExploreRefusesATableThatMainFills(t *testing.T) {
	thorough.Only(t)
	t.Parallel()
	rule := strings.Replace(filledTable, "{ ExploreAnswer", "{ scramble(); ExploreAnswer", 1)
	newWrittenProblem(t, rule, "func main() {}").refuses("at 1 1, where the answer is", "do that in func init")
}

func TestExploreDoesNotBreakASolution(t *testing.T) {
	thorough.Only(t)
	t.Parallel()
	const rule = "func main() { ExploreAnswer(func(n int) int { return n % 3 }) }"
	p := newWrittenProblem(t, rule, "func main() { _ = -term(1) }")
	exploration{args: "--write"}.check(t, p.dir)
	p.save("rule.go", "func main() { ExploreAnswer(func(n int) bool { return n%3 == 0 }) }")
	p.refuses("would not compile with this term", "main.go:3")
}

func TestExploreNamesAnOldTerm(t *testing.T) {
	thorough.Only(t)
	t.Parallel()
	p := newWrittenProblem(t, "func main() { fmt.Println("+strings.Repeat("0, 1, ", 50)+") }", "func main() {}")
	exploration{args: "--write", not: "other rules"}.check(t, p.dir)
	p.save("rule.go", "func main() { fmt.Println(5, 91, 17) }")
	p.refuses("main.go still has the term of other rules")
}
