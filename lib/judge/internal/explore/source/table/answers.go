package table

import (
	"slices"
	"strings"
	"unicode"

	"grundy/lib/judge/internal/explore/input"
)

// A vocabulary is one way to say who wins. The first of its words are those that messages use.
type vocabulary struct{ win, lose []string }

var bools = &vocabulary{win: []string{"true", "t"}, lose: []string{"false", "f"}}

// No word is in two of the vocabularies.
var vocabularies = []*vocabulary{
	bools,
	{win: []string{"win", "wins", "won", "winning"}, lose: []string{"lose", "loses", "loss", "lost", "losing"}},
	{win: []string{"W"}, lose: []string{"L"}},
	{win: []string{"N"}, lose: []string{"P"}},
	{win: []string{"First"}, lose: []string{"Second"}},
	{win: []string{"yes"}, lose: []string{"no"}},
}

func (v *vocabulary) value(text string) (value int, ok bool) {
	is := func(word string) bool { return strings.EqualFold(word, text) }
	if slices.ContainsFunc(v.win, is) {
		return 1, true
	}
	return 0, slices.ContainsFunc(v.lose, is)
}

func vocabularyOf(text string) *vocabulary {
	for _, v := range vocabularies {
		if _, ok := v.value(text); ok {
			return v
		}
	}
	return nil
}

// isFullBool reports whether a word is true or false. A t or an f may be a name.
func isFullBool(text string) bool { return len(text) > 1 && vocabularyOf(text) == bools }

func isWinnerWord(text string) bool { return vocabularyOf(text) != nil || isWinnerLetters(text) }

// isWinnerLetters reports whether a word is a row of winners, such as WWLWWL.
func isWinnerLetters(text string) bool {
	return len(text) > 1 && (strings.Trim(text, "WL") == "" || strings.Trim(text, "NP") == "")
}

// mostChoices bounds the words that answers may be. Games have two players and a draw, and seldom more outcomes.
const mostChoices = 8

// answers reads the words among the answers of one table: winners of one vocabulary, or else a choice of any few.
type answers struct {
	allowsChoice bool
	winners      *vocabulary // of the words that have one
	hasOther     bool

	sense input.Sense
	words []string // in the order met; after settle, only those of a Choice
}

// read returns the number of a word, or where no choice is allowed, 1 for a win and 0 for a loss.
func (a *answers) read(t token) (int, error) {
	number := slices.IndexFunc(a.words, func(word string) bool { return strings.EqualFold(word, t.text) })
	if number < 0 {
		if err := a.add(t); err != nil {
			return 0, err
		}
		number = len(a.words) - 1
	}
	if !a.allowsChoice {
		number, _ = a.winners.value(t.text)
	}
	return number, nil
}

func (a *answers) add(t token) error {
	v := vocabularyOf(t.text)
	if a.winners == nil {
		a.winners = v
	}
	isChoice := v == nil && a.allowsChoice && isName(t.text)
	a.words, a.hasOther = append(a.words, t.text), a.hasOther || isChoice
	switch {
	case t.isHuge():
		return t.hugeError()
	case a.hasOther && len(a.words) > mostChoices:
		return t.errorf("found %.40q, but answers may be at most %d different words", t.text, mostChoices)
	case isChoice || v != nil && v == a.winners:
		return nil
	case a.winners != nil:
		return t.errorf("found %.40q, expected an integer, %s or %s", t.text, a.winners.win[0], a.winners.lose[0])
	}
	return t.errorf(
		"found %.40q, expected an integer or a winner: true/false, win/lose, W/L, N/P, First/Second or yes/no; "+
			"a position that is a word needs a colon before its answer",
		t.text,
	)
}

func isName(text string) bool {
	return text != "" && strings.IndexFunc(text, unicode.IsLetter) == 0 && len(text) <= longestWord
}

// settle sets the sense, once all values are read, and gives winners the values 1 and 0.
func (a *answers) settle(values []int, hasNumbers bool, r *reading) {
	if a.hasOther {
		a.sense = input.Choice
		r.addf("Each answer is read as one of the words %s.", strings.Join(a.words, ", "))
		return
	} else if a.winners == nil {
		return
	}
	for i := 0; a.allowsChoice && i < len(values); i++ {
		values[i], _ = a.winners.value(a.words[values[i]])
	}
	if !hasNumbers {
		a.sense = input.Winner
	}
	a.words = nil
	r.addf("%s is read as a win for the player to move, and %s as a loss.", a.winners.win[0], a.winners.lose[0])
}
