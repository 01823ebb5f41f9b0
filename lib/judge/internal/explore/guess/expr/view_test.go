package expr_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/guess/guesstest"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/solve/solvetest"
)

var onTree = input.Columns{
	{Name: "t", Kind: input.Tree, Lengths: input.Range{Lo: 1, Hi: 1e5}, Group: 1},
	{Name: "v", Kind: input.Vertex, Values: input.Range{Hi: 1e5}},
	{Name: "a", Kind: input.List, Values: input.Range{Hi: 1e9}, Lengths: input.Range{Lo: 1, Hi: 1e5}, Group: 1},
}

func allViews(columns input.Columns) (views []*expr.Expr) {
	for i := range columns {
		views = append(views, expr.ViewsOf(columns, i)...)
	}
	return views
}

func valuesAt(columns input.Columns, in input.Input) map[string][]int {
	values := map[string][]int{}
	for _, e := range allViews(columns) {
		values[e.View.Name], _ = e.View.Terms(&expr.Env{Input: in})
	}
	return values
}

func TestViewsOfAWord(t *testing.T) {
	got := valuesAt(input.Columns{solvetest.Word("s", "AB")}, input.Input{input.Bytes("AAABBAB")})
	for name, want := range map[string]string{
		`count(s, "A")`: "[4]", `count(s, "AA")`: "[2]", `count(s, "BAB")`: "[1]", "mismatches(s)": "[2]", "irreducible_length(s)": "[1]",
		"runs(s)": "[3 2 1 1]", `runs(s, "B")`: "[2 1]", `places(s, "B")`: "[3 4 6]", `pieces(s, "B")`: "[3 0 1 0]",
	} {
		if fmt.Sprint(got[name]) != want {
			t.Errorf("%s: got %v, want %s", name, got[name], want)
		}
	}
	alike := solvetest.Word("s", "abc")
	alike.LettersAlike = true
	got = valuesAt(input.Columns{alike, solvetest.Word("d", "0123456789")}, input.Input{input.Bytes("abc"), input.Bytes("907")})
	if fmt.Sprint(got["digits(d)"]) != "[9 0 7]" || got[`count(s, "a")`] != nil || got["letter_values(s)"] != nil {
		t.Errorf("got %v", got)
	}
}

// byDefinition works the views of a tree out from the distances between all its vertices.
func byDefinition(parents []int, from int) map[string][]int {
	n := len(parents)
	above := make([][]int, n) // each vertex and its ancestors
	for v := range n {
		for w := v; w >= 0; w = parents[w] {
			above[v] = append(above[v], w)
		}
	}
	distance := func(v, w int) int {
		meeting := slices.IndexFunc(above[v], func(x int) bool { return slices.Contains(above[w], x) })
		return meeting + slices.Index(above[w], above[v][meeting])
	}
	want := map[string][]int{"len(t)": {n}}
	add := func(name string, value int) { want[name] = append(want[name], value) }
	for v := range n {
		var degree, size, sizeFrom, leaves, farthest int
		for w := range n {
			d := distance(v, w)
			leaves += expr.Indicator(slices.Contains(above[w], v) && !slices.Contains(parents, w))
			sizeFrom += expr.Indicator(distance(from, v)+d == distance(from, w))
			degree += expr.Indicator(d == 1)
			size, farthest = size+expr.Indicator(slices.Contains(above[w], v)), max(farthest, d)
		}
		for name, value := range map[string]int{
			"depths(t)": distance(0, v), "degrees(t)": degree, "sizes(t)": size, "leaf_counts(t)": leaves,
			"eccentricities(t)": farthest, "distances(t, v)": distance(from, v), "sizes(t, v)": sizeFrom,
		} {
			add(name, value)
		}
	}
	want["diameter(t)"], want["matching(t)"] = []int{slices.Max(want["eccentricities(t)"])}, []int{matching(parents, 1, 0)}
	return want
}

// matching tries every set of the edges above the vertices from v on.
func matching(parents []int, v, used int) int {
	if v == len(parents) {
		return 0
	}
	most := matching(parents, v+1, used)
	if ends := 1<<v | 1<<parents[v]; used&ends == 0 {
		most = max(most, 1+matching(parents, v+1, used|ends))
	}
	return most
}

func TestViewsOfATreeAgainstTheirDefinitions(t *testing.T) {
	for _, in := range solvetest.Draw(onTree, 300, 11, 9) {
		got := valuesAt(onTree, in)
		if diff := cmp.Diff(byDefinition(in[0], in[1][0]), got); diff != "" {
			t.Fatalf("at %s (-want +got):\n%s", onTree.Format(in), diff)
		}
	}
}

func TestTheGoOfEveryView(t *testing.T) {
	var trials []guesstest.Trial
	for _, columns := range []input.Columns{onTree, {solvetest.Word("s", `"\`), solvetest.Word("d", "abcdefg")}} {
		// A term that is wrong, or out of place, changes the sum of the terms times their places.
		digest := expr.Number(0)
		for _, e := range allViews(columns) {
			if e.IsList() {
				e = expr.New(expr.Sum, expr.New(expr.Multiply, e, expr.Leaf(expr.Place, 1)))
			}
			digest = expr.New(expr.Xor, expr.New(expr.Modulo, digest, expr.Number(1e6)), e)
		}
		q := input.Question{Columns: columns}
		trials = append(trials, guesstest.Trial{Question: q, Guess: expr.NewFormula(q, digest), Inputs: solvetest.Draw(columns, 30, 12, 9)})
	}
	guesstest.Run(t, trials...)
}
