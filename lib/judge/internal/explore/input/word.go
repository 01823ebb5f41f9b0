package input

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Word is the kind of a string. Its terms are its bytes.
var Word = &Kind{
	Go: Go{Type: "string", Terms: "termBytes(%s)", Length: "len(%s)", Copy: "%s", FromTerms: `
letters := make([]byte, len(terms))
for i := range letters {
	letters[i] = byte(terms[i])
}
return string(letters)`},
	rangeOf: func(c Column) (string, string) {
		words := fmt.Sprintf("%s has only the letters %q", c.Name, c.Letters)
		return words, fmt.Sprintf("!termSpelled(%s, %q)", c.Name, c.Letters)
	},
	Name: "string", HasLength: true, spareNames: []string{"s", "t"},
	format: formatWord, parse: parseWord, outside: outsideWord, draw: drawWord,
	choices: func(c Column, size Size, _ []int) []int { return Bytes(c.firstLetters(size)) },
	count: func(c Column, size Size) float64 {
		return math.Pow(float64(len(c.firstLetters(size))), float64(size.Length))
	},
}

// firstLetters returns the letters of the small words of a size. A large alphabet gives only so many, as all words
// of a few letters show more than a few words of all letters.
func (c Column) firstLetters(size Size) string {
	const small = 3 // the empty cell and two kinds of piece, which all matter
	if len(c.Letters) <= small {
		return c.Letters
	}
	return c.Letters[:min(size.Width, len(c.Letters))]
}

// Bytes returns the terms of a word.
func Bytes(word string) []int {
	terms := make([]int, len(word))
	for i := range terms {
		terms[i] = int(word[i])
	}
	return terms
}

// Text returns the word with these terms.
func Text(terms []int) string {
	word := make([]byte, len(terms))
	for i, letter := range terms {
		word[i] = byte(letter)
	}
	return string(word)
}

// formatWord quotes a word only if it could not be read back as it is.
func formatWord(terms []int) string {
	word := Text(terms)
	quoted := strconv.Quote(word)
	if word == "" || strings.ContainsAny(word, separators) || len(quoted) > len(word)+len(`""`) {
		return quoted
	}
	return word
}

func parseWord(text string, _ func(string) (int, error)) ([]int, string, error) {
	if quoted, err := strconv.QuotedPrefix(text); err == nil && text[0] == '"' {
		word, err := strconv.Unquote(quoted)
		return Bytes(word), text[len(quoted):], err
	}
	word, rest := cutToken(text, separators)
	if word == "" {
		return nil, "", errShape
	}
	return Bytes(word), rest, nil
}

func outsideWord(c Column, terms []int) string {
	if slices.ContainsFunc(terms,
		func(letter int) bool { return letter < 0 || strings.IndexByte(c.Letters, byte(letter)) < 0 }) {
		return "has a letter that is not one of " + strconv.Quote(c.Letters)
	}
	return ""
}

// wordStyles turn random letters into the words that games single out, or that statements promise.
var wordStyles = []func(d *Drawer, terms, letters []int){
	func(d *Drawer, terms, _ []int) { // long runs
		mean := 2 + d.Random.Intn(1+len(terms)/2)
		for i := 1; i < len(terms); i++ {
			if d.Random.Intn(mean) > 0 {
				terms[i] = terms[i-1]
			}
		}
	},
	func(d *Drawer, terms, letters []int) { // mostly one letter
		common, others := letters[d.Random.Intn(len(letters))], 1+d.Random.Intn(4)
		for i := range terms {
			if d.Random.Intn(len(terms)) >= others {
				terms[i] = common
			}
		}
	},
	func(d *Drawer, terms, _ []int) { // a short period, broken about once
		period := 2 + d.Random.Intn(2)
		for i := period; i < len(terms); i++ {
			if d.Random.Intn(len(terms)) > 0 {
				terms[i] = terms[i-period]
			}
		}
	},
	func(d *Drawer, terms, letters []int) { // balanced, as brackets are
		depth := 0
		for i := range terms {
			if depth == 0 || depth < len(terms)-i && d.Random.Intn(2) == 0 {
				terms[i], depth = letters[0], depth+1
			} else {
				terms[i], depth = letters[len(letters)-1], depth-1
			}
		}
	},
	func(_ *Drawer, terms, _ []int) { mirror(terms) },
}

func drawWord(d *Drawer, c Column, size Size) []int {
	letters := Bytes(c.Letters)
	// Of a large alphabet, a short word would seldom have a letter twice.
	used := slices.Clone(letters)
	d.shuffle(used)
	if len(used) > 2 && d.Random.Intn(4) > 0 {
		used = used[:2+d.Random.Intn(min(len(used)-1, 1+size.Length/2, max(size.Width-1, 1)))]
	}
	terms := make([]int, size.Length)
	for i := range terms {
		terms[i] = used[d.Random.Intn(len(used))]
	}
	// Half of the words stay as they are.
	if style := d.Random.Intn(2 * len(wordStyles)); style < len(wordStyles) {
		wordStyles[style](d, terms, letters)
	}
	return terms
}
