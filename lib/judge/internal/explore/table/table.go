// Package table reads tables of integers, as programs print them and people paste them.
package table

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// MaxTerms is the size of the largest table.
const MaxTerms = 20_000_000

const (
	longestWord = 64      // in bytes; no term needs so many
	longestGap  = 1 << 20 // in characters; a longer one is a program that prints blanks for ever
)

// ErrEmpty means that the input has no term.
var ErrEmpty = errors.New("the table is empty")

// A Table is a list of terms, which remembers how they were set out in rows.
type Table struct {
	Terms   []int
	rowEnds []int32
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

// Numbered reports whether the table looks like rows of "n a(n)", whose first column is no term.
func (t Table) Numbered() bool {
	for i, end := range t.rowEnds {
		if int(end) != 2*i+2 || t.Terms[2*i] != t.Terms[0]+i {
			return false
		}
	}
	return len(t.rowEnds) > 3
}

// Rectangular reports whether the table looks like one of two heaps: at least 3 by 3, with rows of one length.
func (t Table) Rectangular() bool {
	for i, end := range t.rowEnds {
		if int(end) != (i+1)*int(t.rowEnds[0]) {
			return false
		}
	}
	return len(t.rowEnds) >= 3 && t.rowEnds[0] >= 3
}

// A place is where a character is, counting from 1.
type place struct{ line, column int }

func (p place) errorf(format string, args ...any) error {
	return fmt.Errorf("line %d, column %d: %s", p.line, p.column, fmt.Sprintf(format, args...))
}

type parser struct {
	Table
	limit     int
	word      []byte
	wordAt    place
	glued     bool    // the word follows a comma and a digit, with no space
	commaOK   bool    // a term has come since the last comma or opening bracket
	brackets  []place // the open ones
	sinceTerm int     // characters
}

// Read reads integers, or true and false for 1 and 0, with white space or commas
// between them and perhaps square brackets around them. An error names its place.
func Read(r io.Reader) (Table, error) { return read(r, MaxTerms) }

func read(r io.Reader, limit int) (Table, error) {
	in := bufio.NewReaderSize(r, 1<<16)
	start, err := in.Peek(2)
	if err != nil && err != io.EOF {
		return Table{}, err
	}
	if len(start) == 2 && (start[0] == 0 || start[1] == 0 || start[0] >= 0xfe && start[1] >= 0xfe) {
		return Table{}, errors.New("line 1, column 1: this is UTF-16 or binary; save the table as UTF-8")
	}
	p := parser{limit: limit}
	at, previous := place{line: 1}, rune(0)
	for {
		c, _, err := in.ReadRune()
		if err == io.EOF {
			return p.finish()
		}
		if err != nil {
			return Table{}, err
		}
		at.column++
		if err := p.take(c, at); err != nil {
			return Table{}, err
		}
		if c == '\r' || c == '\n' && previous != '\r' {
			at.line++
		}
		if c == '\r' || c == '\n' || c == byteOrderMark && at.column == 1 {
			at.column = 0
		}
		previous = c
	}
}

const byteOrderMark, controlZ = '\ufeff', '\x1a'

func isBlank(c rune) bool { return unicode.IsSpace(c) || c == byteOrderMark || c == controlZ }

// take handles one character.
func (p *parser) take(c rune, at place) error {
	if c >= '0' && c <= '9' || !isBlank(c) && c != ',' && c != '[' && c != ']' {
		if len(p.word) == 0 {
			p.wordAt = at
		}
		if p.word = utf8.AppendRune(p.word, c); len(p.word) > longestWord {
			return p.wordAt.errorf("%.20q... is too long for a term; put spaces or commas between terms", p.word)
		}
		return nil
	}
	afterWord := len(p.word) > 0
	if err := p.endWord(); err != nil {
		return err
	}
	p.glued = afterWord && c == ','
	if p.sinceTerm++; p.sinceTerm > longestGap {
		return at.errorf("over %d characters without a term", longestGap)
	}
	switch c {
	case ',':
		if !p.commaOK {
			return at.errorf("a term is missing before this comma")
		}
		p.commaOK = false
	case '[':
		p.brackets, p.commaOK = append(p.brackets, at), false
	case ']':
		if len(p.brackets) == 0 {
			return at.errorf("this ] closes nothing")
		}
		p.brackets, p.commaOK = p.brackets[:len(p.brackets)-1], true
		p.endRow()
	case '\n', '\r':
		p.endRow()
	}
	return nil
}

func (p *parser) endWord() error {
	if len(p.word) == 0 {
		return nil
	}
	term, err := strconv.Atoi(string(p.word))
	switch {
	case err == nil && p.glued && len(p.word) == 3 && p.word[0] == '0':
		return p.wordAt.errorf("%q looks like part of a number; write numbers without commas in them", p.word)
	case err == nil:
	case strings.ToLower(string(p.word)) == "true":
		term = 1
	case strings.ToLower(string(p.word)) == "false":
		term = 0
	case errors.Is(err, strconv.ErrRange):
		return p.wordAt.errorf("%q does not fit 64 bits", p.word)
	default:
		return p.wordAt.errorf("found %q, expected an integer, true or false", p.word)
	}
	if len(p.Terms) == p.limit {
		return p.wordAt.errorf("the table has more than %d terms", p.limit)
	}
	p.Terms, p.word = append(p.Terms, term), p.word[:0]
	p.commaOK, p.sinceTerm = true, 0
	return nil
}

func (p *parser) endRow() {
	if rows := len(p.rowEnds); len(p.Terms) > 0 && (rows == 0 || int(p.rowEnds[rows-1]) < len(p.Terms)) {
		p.rowEnds = append(p.rowEnds, int32(len(p.Terms)))
	}
}

func (p *parser) finish() (Table, error) {
	if err := p.endWord(); err != nil {
		return Table{}, err
	}
	if len(p.brackets) > 0 {
		return Table{}, p.brackets[len(p.brackets)-1].errorf("this [ is never closed")
	}
	if len(p.Terms) == 0 {
		return Table{}, ErrEmpty
	}
	p.endRow()
	return p.Table, nil
}
