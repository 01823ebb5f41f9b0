package library

import (
	"grundy/lib/judge/internal/explore/input"
	"slices"
	"testing"
)

func TestTheHelpersOfTerm(t *testing.T) {
	tree, _ := input.ForestOf([]int{-1, 0})
	ForestCopy(tree).Depth[1] = 9
	for claim, holds := range map[string]bool{
		"-1 is 6 modulo 7":        Reduce(-1, 7) == 6,
		"true is 1 and false 0":   Indicator(true) == 1 && Indicator(false) == 0,
		"a word is its bytes":     slices.Equal(Bytes("Ab"), []int{'A', 'b'}),
		"a range has its ends":    Within([]int{2, 5}, 2, 5),
		"and nothing beyond them": !Within([]int{2, 6}, 2, 5) && !Within([]int{5, 1}, 2, 5),
		"ABBA has only A and B":   Spelled("ABBA", "AB"),
		"a tree's copy is apart":  tree.Depth[1] == 1,
		"ACA does not":            !Spelled("ACA", "AB"),
	} {
		if !holds {
			t.Errorf("it is false that %s", claim)
		}
	}
}
