package table

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/library"
)

// A field is a column as the text has it. Only all of it tells numbers from words, as 0110 may be either.
type field struct {
	label  string
	isList bool

	lists             [][]int  // or once settled, the letters of words
	grids             [][]part // the rows of each case
	hasSquareBrackets bool

	numbers   []int
	spellings []string // of the first so many cases: "" for a number as Go would print it
	words     []int32  // the cases that are no number
	quoted    int      // how many were in quotes
	padding   int      // the greatest width of a number with zeros in front
}

// add adds a case, and returns about how many numbers' room it takes.
func (f *field) add(p part) int {
	if p.rows != nil {
		const roomOfRow = 16
		var terms []int
		for _, row := range p.rows {
			if !row.isList() {
				row.terms = input.Bytes(row.spelling())
			}
			terms = append(terms, input.FromRows(row.terms)...)
		}
		f.grids, f.lists = append(f.grids, p.rows), append(f.lists, terms)
		return len(terms) + roomOfRow*len(p.rows)
	}
	if f.isList {
		f.lists, f.hasSquareBrackets = append(f.lists, p.terms), f.hasSquareBrackets || p.text == "["
		return max(len(p.terms), 1)
	}
	if p.kind == word {
		f.words = append(f.words, int32(len(f.numbers)))
	}
	if p.text != "" {
		f.spellings = append(append(f.spellings, make([]string, len(f.numbers)-len(f.spellings))...), p.text)
	}
	if p.quoted {
		f.quoted++
	}
	if p.isPadded() {
		f.padding = max(f.padding, p.digits)
	}
	f.numbers = append(f.numbers, p.value)
	return max(len(p.text), 1)
}

func (f *field) terms(i int32) []int {
	if f.lists != nil {
		return f.lists[i]
	}
	return f.numbers[i : i+1 : i+1]
}

func (f *field) spelling(i int) string {
	if i < len(f.spellings) && f.spellings[i] != "" {
		return f.spellings[i]
	} else if _, isEmptyWord := slices.BinarySearch(f.words, int32(i)); isEmptyWord {
		return ""
	}
	return strconv.Itoa(f.numbers[i])
}

func (f *field) isAllWords() bool { return !f.isList && len(f.words) == len(f.numbers) }

// isLabel reports whether the field is one name throughout.
func (f *field) isLabel() bool {
	first := ""
	if f.isAllWords() {
		first = f.spelling(0)
	}
	return isName(first) && !isFullBool(first) && len(f.spellings) == len(f.numbers) &&
		!slices.ContainsFunc(f.spellings, func(s string) bool { return s != first })
}

// isBools reports whether the field's only words are true and false.
func (f *field) isBools() bool {
	return !slices.ContainsFunc(f.words, func(i int32) bool { return vocabularyOf(f.spelling(int(i))) != bools })
}

// letters returns the different bytes of all spellings, in order.
func (f *field) letters() string {
	var isUsed [256]bool
	for i := range f.numbers {
		for _, letter := range []byte(f.spelling(i)) {
			isUsed[letter] = true
		}
	}
	var letters []byte
	for letter := range isUsed {
		if isUsed[letter] {
			letters = append(letters, byte(letter))
		}
	}
	return string(letters)
}

// hasFewDigits reports whether the numbers are many, and yet spelled with so few digits that they seem not
// to be decimal.
func (f *field) hasFewDigits() bool {
	const mostDigits, fewestValues = 5, 8 // the first 8 numbers have more digits than that
	values, digits := map[int]bool{}, map[int]bool{}
	for _, x := range f.numbers {
		if x < 0 || len(digits) > mostDigits {
			return false
		}
		values[x] = true
		for ; x > 0; x /= 10 {
			digits[x%10] = true
		}
	}
	return len(values) >= fewestValues && len(digits) <= mostDigits
}

// hasShorterThanPadded reports whether 1 stands beside 01.
func (f *field) hasShorterThanPadded() bool {
	for i := 0; f.padding > 0 && i < len(f.numbers); i++ {
		if len(f.spelling(i)) < f.padding {
			return true
		}
	}
	return false
}

func (f *field) kind() *input.Kind {
	isQuoted, isPadded := f.quoted == len(f.numbers), f.padding > 0
	switch {
	case f.grids != nil && f.grids[0][0].isList():
		return input.Grid
	case f.grids != nil:
		return input.Board
	case f.isList:
		return input.List
	case !f.isBools():
		return input.Word
	// Numbers are padded to one width, and are in quotes as the keys of JSON.
	case f.hasShorterThanPadded() || isQuoted && isPadded || (isQuoted || isPadded) && f.hasFewDigits():
		return input.Word
	}
	return input.Integer
}

// settle gives the field the terms of its column's kind. The lines are those of the cases.
func (f *field) settle(c *input.Column, lines []int32, r *reading) error {
	if c.Kind == input.Word {
		return f.settleWords(c, lines, r)
	}
	if c.Kind == input.Board {
		c.Letters = input.Text(library.Distinct(c.Cells(slices.Concat(f.lists...))))
		r.addf("The column %s is read as a grid with the letters %q.", c.Name, c.Letters)
	}
	for _, i := range f.words {
		f.numbers[i], _ = bools.value(f.spellings[i])
	}
	for i, line := range lines {
		if f.grids != nil && f.grids[i][0].isList() != (c.Kind == input.Grid) {
			return fmt.Errorf("line %d: the rows of %s are partly lists and partly words", line, c.Name)
		}
		if slices.ContainsFunc(c.Cells(f.terms(int32(i))),
			func(x int) bool { return x < -input.MaxNumber || x > input.MaxNumber }) {
			return fmt.Errorf("line %d: the position has a number beyond %s; if it is a word, put it in quotes", line,
				input.Power(input.MaxNumber))
		}
	}
	if !f.isList && (f.padding > 0 || f.quoted > 0 || f.hasFewDigits()) {
		r.addf("The column %s is read as decimal numbers, not as words.", c.Name)
	}
	return nil
}

func (f *field) settleWords(c *input.Column, lines []int32, r *reading) error {
	c.Letters = f.letters()
	for _, i := range f.words {
		text := f.spelling(int(i))
		if strings.ContainsFunc(text, func(c rune) bool { return c > unicode.MaxASCII || !unicode.IsPrint(c) }) {
			return fmt.Errorf("line %d: found %.40q in a position, but the letters of a word must be ASCII", lines[i],
				text)
		}
		// A stray word among numbers is a slip, and so are 2.5 and 1e9.
		if f.quoted < len(f.numbers) &&
			(2*len(f.words) < len(f.numbers) || isOtherNumber(text) && len(c.Letters) > len("01.e")) {
			return fmt.Errorf(
				"line %d: found %.40q in a position, expected an integer of 64 bits; if the column holds words, put them in quotes",
				lines[i], text)
		}
	}
	for i := range f.numbers {
		f.lists = append(f.lists, input.Bytes(f.spelling(i)))
	}
	r.addf("The column %s is read as words with the letters %q.", c.Name, c.Letters)
	return nil
}

// isOtherNumber reports whether a word is a number, though no int.
func isOtherNumber(text string) bool {
	_, err := strconv.ParseFloat(text, 64)
	return err == nil && strings.ContainsAny(text, "0123456789")
}
