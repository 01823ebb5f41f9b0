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

const (
	longestWord = 64      // in bytes; no term needs so many
	longestGap  = 1 << 20 // in characters; a longer one is a program that prints blanks for ever
	lookahead   = 2000    // tokens from which the kind of table is told
)

type kind uint8

const (
	end kind = iota
	lineEnd
	number
	word
	separator // between a position and its answer
	comma
	opening
	closing
)

// A place is where a character is, counting from 1.
type place struct{ line, column int }

func (p place) errorf(format string, args ...any) error {
	return fmt.Errorf("line %d, column %d: %s", p.line, p.column, fmt.Sprintf(format, args...))
}

type token struct {
	place
	kind   kind
	text   string // empty for a number
	value  int
	digits int
	padded bool // a number with zeros in front
}

func isKind(k kind) func(token) bool { return func(t token) bool { return t.kind == k } }

// A lexer splits a text into tokens. Every line that has a token ends with a lineEnd.
// After an error it gives only the end.
type lexer struct {
	in  *bufio.Reader
	err error

	ahead     []token
	at        place // of c
	c         rune  // the next character, or -1
	word      []byte
	lineBegun bool
	glued     bool // the last token is a comma straight after a number
	afterWord bool
	sinceTerm int // characters
}

func newLexer(r io.Reader) (*lexer, error) {
	l := &lexer{in: bufio.NewReaderSize(r, 1<<16), at: place{line: 1}}
	start, err := l.in.Peek(2)
	if err != nil && err != io.EOF {
		return nil, err
	}
	if len(start) == 2 && (start[0] == 0 || start[1] == 0 || start[0] >= 0xfe && start[1] >= 0xfe) {
		return nil, errors.New("line 1, column 1: this is UTF-16 or binary; save the table as UTF-8")
	}
	l.advance()
	return l, nil
}

const byteOrderMark, controlZ = '\ufeff', '\x1a'

// plainForms are what other keyboards and word processors type for the characters that matter.
var plainForms = map[rune]rune{'，': ',', '、': ',', '；': ';', '：': ':', '→': ':', '（': '(', '）': ')', '−': '-'}

func (l *lexer) advance() {
	previous := l.c
	c, _, err := l.in.ReadRune()
	if err != nil {
		if l.c = -1; err != io.EOF {
			l.fail(err)
		}
		return
	}
	if previous == '\n' || previous == '\r' && c != '\n' {
		l.at = place{line: l.at.line + 1}
	}
	if l.c = c; c != byteOrderMark {
		l.at.column++
	}
	if c >= utf8.RuneSelf && plainForms[c] != 0 {
		l.c = plainForms[c]
	}
	if l.sinceTerm++; l.sinceTerm > longestGap {
		l.fail(l.at.errorf("over %d characters without a term", longestGap))
	}
}

func (l *lexer) fail(err error) {
	if l.c = -1; l.err == nil {
		l.err = err
	}
}

func (l *lexer) followedBy(b byte) bool {
	next, _ := l.in.Peek(1)
	return len(next) == 1 && next[0] == b
}

func isBlank(c rune) bool {
	return unicode.IsSpace(c) || c == byteOrderMark || c == controlZ || c == '"' || c == '\'' || c == '|'
}

func (l *lexer) inWord() bool {
	c := l.c
	return '0' <= c && c <= '9' || c >= 0 && !isBlank(c) && !strings.ContainsRune(",;:=[](){}", c) && !(c == '-' && l.followedBy('>'))
}

func (l *lexer) next() token {
	if len(l.ahead) > 0 {
		t := l.ahead[0]
		l.ahead = l.ahead[1:]
		return t
	}
	return l.scan()
}

// linesAhead returns the next lines, without their ends and without consuming them. The last may be cut short.
func (l *lexer) linesAhead() (lines [][]token) {
	for len(l.ahead) < lookahead && (len(l.ahead) == 0 || l.ahead[len(l.ahead)-1].kind != end) {
		l.ahead = append(l.ahead, l.scan())
	}
	start := 0
	for i, t := range l.ahead {
		if t.kind == lineEnd {
			lines, start = append(lines, l.ahead[start:i]), i+1
		} else if t.kind != end && i == len(l.ahead)-1 {
			lines = append(lines, l.ahead[start:])
		}
	}
	return lines
}

func (l *lexer) scan() token {
	for {
		t, glued := token{place: l.at}, l.glued
		afterWord := l.afterWord
		l.glued, l.afterWord = false, false
		switch c := l.c; {
		case c < 0 || c == '\n' || c == '\r':
			if c >= 0 {
				l.advance()
			}
			if l.lineBegun && l.err == nil {
				l.lineBegun, t.kind = false, lineEnd
			} else if c >= 0 {
				continue
			}
			return t
		case !l.lineBegun && (c == '#' || c == '/' && l.followedBy('/') || strings.ContainsRune("-=:+", c) && (l.followedBy('-') || l.followedBy('='))):
			// A comment, or a line that is ruled under a heading.
			for ; l.c >= 0 && l.c != '\n' && l.c != '\r'; l.advance() {
				if c != '#' && c != '/' && unicode.IsDigit(l.c) {
					l.fail(t.errorf("found a ruled line with a number in it"))
					break
				}
			}
			continue
		case isBlank(c):
			l.advance()
			continue
		case l.inWord():
			l.lineBegun, l.afterWord = true, true
			return l.scanWord(glued)
		case c == ',' || c == ';':
			t.kind, l.glued = comma, afterWord && c == ','
		case strings.ContainsRune("[({", c):
			t.kind = opening
		case strings.ContainsRune("])}", c):
			t.kind = closing
		default:
			if t.kind = separator; c != ':' && (l.followedBy('>') || l.followedBy('=')) {
				t.text = string(c)
				l.advance()
			}
		}
		t.text += string(l.c)
		l.lineBegun = true
		l.advance()
		return t
	}
}

func (l *lexer) scanWord(glued bool) token {
	t := token{place: l.at, kind: number}
	for l.word = l.word[:0]; l.inWord(); l.advance() {
		l.word = utf8.AppendRune(l.word, l.c)
		if len(l.word) > longestWord && (len(l.word) > longestGap/2 || !strings.ContainsRune("WLNP", l.c)) {
			l.fail(t.errorf("%.20q... is too long for a term; put spaces or commas between terms", l.word))
			return token{}
		}
	}
	l.sinceTerm = 0
	var err error
	t.value, err = strconv.Atoi(string(l.word))
	t.digits, t.padded = len(l.word), len(l.word) > 1 && l.word[0] == '0'
	switch {
	case err == nil && glued && t.digits == 3 && t.padded:
		l.fail(t.errorf("%q looks like part of a number; write numbers without commas in them", l.word))
	case errors.Is(err, strconv.ErrRange):
		l.fail(t.errorf("%q does not fit 64 bits; if it is a row of digits, put spaces between them", l.word))
	case err != nil:
		t.kind, t.text = word, string(l.word)
	}
	return t
}
