package expr

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/library"
)

// WordViews makes the views of one Word among some columns.
type WordViews struct {
	Columns input.Columns
	Column  int
}

// Letters returns the letters of a word that a formula may name.
func Letters(c input.Column) []string {
	const most = 6 // where there are more, a game treats them as an alphabet, but for those that its code names
	letters := library.If(len(c.Letters) > most, c.NamedLetters, c.Letters)
	if c.LettersAlike || len(letters) > most {
		return nil
	}
	return strings.Split(letters, "")
}

// call describes a helper that takes the word and some more strings.
func (w WordViews) call(name, helper, means string, more ...string) call {
	c := call{name: name, helper: helper, means: means, arguments: []string{w.Columns[w.Column].Name}}
	for _, text := range more {
		c.arguments = append(c.arguments, strconv.Quote(text))
	}
	return c
}

func (w WordViews) terms(of func(s string) []int) func(*Env) ([]int, bool) {
	return func(env *Env) ([]int, bool) { return of(input.Text(env.Input[w.Column])), true }
}

func (w WordViews) list(name string, helper func(s, letters string) []int, letters, means string) *Expr {
	return w.call(name, library.Name(helper), means, letters).
		list(w.terms(func(s string) []int { return helper(s, letters) }))
}

func (w WordViews) number(name string, helper func(s string) int, means string) *Expr {
	return w.call(name, library.Name(helper), means).number(w.terms(func(s string) []int { return []int{helper(s)} }))
}

// Runs returns the lengths of the runs of each of some letters.
func (w WordViews) Runs(letters string) *Expr {
	return w.list("runs", library.Runs, letters, "lists the lengths of the runs of one such letter")
}

// Places returns where a letter stands.
func (w WordViews) Places(letter string) *Expr {
	return w.list("places", library.PlacesOf, letter, "lists where that letter stands, counting from 0")
}

// Pieces returns the lengths of the pieces between some letters.
func (w WordViews) Pieces(letters string) *Expr {
	return w.list("pieces", library.Pieces, letters,
		"lists the lengths of the pieces between such letters, even empty ones")
}

// RunsByNeighbours returns a list of a letter's runs for each two neighbours that they may have: an end or
// another letter.
func (w WordViews) RunsByNeighbours(letter, others string) (lists []*Expr) {
	sides := append([]string{""}, strings.Split(others, "")...)
	for _, before := range sides {
		for _, after := range sides {
			lists = append(lists, w.runsBetween(before, letter, after))
		}
	}
	return lists
}

// runsBetween returns the lengths of a letter's runs that have two given neighbours.
func (w WordViews) runsBetween(before, letter, after string) *Expr {
	e := w.call("runs_between", library.Name(library.RunsBetween), "", before, letter, after).
		list(w.terms(func(s string) []int { return library.RunsBetween(s, before, letter, after) }))
	e.View.Definition = []string{
		`runs_between(s, p, c, q) lists the lengths of the runs of c between p and q; "" is an end.`,
	}
	return e
}

// LetterPlaces returns the word with each letter as its place in the alphabet.
func (w WordViews) LetterPlaces() *Expr {
	letters := w.Columns[w.Column].Letters
	return w.list("letter_places", library.LetterPlaces, letters, "lists each letter's place among those, from 0").
		within(func(scale) interval { return span(0, float64(len(letters)-1)) })
}

// Count returns how often some letters occur in a row.
func (w WordViews) Count(factor string) *Expr {
	c := w.call("count", library.Name(library.Occurrences), "", factor)
	if len(factor) > 1 {
		c.means = "is at how many places that occurs, overlaps included"
	}
	e := c.number(w.terms(func(s string) []int { return []int{library.Occurrences(s, factor)} }))
	e.View.Cost += len(factor)
	return e
}

func (w WordViews) all() (views []*Expr) {
	c := w.Columns[w.Column]
	letters := Letters(c)
	for _, factor := range factors(letters) {
		views = append(views, w.Count(factor))
	}
	allRuns := w.Runs(c.Letters)
	allRuns.View.Name = "runs(" + c.Name + ")"
	allRuns.View.Definition = []string{allRuns.View.Name + " lists the lengths of the runs of equal letters."}
	views = append(views,
		w.number("mismatches", library.Mismatches,
			"is how many letters of the first half differ from their mirror images: 0 for a palindrome"),
		w.number("irreducible_length", library.Irreducible,
			"is how many letters are left when pairs of equal neighbours are deleted for as long as there are any"),
		allRuns)
	for _, letter := range letters {
		views = append(views, w.Runs(letter), w.Places(letter), w.Pieces(letter))
	}
	if values := w.Values(); values != nil {
		views = append(views, values)
	}
	return views
}

// Values returns the word as numbers if all its letters but one are digits, or are from a to z.
// Otherwise it returns nil.
func (w WordViews) Values() *Expr {
	c := w.Columns[w.Column]
	values := func(name string, zero, last int, means string) *Expr {
		others := strings.Map(func(r rune) rune { return library.If(zero <= int(r) && int(r) <= last, -1, r) },
			c.Letters)
		if c.LettersAlike || len(others) > 1 || len(c.Letters)-len(others) <= 2 {
			return nil
		} else if others != "" {
			means += fmt.Sprintf(", and 0 for %q", others[0])
		}
		e := w.call(name, "", means).list(w.terms(func(s string) []int { return library.LetterValues(s, zero, last) }))
		e.View.Code = func(*guess.Function) string {
			return fmt.Sprintf("termLetterValues(%s, %q, %q)", c.Name, zero, last)
		}
		e.View.source = OfColumn(w.Columns, w.Column)
		return e.within(func(scale) interval { return span(0, float64(last-zero)) })
	}
	return cmp.Or(values("digits", '0', '9', "lists the digits as numbers"),
		values("letter_values", 'a'-1, 'z', "lists 1 for each a, 2 for each b and so on"))
}

// factors returns the words whose counts are views: each letter, and as many longer ones as a small alphabet allows.
func factors(letters []string) (all []string) {
	const longest, mostOfALength = 3, 9
	words := []string{""}
	for len(letters) > 0 && len(words[0]) < longest && len(words)*len(letters) <= mostOfALength {
		var longer []string
		for _, word := range words {
			for _, letter := range letters {
				longer = append(longer, word+letter)
			}
		}
		all, words = append(all, longer...), longer
	}
	return all
}
