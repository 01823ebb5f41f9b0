package tree

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"grundy/lib"
	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/guess/guesstest"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/solve/solvetest"
	"grundy/lib/judge/internal/snippet"
)

var rootedTree = input.Question{Columns: input.Columns{
	{Name: "t", Kind: input.Tree, Lengths: input.Range{Lo: 1, Hi: 1e6}},
	{Name: "v", Kind: input.Vertex, Values: input.Range{Hi: 1e6}},
}}

// recurrenceWith returns a guess that adds 1 to each child's value, and folds those. Root 0 is the column v.
func recurrenceWith(folds [2]*expr.Op, root int, hasLeaf bool) guess.Guess {
	g := newGrammar(rootedTree.Columns, nil)
	r := recurrence{root: root, folds: folds, before: g.steps[:1], leaf: none, tokens: none}
	if hasLeaf {
		r.leaf = g.operand(expr.Number(-2))
	}
	return expr.NewFormula(rootedTree, g.number(&r))
}

func TestTheGoOfEveryFold(t *testing.T) {
	var trials []guesstest.Trial
	inputs := solvetest.Draw(rootedTree.Columns, 20, 90, 9)
	for _, folds := range foldPairs {
		for _, g := range []guess.Guess{recurrenceWith(folds, 1, false), recurrenceWith(folds, 0, true)} {
			trials = append(trials, guesstest.Trial{Question: rootedTree, Guess: g, Inputs: inputs})
		}
	}
	guesstest.Run(t, trials...)
}

// timing prints how many times longer term takes than one loop over Order, on a random tree of 10^6 vertices.
const timing = `
func loop(t *Forest, _ int) int {
	f := make([]int, len(t.Order))
	for i := len(f) - 1; i > 0; i-- {
		v := t.Order[i]
		f[t.Parent[v]] ^= f[v] + 1
	}
	return f[0]
}

func main() {
	const n, runs = 1000000, 9
	g, names := NewGraph(n, n-1), rand.Perm(n)
	for v := 1; v < n; v++ {
		g.Add(names[rand.Intn(v)], names[v])
	}
	t, _ := NewForest(g, 0)
	best := []float64{1e9, 1e9}
	for i := 0; i < 2*runs; i++ {
		runtime.GC()
		began := time.Now()
		[]func(*Forest, int) int{term, loop}[i%2](t, n/2)
		best[i%2] = min(best[i%2], time.Since(began).Seconds())
	}
	fmt.Println(best[0] / best[1])
}
`

func BenchmarkPrinted(b *testing.B) {
	library, err := snippet.Load(lib.Sources, "lib")
	if err != nil {
		b.Fatal(err)
	}
	run := func(name string, g guess.Guess) {
		b.Run(name, func(b *testing.B) {
			program, err := library.Expand("main.go", []byte("package main\n"+guess.Term(rootedTree, g, 0)+timing))
			if err != nil {
				b.Fatal(err)
			}
			path := filepath.Join(b.TempDir(), "main.go")
			if err := os.WriteFile(path, program.Source, 0o600); err != nil {
				b.Fatal(err)
			}
			output, _ := exec.CommandContext(b.Context(), "go", "run", path).CombinedOutput()
			var ratio float64
			if _, err := fmt.Sscan(string(output), &ratio); err != nil {
				b.Fatalf("%s", output)
			}
			b.ReportMetric(ratio, "loops")
		})
	}
	run("xor", recurrenceWith(foldPairs[0], 1, false))
	run("xor from a vertex", recurrenceWith(foldPairs[0], 0, false))
	run("mex", recurrenceWith([2]*expr.Op{expr.Mex, expr.Mex}, 1, false))
	run("max and min", recurrenceWith([2]*expr.Op{expr.Greatest, expr.Least}, 1, false))
	for _, e := range expr.ViewsOf(rootedTree.Columns, 0) {
		name := e.View.Name
		if e.IsList() {
			e = expr.New(expr.Sum, e)
		}
		run(name, expr.NewFormula(rootedTree, e))
	}
}
