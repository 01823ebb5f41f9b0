package table

import (
	"io"
	"slices"
)

// A parser reads a text either into a sheet of cases, or into a grid of terms whose layout is not settled yet.
type parser struct {
	in        *lexer
	limit     int  // on the numbers in all
	mod       int  // the user's modulus, or 0
	hasShrunk bool // a number beyond 64 bits was read modulo it
	heading   heading
	answers   answers
	reading   reading

	sheet *sheet // nil for terms
	grid  grid
}

func parse(r io.Reader, limit, mod int) (*parser, error) {
	in, err := newLexer(r)
	if err != nil {
		return nil, err
	}
	p := &parser{in: in, limit: limit, mod: mod}
	p.skipHeading()
	p.skipName()
	if looksLikeCases(in.linesAhead()) {
		err = p.readCases()
	} else {
		err = p.readTerms()
	}
	if in.err != nil {
		return nil, in.err // half a table never passes for a whole one
	}
	return p, err
}

// skipName passes a name before a sequence, as in "g = [0 1 2]".
func (p *parser) skipName() {
	lines := p.in.linesAhead()
	all := slices.Concat(lines...)
	at := slices.IndexFunc(all, isKind(separator))
	if at > 0 && at < len(lines[0]) && all[0].kind == word && !slices.ContainsFunc(all[:at], isKind(number)) &&
		!slices.ContainsFunc(all[at+1:], isKind(separator)) {
		p.in.skipPast(separator)
	}
}

// looksLikeCases reports whether the first lines hold positions with answers.
func looksLikeCases(lines [][]token) bool {
	return slices.ContainsFunc(slices.Concat(lines...), isKind(separator)) ||
		len(lines) > 1 && isBareCase(lines[0]) && isBareCase(lines[1])
}

// isBareCase reports whether a line without a separator is a case: a list beside a number, or numbers and then a word.
func isBareCase(line []token) bool {
	depth, lists, outside := 0, 0, 0
	for i, t := range line {
		switch {
		case t.kind == opening:
			depth++
		case t.kind == closing:
			depth--
			if depth == 0 {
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
