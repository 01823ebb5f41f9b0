package expr

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"grundy/lib/judge/internal/explore/input"
)

func TestTheManualExplainsEachWord(t *testing.T) {
	page, err := os.ReadFile("../../../../explore.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, op := range Operators {
		if word, _, isCall := strings.Cut(op.Name, "("); isCall && !strings.Contains(string(page), "`"+word+"`") {
			t.Errorf("explore.md does not explain `%s`", word)
		}
	}
}

func TestEachOperatorOnAList(t *testing.T) {
	a := []int{5, 0, 5, 5, 1, 6}
	want := map[string]string{
		"len": "6", "sum": "22", "xor": "2", "min": "0", "max": "6", "gcd": "1", "first": "5", "last": "6", "last_but_one": "1",
		"middle": "5", "alternating_sum": "0", "mex": "2", "place_of_min": "1",
		"inversions": "4", "xor_rank": "3", "sorted": "[0 1 5 5 5 6]", "descending": "[6 5 5 5 1 0]", "reversed": "[6 1 5 5 0 5]",
		"gaps": "[-5 5 0 -4 5]", "gaps_from_0": "[5 -5 5 0 -4 5]", "even_places": "[5 5 1]", "odd_places": "[0 5 6]", "every_other_from_the_end": "[6 5 0]",
		"all_but_first": "[0 5 5 1 6]", "all_but_last": "[5 0 5 5 1]", "unpaired": "[0 1 5 6]", "distinct": "[0 1 5 6]", "multiplicities": "[1 1 3 1]",
		"prefix_sums": "[5 5 10 15 16 22]", "count_per_bit": "[4 1 4]",
		"centre": "[5 5]", "place_of_max": "5", "or": "7",
	}
	for _, op := range Operators {
		got := ""
		if op.Fold != nil {
			got = fmt.Sprint(op.Fold(nil), op.Fold(a))[2:]
		} else if op.Reshape != nil {
			op.Reshape(nil)
			got = fmt.Sprint(op.Reshape(a))
		}
		if name := strings.TrimSuffix(op.Name, "(a)"); got != want[name] {
			t.Errorf("%s: got %s, want %s", name, got, want[name])
		}
	}
}

func TestEveryOperatorHasItsCost(t *testing.T) {
	for _, op := range Operators {
		if _, ok := costs[op.Name]; !ok {
			t.Errorf("costs lacks %s", op.Name)
		}
	}
}

func TestEachOperatorThatOnlySolversUse(t *testing.T) {
	a, b, k := Variable(0), Variable(1), Variable(2)
	a.isList, b.isList = true, true
	env := &Env{Input: input.Input{{5, 0, 5, 1}, {5, 2, 1, 1}, {3}}}
	for e, want := range map[*Expr]string{
		New(Take, a, k): "[5 0 5]", New(Drop, a, k): "[1]", New(Take, a, Number(-1)): "[]", New(Drop, a, Number(9)): "[]",
		New(Windows, a, k): "[10 6 6 1 0]", New(SumsBefore, a): "[0 5 5 10 11]", New(SumsFrom, a): "[11 6 6 1 0]",
		New(EveryOtherBefore, a): "[0 5 0 10 1]", New(EveryOtherFrom, a): "[10 1 5 1 0]", New(CountsUpTo, a): "[2 2 2 2 4]",
		New(Common, a, b): "[1 5]", New(Without, a, b): "[0]", New(SortedBy, a, b): "[5 1 0 5]",
		New(RunningExtremes[0], b): "[5 5 5 5]", New(RunningExtremes[1], a): "[5 0 0 0]",
		New(RunningExtremes[2], a): "[5 5 5 1]", New(RunningExtremes[3], a): "[0 0 1 1]",
		New(PrimeExponents, Number(8*9*49*11)): "[3 2 2 1]", New(PrimeExponents, Number(1)): "[]",
	} {
		if got := fmt.Sprint(e.Terms(env)); got != want {
			t.Errorf("%s: got %s, want %s", e.Op.Name, got, want)
		}
	}
}
