package table

import (
	"slices"
	"strings"
)

// A vocabulary is one way to say who wins. The first of its words are those that messages use.
type vocabulary struct{ win, lose []string }

// No word is in two of the vocabularies.
var vocabularies = []vocabulary{
	{[]string{"true", "t"}, []string{"false", "f"}},
	{[]string{"win", "wins", "won", "winning"}, []string{"lose", "loses", "loss", "lost", "losing"}},
	{[]string{"W"}, []string{"L"}},
	{[]string{"N"}, []string{"P"}},
	{[]string{"First"}, []string{"Second"}},
	{[]string{"yes"}, []string{"no"}},
}

func (v *vocabulary) value(text string) (value int, ok bool) {
	is := func(word string) bool { return strings.EqualFold(word, text) }
	if slices.ContainsFunc(v.win, is) {
		return 1, true
	}
	return 0, slices.ContainsFunc(v.lose, is)
}

func vocabularyOf(text string) *vocabulary {
	for i := range vocabularies {
		if _, ok := vocabularies[i].value(text); ok {
			return &vocabularies[i]
		}
	}
	return nil
}

func isWinnerWord(text string) bool {
	return vocabularyOf(text) != nil || splitWinnerLetters(text) != nil
}

// splitWinnerLetters returns the letters of a word such as WWLWWL, and nil for any other.
func splitWinnerLetters(text string) []string {
	if len(text) > 1 && (strings.Trim(text, "WL") == "" || strings.Trim(text, "NP") == "") {
		return strings.Split(text, "")
	}
	return nil
}

// winnerWords reads the winners of one table, which must all be of one vocabulary.
type winnerWords struct{ seen *vocabulary }

// read returns 1 for a win and 0 for a loss.
func (w *winnerWords) read(t token) (int, error) {
	if w.seen == nil {
		w.seen = vocabularyOf(t.text)
	}
	if w.seen != nil {
		if value, ok := w.seen.value(t.text); ok {
			return value, nil
		}
		return 0, t.errorf("found %q, expected an integer, %s or %s", t.text, w.seen.win[0], w.seen.lose[0])
	}
	return 0, t.errorf("found %q, expected an integer or a winner: true/false, win/lose, W/L, N/P, First/Second or yes/no", t.text)
}
