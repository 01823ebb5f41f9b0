package tree

import (
	"embed"
	"fmt"
	"slices"
	"strings"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
)

//go:embed helpers.go
var helperFiles embed.FS

var helpers = guess.NewLibrary(helperFiles)

// Forest is the snippet by the name that it has in a solution, for the helpers to use.
type Forest = guess.Forest

// A recurrence gives each vertex a value from those of its children.
type recurrence struct {
	columns input.Columns
	root    int // a Vertex column, or -1 for vertex 0
	only    filter
	before  []step   // for each child's value, at that child
	folds   [2]*fold // at even and at odd depths
	after   []step
	leaf    *operand // nil if a leaf is like any vertex, its fold being 0
}

// size counts the steps. A filter is one too, and so are folds that differ by depth.
func (r *recurrence) size() int {
	return len(r.before) + len(r.after) + indicator(r.only.sign != 0) + indicator(r.folds[0] != r.folds[1])
}

// A hung is an input with its tree hung from a root.
type hung struct {
	in       input.Input
	order    []int
	children [][]int
	depths   []int
}

func hang(columns input.Columns, in input.Input, root int) *hung {
	t, _ := guess.ForestOf(in[columns.Index(input.Tree)])
	order, parents := termRooted(t, rootOf(in, root))
	h := &hung{in: in, order: order, children: make([][]int, len(order)), depths: make([]int, len(order))}
	for _, v := range order[1:] {
		parent := parents[v]
		h.children[parent] = append(h.children[parent], v)
		h.depths[v] = h.depths[parent] + 1
	}
	return h
}

// A scratch holds the memory that working out a recurrence needs.
type scratch struct{ values, below []int }

// values returns each vertex's value, which lasts until the scratch is used again.
func (r *recurrence) values(h *hung, s *scratch) []int {
	s.values = slices.Grow(s.values[:0], len(h.order))[:len(h.order)]
	for _, v := range slices.Backward(h.order) {
		if r.leaf != nil && len(h.children[v]) == 0 {
			s.values[v] = r.leaf.at(h.in, v)
			continue
		}
		s.below = s.below[:0]
		for _, c := range h.children[v] {
			if r.only.keeps(h.in, c, v) {
				s.below = append(s.below, applySteps(r.before, s.values[c], h.in, c))
			}
		}
		s.values[v] = applySteps(r.after, r.folds[h.depths[v]%2].apply(s.below), h.in, v)
	}
	return s.values
}

// takes reports whether an input is whole and not below the ranges. Otherwise a tree may be none, or a modulus 0.
func (r *recurrence) takes(in input.Input) bool {
	columns := slices.Clone(r.columns)
	for i := range columns {
		columns[i].Lengths, columns[i].Values.Hi = input.Range{Lo: 1, Hi: input.MaxLength}, input.MaxNumber
	}
	return columns.Has(in)
}

func (r *recurrence) limits() guess.Limits {
	usesNumbers := r.leaf != nil && r.leaf.column >= 0
	for _, s := range slices.Concat(r.before, r.after) {
		usesNumbers = usesNumbers || s.operand.column >= 0
	}
	if !usesNumbers {
		return guess.NoLimits
	}
	// Each vertex adds at most mostSteps+1 numbers to the size of a value, and nine of MaxNumber fit.
	longest := min(r.columns[r.columns.Index(input.Tree)].Lengths.Hi, input.MaxLength)
	limits := guess.Limits{Largest: input.MaxNumber, Longest: longest}
	for ; longest > 1; longest = (longest + 9) / 10 {
		limits.Largest /= 10
	}
	return limits
}

// rootOf returns the vertex that a column gives, or vertex 0 for the column -1.
func rootOf(in input.Input, column int) int {
	if column < 0 {
		return 0
	}
	return in[column][0]
}

// rootName is rootOf as text and as code.
func rootName(columns input.Columns, column int) string {
	if column < 0 {
		return "0"
	}
	return columns[column].Name
}

// fresh returns the first wish that is no column's name, or else the first with a prime.
func fresh(columns input.Columns, wishes ...string) string {
	for _, wish := range wishes {
		if !slices.Contains(columns.Names(), wish) {
			return wish
		}
	}
	return wishes[0] + "'"
}

func (r *recurrence) vertexName() string { return fresh(r.columns, "v", "u", "w") }

// definition states the recurrence, for a function of some name.
func (r *recurrence) definition(name string) []string {
	s, v, c := style{columns: r.columns}, r.vertexName(), fresh(r.columns, "c", "d")
	which := c + " of " + v
	if r.only.sign != 0 {
		which += " with " + s.filter(r.only, c, v)
	}
	value := func(f *fold) string {
		folded := fmt.Sprintf("%s(%s for each child %s)", f.name, s.steps(r.before, name+"("+c+")", c), which)
		return name + "(" + v + ") = " + s.steps(r.after, folded, v)
	}
	lines := []string{value(r.folds[0])}
	if r.folds[0] != r.folds[1] {
		lines = []string{lines[0] + " at an even depth", value(r.folds[1]) + " at an odd depth"}
	}
	tree := r.columns[r.columns.Index(input.Tree)].Name
	last := fmt.Sprintf("with %s rooted at %s", tree, rootName(r.columns, r.root))
	switch {
	case r.leaf != nil:
		last += fmt.Sprintf(", but %s(%s) = %s if %[2]s has no child", name, v, s.operand(*r.leaf, v))
	case r.hasExtreme():
		last += ", and 0 as the max or min of nothing"
	}
	return append(lines, last)
}

// write adds statements that work out the values, and returns the name of their list.
// It is one loop from the leaves up, in which each vertex hands its value to its parent.
func (r *recurrence) write(f *guess.Function) string {
	f.Use(helpers)
	f.Takes("O(n) time for a tree of n vertices")
	s := style{columns: r.columns, f: f}
	order, parents, values := f.Local("order"), f.Local("parents"), f.Local("f")
	i, v, p, x := f.Local("i"), f.Local("v"), f.Local("p"), f.Local("x")
	tree := r.columns[r.columns.Index(input.Tree)].Name
	if r.root < 0 {
		f.Linef("%s, %s := %s.Order, %[3]s.Parent", order, parents, tree)
	} else {
		f.Linef("%s, %s := termRooted(%s, %s)", order, parents, tree, rootName(r.columns, r.root))
	}
	f.Linef("%s := make([]int, len(%s))", values, order)

	own := values + "[" + v + "]"
	var gather, hand string
	if r.folds[0] == mex {
		waiting, waitFor, others := f.Local("waiting"), f.Local("waitFor"), f.Local("others")
		f.Linef("var %s, %s []int // the values that wait for their parents, and those parents", waiting, waitFor)
		gather = fmt.Sprintf("%s := termOthers(%s, %s)\n", others, waitFor, v) +
			fmt.Sprintf("%s = termFoldMex(%s[%s:])\n", own, waiting, others) +
			fmt.Sprintf("%s, %s = %[1]s[:%[3]s], %[2]s[:%[3]s]\n", waiting, waitFor, others)
		hand = fmt.Sprintf("%s, %s = append(%[1]s, %[3]s), append(%[2]s, %[4]s)", waiting, waitFor, x, p)
	} else {
		hand = r.folds[0].code
		if r.folds[0] != r.folds[1] {
			isOdd := f.Local("isOdd")
			f.Linef("%s := termOddDepths(%s, %s)", isOdd, order, parents)
			hand = fmt.Sprintf("if %s[%s] {\n%s\n} else {\n%s\n}", isOdd, p, r.folds[1].code, hand)
		}
		met := f.Local("hasValue")
		if r.hasExtreme() {
			f.Linef("%s := make([]bool, len(%s))", met, order)
			hand += "\nMET = true"
		}
		hand = strings.NewReplacer("X", x, "Y", values+"["+p+"]", "MET", met+"["+p+"]").Replace(hand)
	}

	f.Linef("for %s := len(%s) - 1; %[1]s >= 0; %[1]s-- {", i, order)
	f.Linef("%s := %s[%s]", v, order, i)
	if len(r.after) > 0 {
		gather += own + " = " + s.steps(r.after, own, v) + "\n"
	}
	if r.leaf != nil {
		gather += fmt.Sprintf("if %s+1 == len(%s) || %s[%[2]s[%[1]s+1]] != %[4]s { // a leaf\n", i, order, parents, v)
		gather += own + " = " + s.operand(*r.leaf, v) + "\n}\n"
	}
	condition := p + " >= 0"
	if r.only.sign != 0 {
		condition += " && " + s.filter(r.only, v, p)
	}
	f.Linef("%sif %s := %s[%s]; %s {", gather, p, parents, v, condition)
	f.Linef("%s := %s\n%s\n}\n}", x, s.steps(r.before, own, v), hand)
	return values
}

// hasExtreme reports whether it takes a max or a min.
func (r *recurrence) hasExtreme() bool {
	return slices.Contains(r.folds[:], most) || slices.Contains(r.folds[:], least)
}
