// Package table reads tables as programs print them and people paste them: a sequence of terms,
// or cases, each a position and its answer. A table is read rightly, or refused with the cause.
package table

import (
	"errors"
	"fmt"
	"io"
	"slices"
)

// The sizes of the largest tables.
const (
	MaxTerms = 20_000_000 // numbers in all
	MaxCases = 2_000_000  // unless they form a sequence
)

// ErrEmpty means that the input has no term.
var ErrEmpty = errors.New("the table is empty")

// A Table is a sequence, or else Cases.
type Table struct {
	Cases *Cases

	Terms   []int
	From    int  // the index of Terms[0], if Indexed
	Indexed bool // the table gave its terms' indexes
	Winners bool // the terms were words for a winner

	Reading []string // sentences on how it was read, where that is not obvious

	rowEnds   []int32
	bracketed bool   // a bracket held the terms
	nested    bool   // brackets held rows within it
	padded    bool   // a term had zeros in front
	widths    [2]int // in digits: that of all terms but the last, or -1; and that of the last
}

// Rows returns the terms by row. A row ends with its line or at a closing bracket, and is never empty.
func (t Table) Rows() [][]int {
	rows := make([][]int, len(t.rowEnds))
	start := int32(0)
	for i, end := range t.rowEnds {
		rows[i], start = t.Terms[start:end], end
	}
	return rows
}

func (t *Table) notef(format string, args ...any) {
	t.Reading = append(t.Reading, fmt.Sprintf(format, args...))
}

// Read reads a table. An error names its place. Terms come as they stand, for a caller that
// knows them to be a grid; any other calls Settle next.
func Read(r io.Reader) (Table, error) { return read(r, MaxTerms) }

func read(r io.Reader, limit int) (Table, error) {
	in, err := newLexer(r)
	if err != nil {
		return Table{}, err
	}
	p := parser{in: in, limit: limit}
	header := p.skipHeader()
	if p.looksLikeCases() {
		err = p.readCases(header)
	} else {
		err = p.readTerms()
	}
	if in.err != nil {
		return Table{}, in.err // half a table never passes for a whole one
	} else if err != nil {
		return Table{}, err
	}
	if p.words.seen != nil {
		p.notef("%s is read as a win for the player to move, and %s as a loss.", p.words.seen.win[0], p.words.seen.lose[0])
	}
	return p.Table, nil
}

type parser struct {
	Table
	in    *lexer
	limit int
	words winnerWords
}

// skipHeader passes the lines of words above the data, and returns the last of them.
func (p *parser) skipHeader() (header []token) {
	const mostLines = 5
	for range mostLines {
		lines := p.in.linesAhead()
		if len(lines) < 2 || slices.ContainsFunc(lines[0], isKind(number)) {
			break
		}
		isProse := slices.ContainsFunc(lines[0], func(t token) bool { return t.kind == word && !isWinnerWord(t.text) })
		// The N of a header is no winner, if the lines below have none.
		isInitials := !slices.ContainsFunc(lines[0], func(t token) bool { return t.kind == opening || len(t.text) > 1 })
		if !isProse && !(isInitials && slices.ContainsFunc(lines[1], isKind(number))) {
			break
		}
		header = slices.Clone(lines[0])
		p.notef("Line %d is read as a heading.", header[0].line)
		for p.in.next().kind != lineEnd {
		}
	}
	return header
}

// looksLikeCases reports whether the first lines hold positions with answers. It passes a name before a sequence, as in "g = [0 1 2]".
func (p *parser) looksLikeCases() bool {
	lines := p.in.linesAhead()
	all := slices.Concat(lines...)
	if first := slices.IndexFunc(all, isKind(separator)); first >= 0 {
		isName := first > 0 && first < len(lines[0]) && all[0].kind == word && !slices.ContainsFunc(all[:first], isKind(number))
		if !isName || slices.ContainsFunc(all[first+1:], isKind(separator)) {
			return true
		}
		for p.in.next().kind != separator {
		}
		return false
	}
	return len(lines) > 1 && isBareCase(lines[0]) && isBareCase(lines[1])
}

// isBareCase reports whether a line without a separator is a case: a list beside a number, or numbers and then a winner.
func isBareCase(line []token) bool {
	depth, lists, outside := 0, 0, 0
	for i, t := range line {
		switch {
		case t.kind == opening:
			depth++
		case t.kind == closing:
			if depth--; depth == 0 {
				lists++
			}
		case t.kind == word && (depth > 0 || i < len(line)-1):
			return false
		case t.kind != comma && depth == 0:
			outside++
		}
	}
	return lists > 0 && outside > 0 || outside > 1 && line[len(line)-1].kind == word
}

// readTerms reads integers or winners, with white space or commas between them and perhaps brackets around them.
func (p *parser) readTerms() error {
	var brackets []token // the open ones
	commaOK := false     // a term has come since the last comma or opening bracket
	for {
		t := p.in.next()
		switch t.kind {
		case number, word:
			if err := p.addTerm(t); err != nil {
				return err
			}
			commaOK = true
		case comma:
			if !commaOK {
				return t.errorf("a term is missing before this comma")
			}
			commaOK = false
		case opening:
			p.bracketed, p.nested = true, p.nested || len(brackets) > 0
			brackets, commaOK = append(brackets, t), false
		case closing:
			if len(brackets) == 0 {
				return t.errorf("this %s closes nothing", t.text)
			}
			brackets, commaOK = brackets[:len(brackets)-1], true
			p.endRow()
		case separator:
			return t.errorf("found %q, but the table began as terms alone", t.text)
		case lineEnd:
			p.endRow()
		case end:
			if len(brackets) > 0 {
				last := brackets[len(brackets)-1]
				return last.errorf("this %s is never closed", last.text)
			} else if len(p.Terms) == 0 {
				return ErrEmpty
			}
			return nil
		}
	}
}

func (p *parser) addTerm(t token) error {
	if t.kind == number {
		// Of the widths, the last term's does not count: a last row of digits may be short.
		if n := len(p.Terms); n == 0 {
			p.widths = [2]int{t.digits, t.digits}
		} else if p.widths[1] != p.widths[0] {
			p.widths[0] = -1
		}
		p.widths[1], p.padded = t.digits, p.padded || t.padded && t.value >= 10
		p.Terms = append(p.Terms, t.value)
	} else {
		words := []string{t.text}
		if letters := splitWinnerLetters(t.text); letters != nil {
			words = letters
		}
		for _, t.text = range words {
			value, err := p.words.read(t)
			if err != nil {
				return err
			}
			p.Terms = append(p.Terms, value)
		}
	}
	if p.Winners = t.kind == word; len(p.Terms) > p.limit {
		return t.errorf("the table has more than %d terms", p.limit)
	}
	return nil
}

func (p *parser) endRow() {
	if rows := len(p.rowEnds); len(p.Terms) > 0 && (rows == 0 || int(p.rowEnds[rows-1]) < len(p.Terms)) {
		p.rowEnds = append(p.rowEnds, int32(len(p.Terms)))
	}
}
