package pattern

import (
	"testing"

	"grundy/lib/game"
)

func TestConfirmedGuessesMustAgree(t *testing.T) {
	terms := Sequence{Terms: make([]int, 100)}
	constant := func(value int) fit { return newFit(period{Period: game.Period{Table: []int{value}, Length: 1}}, 1) }
	if found := choose(terms, []fit{constant(0), constant(0)}); len(found.Guesses) != 2 {
		t.Errorf("two that agree gave %+v", found)
	}
	if found := choose(terms, []fit{constant(0), constant(1)}); len(found.Guesses) != 0 || found.TermsWanted <= 100 {
		t.Errorf("two that disagree gave %+v", found)
	}
}
