package guess

import (
	"slices"
	"testing"
)

func TestTheHelpersOfTerm(t *testing.T) {
	tree, _ := ForestOf([]int{-1, 0})
	termForestCopy(tree).Depth[1] = 9
	for claim, holds := range map[string]bool{
		"-1 is 6 modulo 7":        termReduce(-1, 7) == 6,
		"true is 1 and false 0":   termIndicator(true) == 1 && termIndicator(false) == 0,
		"a word is its bytes":     slices.Equal(termBytes("Ab"), []int{'A', 'b'}),
		"a range has its ends":    termWithin([]int{2, 5}, 2, 5),
		"and nothing beyond them": !termWithin([]int{2, 6}, 2, 5) && !termWithin([]int{5, 1}, 2, 5),
		"ABBA has only A and B":   termSpelled("ABBA", "AB"),
		"a copy is sorted":        slices.Equal(termRisingCopy([]int{2, 1}), []int{1, 2}),
		"a tree's copy is apart":  tree.Depth[1] == 1,
		"ACA does not":            !termSpelled("ACA", "AB"),
	} {
		if !holds {
			t.Errorf("it is false that %s", claim)
		}
	}
}
