package table

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	longestQuote = 1 << 12 // in bytes; no brute force answers for a longer word
	longestGap   = 1 << 20 // in characters; a longer one is a program that prints blanks for ever
	lookahead    = 2000    // tokens from which the kind of table is told
)

// A lexer splits a text into tokens. Every line that has a token ends with a lineEnd.
// After an error it gives only the end.
type lexer struct {
	in  *bufio.Reader
	err error

	skipped map[rune]place // the first comment or ruled line with a letter or a digit in it, by its first character

	ahead     []token
	at        place // of c
	c         rune  // the next character, or -1
	word      []byte
	lineBegun bool
	glued     bool // the last token is a comma straight after a number
	afterWord bool
	inQuotes  bool // that are only blanks
	sinceTerm int  // characters
}

func newLexer(r io.Reader) (*lexer, error) {
	l := &lexer{in: bufio.NewReaderSize(r, 1<<16), at: place{line: 1}, skipped: map[rune]place{}}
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
	if err == io.EOF || l.err != nil {
		l.c = -1
		return
	} else if err != nil {
		l.fail(err)
		return
	}
	if previous == '\n' || previous == '\r' && c != '\n' {
		l.at = place{line: l.at.line + 1}
	}
	if c != byteOrderMark {
		l.at.column++
	}
	if c >= utf8.RuneSelf && plainForms[c] != 0 {
		c = plainForms[c]
	}
	l.c = c
	l.sinceTerm++
	if l.sinceTerm > longestGap {
		l.fail(l.at.errorf("over %d characters without a term", longestGap))
	}
}

func (l *lexer) fail(err error) {
	l.c = -1
	if l.err == nil {
		l.err = err
	}
}

func (l *lexer) followedBy(b byte) bool {
	next, _ := l.in.Peek(1)
	return len(next) == 1 && next[0] == b
}

func isBlank(c rune) bool {
	return unicode.IsSpace(c) || c == byteOrderMark || c == controlZ || c == '"' || c == '\'' || c == '`' || c == '|'
}

const punctuation = ",;:=[](){}"

func (l *lexer) atLineEnd() bool { return l.c < 0 || l.c == '\n' || l.c == '\r' }

func (l *lexer) inWord() bool {
	c := l.c
	return '0' <= c && c <= '9' ||
		c >= 0 && !isBlank(c) && !strings.ContainsRune(punctuation, c) && !(c == '-' && l.followedBy('>'))
}

func (l *lexer) next() token {
	if len(l.ahead) > 0 {
		t := l.ahead[0]
		l.ahead = l.ahead[1:]
		return t
	}
	return l.scan()
}

func (l *lexer) peek() token {
	if len(l.ahead) == 0 {
		l.ahead = append(l.ahead, l.scan())
	}
	return l.ahead[0]
}

// skipPast consumes tokens, up to and with the next of a kind.
func (l *lexer) skipPast(k kind) {
	for {
		t := l.next()
		if t.kind == k || t.kind == end {
			return
		}
	}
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
	glued, afterWord := l.glued, l.afterWord
	l.glued, l.afterWord = false, false
	for {
		t := token{place: l.at}
		switch {
		case l.atLineEnd() && l.lineBegun && l.err == nil:
			l.lineBegun, l.inQuotes, t.kind = false, false, lineEnd
			return t
		case l.c < 0:
			return t
		case l.c == '"' || l.c == '\'':
			t, isWord := l.scanQuote()
			if isWord {
				return t
			}
		case !l.lineBegun && l.atSkippedLine():
			l.skipLine()
		case isBlank(l.c):
			l.advance()
		case l.inWord():
			return l.scanWord(glued)
		default:
			return l.scanPunctuation(afterWord)
		}
		glued, afterWord = false, false
	}
}

// atSkippedLine reports whether a comment begins here, a line that is ruled under a heading, or a spreadsheet's empty row.
func (l *lexer) atSkippedLine() bool {
	if l.c == ',' || l.c == ';' {
		ahead, _ := l.in.Peek(longestWord)
		rest := bytes.TrimLeft(ahead, ",; \t")
		return len(rest) == 0 && len(ahead) < longestWord || len(rest) > 0 && (rest[0] == '\n' || rest[0] == '\r')
	}
	isRuled := strings.ContainsRune("-=:+", l.c) && (l.followedBy('-') || l.followedBy('='))
	return isRuled || l.c == '#' || l.c == '/' && l.followedBy('/')
}

func (l *lexer) skipLine() {
	start, first := l.at, l.c
	for ; !l.atLineEnd(); l.advance() {
		if first != '#' && first != '/' && unicode.IsDigit(l.c) {
			l.fail(start.errorf("found a ruled line with a number in it; if it begins with a word, put that in quotes"))
		}
		if _, isKnown := l.skipped[first]; !isKnown && unicode.In(l.c, unicode.Letter, unicode.Digit) {
			l.skipped[first] = start
		}
	}
}

func (l *lexer) scanPunctuation(afterWord bool) token {
	t := token{place: l.at, kind: separator, text: string(l.c)}
	switch c := l.c; {
	case c == ',' || c == ';':
		t.kind, l.glued = comma, afterWord && c == ','
	case strings.ContainsRune("[({", c):
		t.kind = opening
	case strings.ContainsRune("])}", c):
		t.kind = closing
	case c != ':' && (l.followedBy('>') || l.followedBy('=')):
		l.advance()
		t.text += string(l.c)
	}
	l.lineBegun = true
	l.advance()
	return t
}

func (l *lexer) scanWord(glued bool) token {
	start := l.at
	for l.word = l.word[:0]; l.inWord(); l.advance() {
		l.word = utf8.AppendRune(l.word, l.c)
		if len(l.word) > longestGap/2 {
			l.fail(token{place: start, text: string(l.word)}.hugeError())
		}
	}
	t := l.wordToken(start)
	l.afterWord = true
	if glued && t.isPadded() && t.digits == len("000") {
		l.fail(t.errorf("%q looks like part of a number; write numbers without commas in them", l.word))
	}
	return t
}

// wordToken returns the number or the word that l.word spells.
func (l *lexer) wordToken(start place) token {
	l.lineBegun, l.sinceTerm = true, 0
	value, err := strconv.Atoi(string(l.word))
	if err != nil {
		return token{place: start, kind: word, text: string(l.word)}
	}
	t := token{place: start, kind: number, value: value, digits: len(l.word)}
	if l.word[0] == '+' || len(l.word) > 1 && (l.word[0] == '0' || l.word[0] == '-' && l.word[1] == '0') {
		t.text = string(l.word)
	}
	return t
}

// scanQuote passes a quote, and returns the word that it opens, if any. Quotes around several numbers or a list are only blanks.
func (l *lexer) scanQuote() (t token, ok bool) {
	start, quote := l.at, byte(l.c)
	ahead, _ := l.in.Peek(longestQuote)
	inside, _, isClosed := bytes.Cut(ahead, []byte{quote})
	isWord := isClosed && !l.inQuotes &&
		!bytes.ContainsFunc(inside,
			func(c rune) bool { return c == ',' || c > unicode.MaxASCII || isBlank(c) && c != '|' }) &&
		!(bytes.ContainsAny(inside, punctuation) && bytes.ContainsAny(inside, "0123456789"))
	if !isWord {
		l.inQuotes = !l.inQuotes
		l.advance()
		return token{}, false
	}
	l.word = append(l.word[:0], bytes.ReplaceAll(inside, []byte(`\\`), []byte(`\`))...)
	for range len(inside) + len(`""`) {
		l.advance()
	}
	t = l.wordToken(start)
	t.quoted = true
	return t, true
}
