package table

import (
	"slices"
	"strings"
)

// A grid holds terms as they stand in the text. A row ends with its line or at a closing bracket, and is never empty.
type grid struct {
	terms   []int
	rowEnds []int32
	lines   []int32 // of each row

	bracketed bool // a bracket held the terms
	nested    bool // brackets held rows within it
	padded    bool // a term had zeros in front
	numbers   int  // how many terms were no words
	// In digits: the width of all numbers but the last, or -1; and that of the last, as a last row of
	// digits may be short.
	commonDigits, lastDigits int
}

func (g *grid) rows() [][]int {
	rows := make([][]int, len(g.rowEnds))
	start := int32(0)
	for i, end := range g.rowEnds {
		rows[i], start = g.terms[start:end], end
	}
	return rows
}

func (g *grid) endRow(line int) {
	if rows := len(g.rowEnds); len(g.terms) > 0 && (rows == 0 || int(g.rowEnds[rows-1]) < len(g.terms)) {
		g.rowEnds, g.lines = append(g.rowEnds, int32(len(g.terms))), append(g.lines, int32(line))
	}
}

func (g *grid) addNumber(t token) {
	if g.numbers == 0 {
		g.commonDigits = t.digits
	} else if g.lastDigits != g.commonDigits {
		g.commonDigits = -1
	}
	g.lastDigits, g.padded = t.digits, g.padded || t.isPadded() && t.value >= 10
	g.terms, g.numbers = append(g.terms, t.value), g.numbers+1
}

// readTerms reads integers or words, with white space or commas between them and perhaps brackets around them.
func (p *parser) readTerms() error {
	g := &p.grid
	p.answers.allowsChoice = looksLikeChoices(slices.Concat(p.in.linesAhead()...))
	var brackets []token // the open ones
	commaOK := false     // a term has come since the last comma or opening bracket
	for {
		t := p.in.next()
		switch t.kind {
		case number, word:
			if err := p.addTerm(p.shrink(t)); err != nil {
				return err
			}
			commaOK = true
		case comma:
			if !commaOK {
				return t.errorf("a term is missing before this comma")
			}
			commaOK = false
		case opening:
			g.bracketed, g.nested = true, g.nested || len(brackets) > 0
			brackets, commaOK = append(brackets, t), false
		case closing:
			if len(brackets) == 0 {
				return t.errorf("this %s closes nothing", t.text)
			}
			brackets, commaOK = brackets[:len(brackets)-1], true
			g.endRow(t.line)
		case separator:
			return t.errorf("found %q, but the table began as terms alone", t.text)
		case lineEnd:
			g.endRow(t.line)
		case end:
			if len(brackets) > 0 {
				last := brackets[len(brackets)-1]
				return last.errorf("this %s is never closed", last.text)
			} else if len(g.terms) == 0 {
				return ErrEmpty
			}
			p.answers.settle(g.terms, g.numbers > 0, &p.reading)
			return nil
		}
	}
}

// looksLikeChoices reports whether tokens are a few words over and over, as prose is not, and not all of them winners.
func looksLikeChoices(tokens []token) bool {
	const leastRepeats = 3 // of a word, on average
	words, hasOther := map[string]bool{}, false
	for _, t := range tokens {
		if t.kind == word {
			words[t.text], hasOther = true, hasOther || !isWinnerWord(t.text)
		}
	}
	return hasOther && countKind(tokens, number) == 0 && len(words) > 1 &&
		countKind(tokens, word) >= leastRepeats*len(words)
}

func (p *parser) addTerm(t token) error {
	switch {
	case t.kind == number && p.answers.allowsChoice:
		return t.errorf("the answers are partly numbers and partly words")
	case t.kind == number:
		p.grid.addNumber(t)
	default:
		if err := p.addWords(t); err != nil {
			return err
		}
	}
	if len(p.grid.terms) > p.limit {
		return t.errorf("the table has more than %d terms", p.limit)
	}
	return nil
}

func (p *parser) addWords(t token) error {
	words := []string{t.text}
	if isWinnerLetters(t.text) {
		words = strings.Split(t.text, "")
	}
	for _, text := range words {
		t.text = text
		value, err := p.answers.read(t)
		if err != nil {
			return err
		}
		p.grid.terms = append(p.grid.terms, value)
	}
	return nil
}
