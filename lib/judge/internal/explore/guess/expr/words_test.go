package expr

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"grundy/lib/judge/internal/explore/input"
)

func TestStatements(t *testing.T) {
	q := input.Question{Columns: append(input.Columns{unbounded[0], unbounded[1], unbounded[2]}, columns[3:]...), Sense: input.Winner}
	q.Columns[1].Sorted, q.Columns[3].Name = true, "b"
	rest := New(Modulo, x, New(Next, y))
	for body, want := range map[*Expr][]string{
		New(Greater, New(Distance, x, y), Number(1)):                           {"the opener loses when |n - k| <= 1"},
		New(Unequal, New(XorAll, New(Modulo, heaps, New(Next, y))), Number(0)): {"the opener loses when xor(x % (k + 1) for x in a) = 0"},
		New(Greater, New(Count, New(Odd, heaps)), Number(0)):                   {"the opener wins when any(x is odd for x in a)"},
		New(Equal, New(First, word), Leaf(Letter, 'a')):                        {"the opener wins when first(list) = 'a'"},
		New(Odd, New(Sum, twice)):                                              {"the opener wins when sum(twice(x)) is odd", "twice(x) lists x, x."},
		New(Odd, New(Greatest, New(gaps, heaps))): {
			"the opener wins when max(gaps(a)) is odd", "a is first sorted into rising order.", "gaps(a) lists a[1] - a[0], a[2] - a[1] and so on."},
		New(Odd, New(Count, New(Less, heaps, row))): {"the opener wins when count(x < y for x, y in zip(a, b)) is odd", "a is first sorted into rising order."},
		New(Odd, New(Count, New(Less, row, Leaf(Place, 1)))): {
			"the opener wins when count(x < i + 1 for i, x in enumerate(b)) is odd", "Places in a list count from 0."},
		Choose(New(Odd, y), New(Equal, rest, y), New(Or, New(Odd, rest), New(And, New(Odd, x), New(Less, x, y)))): {
			"if k is odd: the opener wins when s = k", "otherwise the opener wins when s is odd or (n is odd and n < k)", "where s = n % (k + 1)"},
	} {
		if diff := cmp.Diff(want, NewFormula(q, body).Statement()); diff != "" {
			t.Errorf("(-want +got):\n%s", diff)
		}
	}
}

func TestCost(t *testing.T) {
	product := New(Multiply, x, y)
	if once, twice := product.Cost(), New(Add, product, product).Cost(); twice != once+Add.Cost+SharedCost {
		t.Errorf("x*y costs %d, and added to itself %d", once, twice)
	}
	trick, plain := New(Odd, product), New(And, New(Odd, x), New(Odd, y))
	if trick.Cost() > plain.Cost() || trick.Obscurity() <= plain.Obscurity() {
		t.Errorf("a product that stands for two clauses costs %d and %d, and they %d and %d", trick.Cost(), trick.Obscurity(), plain.Cost(), plain.Obscurity())
	}
}

func TestLettersAreNoNumbers(t *testing.T) {
	for e, want := range map[*Expr]bool{
		New(Less, New(First, word), New(Last, New(Sorted, word))): true,
		New(Odd, New(Length, word)):                               true,
		New(Odd, New(First, word)):                                false,
		New(Sum, word):                                            false,
		New(Equal, New(Greatest, word), x):                        false,
	} {
		if e.MakesSense() != want {
			t.Errorf("%s: want %v", text(e), want)
		}
	}
}
