package expr

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

func TestTheManualExplainsEachWord(t *testing.T) {
	page, err := os.ReadFile("../../README.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, op := range Operators {
		if word, _, isCall := strings.Cut(op.Name, "("); isCall && !strings.Contains(string(page), "`"+word+"`") {
			t.Errorf("explore's README.md does not explain `%s`", word)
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
		"nim_moves": "1", "centre": "[5 5]",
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
