package expr

import (
	"fmt"
	"math/rand"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"grundy/lib/judge/internal/explore/table"
)

// The names are those that the printer would choose for itself.
var columns = table.Columns{{Name: "x"}, {Name: "sort", IsList: true}, {Name: "t"}}

var (
	x, list, y = Leaf(Column, 0), Leaf(TheList, 0), Leaf(Column, 2)
	limits     = Limits{Least: []int{0, 0, 1}}
)

func number(value int) *Expr { return Leaf(Constant, value) }

// A maker makes random expressions.
type maker struct{ *rand.Rand }

func (m maker) op(kind Kind) *Op {
	for {
		if op := Operators[m.Intn(len(Operators))]; op.Kind == kind && op.largest == 0 {
			return op
		}
	}
}

func (m maker) number(depth int) *Expr {
	if depth == 0 {
		return []*Expr{x, y, New(Previous, x)}[m.Intn(3)]
	}
	a := m.number(depth - 1)
	switch m.Intn(8) {
	case 0:
		return New(m.op(Unary), a)
	case 1:
		return New(m.op(Fold), m.list(depth-1))
	case 2:
		return New([]*Op{Count, Leading}[m.Intn(2)], m.test(m.list(depth-1), depth-1))
	case 3:
		return New(At, m.list(depth-1), a)
	case 4:
		return New(m.op(Binary), a, []*Expr{a, number(m.Intn(5))}[m.Intn(2)])
	}
	return New(m.op(Binary), a, m.number(depth-1))
}

func (m maker) list(depth int) *Expr {
	if depth == 0 {
		return list
	}
	a, other := m.list(depth-1), []*Expr{m.number(depth - 1), Leaf(Place, m.Intn(2))}[m.Intn(2)]
	return []*Expr{New(m.op(Reshape), a), New(m.op(Unary), a), New(m.op(Binary), a, other), New(m.op(Binary), other, a), New(Where, m.test(a, depth-1))}[m.Intn(5)]
}

func (m maker) test(of *Expr, depth int) *Expr {
	op := []*Op{Odd, Even, Equal, Unequal, Less, AtLeast, Greater, AtMost}[m.Intn(8)]
	if op.Unary != nil {
		return New(op, of)
	}
	return New(op, of, []*Expr{m.number(depth), number(0)}[m.Intn(2)])
}

func (m maker) truth(depth int) *Expr {
	if depth == 0 {
		return m.test(m.number(2), 1)
	}
	e := New([]*Op{And, Or, Differ}[m.Intn(3)], m.truth(depth-1), m.truth(m.Intn(depth)))
	return []*Expr{e, Negate(e)}[m.Intn(2)]
}

// TestPrintedGoGivesWhatWasTested compiles random formulas as Go 1.18, and compares them with their Evaluators.
func TestPrintedGoGivesWhatWasTested(t *testing.T) {
	m := maker{rand.New(rand.NewSource(1))}
	var formulas []Formula
	for len(formulas) < 240 {
		f := Formula{Columns: columns, Limits: limits, Play: Play(len(formulas) % 2)}
		if f.Body = Choose(m.truth(0), m.number(3), m.number(2)); f.Play == Winners {
			f.Body = Choose(m.truth(0), m.truth(m.Intn(3)), []*Expr{m.truth(1), Leaf(Truth, m.Intn(2))}[m.Intn(2)])
		}
		if f.Sorted = m.Intn(2) == 0; f.Takes(100, 10) {
			formulas = append(formulas, f)
		}
	}
	ints := table.Columns{{Name: "steps"}, {Name: "k"}}
	half, isZero := New(Self, New(Divide, x, number(2)), Leaf(Column, 1)), New(Equal, x, number(0))
	for i, body := range []*Expr{Choose(isZero, Leaf(Column, 1), half), New(If, Negate(isZero), New(Next, half), x), Choose(isZero, Leaf(Truth, 1), Negate(half))} {
		formulas = append(formulas, Formula{Body: body, Columns: ints, Play: Play(i / 2), Limits: Limits{Least: []int{0, 0}}})
	}

	var program, calls strings.Builder
	var want []string
	for i, f := range formulas {
		mod := []int{0, 0, 7}[i%3]
		source, _, _ := strings.Cut(f.Go(mod), "\n}\n")
		program.WriteString(strings.Replace(source, "func term(", fmt.Sprintf("func f%d(", i), 1) + "\n}\n")
		for try := range 6 {
			p := table.Position{Ints: []int{m.Intn(40), 0, m.Intn(9)}}
			for range m.Intn(7) {
				p.List = append(p.List, m.Intn(12))
			}
			if try == 5 {
				p.Ints[0] = f.Evaluator(0).Largest() + i%2
			}
			arguments := fmt.Sprintf("%d, %#v, %d", p.Ints[0], p.List, p.Ints[2])
			if len(f.Columns) == 2 {
				p.Ints, p.List, arguments = []int{p.Ints[0], 3}, nil, fmt.Sprint(p.Ints[0], ", 3")
			}
			fmt.Fprintf(&calls, "show(%d, func() int { return f%d(%s) })\n", i, i, arguments)
			if value, err := f.Evaluator(100).At(p); err != nil {
				want = append(want, fmt.Sprint(i, " panic"))
			} else if mod != 0 {
				want = append(want, fmt.Sprint(i, termMod(value, mod)))
			} else {
				want = append(want, fmt.Sprint(i, value))
			}
		}
	}
	dir := t.TempDir()
	source := "package main\nimport (\"fmt\"; \"math\"; \"math/bits\"; \"sort\")\nvar _ = math.Sqrt\n" + program.String() + helpersOf(program.String()) +
		"func show(i int, f func() int) { defer func() { if recover() != nil { fmt.Println(i, \"panic\") } }(); fmt.Println(i, f()) }\nfunc main() {\n" + calls.String() + "}\n"
	if err := os.WriteFile(filepath.Join(dir, "main.go"), []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command("go", "run", "-gcflags=-lang=go1.18 -N -l", "main.go")
	cmd.Dir = dir
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%.3000s", err, out)
	}
	if diff := cmp.Diff(want, strings.Split(strings.TrimSpace(string(out)), "\n")); diff != "" {
		t.Errorf("(-evaluated +compiled):\n%s", diff)
	}
}

func TestAFormulaStatesWhereItIsExact(t *testing.T) {
	sum := New(Sum, list)
	for body, want := range map[*Expr]string{
		New(Distance, x, y):             "numbers up to 10^18",
		New(Multiply, x, New(Next, x)):  "numbers up to 10^9",
		sum:                             "numbers up to 10^11 and lists of up to 10^7",
		New(Odd, New(Multiply, sum, x)): "numbers up to 10^18",
		New(Odd, New(Divide, sum, y)):   "numbers up to 10^11",
	} {
		if source := (Formula{Body: body, Columns: columns, Limits: limits}); !strings.Contains(source.Go(0), want) {
			t.Errorf("no %q in\n%s", want, source.Go(0))
		}
	}
	if source := helpersOf("termAt(a, 0)"); !strings.Contains(source, "// termAt returns a[i]") {
		t.Errorf("a helper lost its comment:\n%s", source)
	}
	for _, op := range Operators {
		if f := (Formula{Body: New(op, x), Columns: columns, Limits: limits}); op.Kind == Unary && op.largest != 0 && float64(f.Evaluator(0).Largest()) > op.largest {
			t.Errorf("%s is promised beyond %v", f.Text(), op.largest)
		}
	}
}

func TestStatements(t *testing.T) {
	names := table.Columns{{Name: "n"}, {Name: "a", IsList: true}, {Name: "k"}}
	rest := New(Modulo, x, New(Next, y))
	for body, want := range map[*Expr][]string{
		New(Greater, New(Distance, x, y), number(1)):                          {"the opener loses when |n - k| <= 1"},
		New(Unequal, New(XorAll, New(Modulo, list, New(Next, y))), number(0)): {"the opener loses when xor(x % (k + 1) for x in a) = 0"},
		New(Greater, New(Count, New(Odd, list)), number(0)):                   {"the opener wins when any(x is odd for x in a)"},
		New(Less, number(2), New(Subtract, x, New(Subtract, y, x))):           {"the opener wins when n - (k - n) > 2"},
		Choose(New(Odd, y), New(Equal, rest, y), New(Or, New(Odd, rest), New(And, New(Odd, x), New(Less, x, y)))): {
			"if k is odd: the opener wins when t = k", "otherwise the opener wins when t is odd or (n is odd and n < k)", "where t = n % (k + 1)"},
	} {
		if got := (Formula{body, names, Winners, limits}).Statement(); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestCost(t *testing.T) {
	product := New(Multiply, x, y)
	if once, twice := product.Cost(), New(Add, product, product).Cost(); twice != once+Add.Cost+SharedCost {
		t.Errorf("x*y costs %d, and added to itself %d", once, twice)
	}
}

func TestACallThatLeadsNowhere(t *testing.T) {
	f := Formula{Body: New(Self, New(Modulo, x, number(5))), Columns: columns[:1], Limits: limits}
	if _, err := f.Evaluator(9).At(table.Position{Ints: []int{12}}); err != ErrNoProgress {
		t.Errorf("got %v", err)
	}
	// A step of 1 is progress, even where a float64 cannot tell.
	f.Body = Choose(New(Odd, x), New(Self, New(Previous, x)), x)
	if got, err := f.Evaluator(9).At(table.Position{Ints: []int{1e18 - 1}}); got != 1e18-2 || err != nil {
		t.Errorf("got %d, %v", got, err)
	}
	f.Body = New(Self, New(Previous, x))
	if _, err := f.Evaluator(9).At(table.Position{Ints: []int{12}}); err != ErrTooSlow {
		t.Errorf("got %v", err)
	}
}
