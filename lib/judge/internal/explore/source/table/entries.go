package table

import (
	"slices"
	"unicode/utf8"
)

// This file reads tables of cases. A line has one entry, or as in a printed map, several.

const quoteHint = "put a list in brackets, and a word in quotes if it is empty or has punctuation, as in [1 2 2] \"(()\" 3 : true"

func (p *parser) readCases() error {
	p.sheet, p.answers.allowsChoice = new(sheet), true
	var entry []token
	onLine := 0        // entries so far
	separated := false // an earlier line had a separator before its answer
	for t := p.in.next(); t.kind != end; t = p.in.next() {
		var err error
		switch {
		case t.kind == comma || t.kind == closing && len(entry) == 0:
		case t.kind == separator && isWholePosition(entry):
			err = p.addCase(entry, p.nextAnswer())
			entry, onLine, separated = entry[:0], onLine+1, true
		case t.kind != lineEnd && len(entry) == MaxCases:
			err = t.errorf("this position has no end")
		case t.kind != lineEnd:
			entry = append(entry, t)
		case countKind(entry, opening) == len(entry):
			entry, onLine = entry[:0], 0
		case onLine > 0:
			err = entry[0].errorf("there is more after the answer; a line holds one position, a colon and one answer")
		case separated && (len(entry) < 2 || entry[len(entry)-2].kind != separator):
			err = entry[0].errorf("this line has no colon before its answer, as those above have")
		default:
			err = p.addCase(entry[:len(entry)-1], entry[len(entry)-1])
			entry = entry[:0]
		}
		if err != nil {
			return err
		}
	}
	if len(p.sheet.answers) == 0 {
		return ErrEmpty
	}
	p.answers.settle(p.sheet.answers, false, &p.reading)
	return p.sheet.settleColumns(p.heading.names(), p.in.skipped, &p.reading)
}

// isWholePosition reports whether a separator after these tokens comes before the answer.
// After a word it may not, as in "x=1 y=2 : 0", and the end of the line decides.
func isWholePosition(entry []token) bool {
	if countKind(entry, number)+countKind(entry, closing) == 0 {
		return false
	}
	last := entry[len(entry)-1]
	return last.kind != separator && (last.kind != word || isFullBool(last.text))
}

// nextAnswer returns the next token, or the one after its label, as in "g=5".
func (p *parser) nextAnswer() token {
	answer := p.in.next()
	if answer.kind == word && p.in.peek().kind == separator {
		p.in.skipPast(separator)
		return p.in.next()
	}
	return answer
}

// A part is a number, a word or a list in a position.
type part struct {
	label string
	token        // or the bracket that opens a list
	terms []int  // of a list
	rows  []part // of a grid
}

func (p part) isList() bool { return p.kind == opening }

// parts splits the tokens of a position. Brackets make a list, unless they follow a name,
// as in g(1, 2) and dp[1][2], or hold other brackets, or are never closed, as in map[1:0.
func parts(tokens []token) ([]part, error) {
	if last := len(tokens) - 1; last >= 0 && tokens[last].kind == separator {
		tokens = tokens[:last]
	}
	var found []part
	label, afterName := "", false
	for i := 0; i < len(tokens); i++ {
		t, next := tokens[i], token{}
		if i+1 < len(tokens) {
			next = tokens[i+1]
		}
		switch {
		case t.kind == word && next.kind == separator:
			label, afterName, i = t.text, false, i+1
		case t.kind == word && isCall(t, next):
			afterName = true
		case t.kind == number || t.kind == word:
			found, label = append(found, part{label: label, token: t}), ""
		case t.text == "[" && !afterName && gridRows(tokens[i+1:]) != nil:
			grid := part{label: label, token: t, rows: gridRows(tokens[i+1:])}
			found, label, i = append(found, grid), "", i+1
			for _, row := range grid.rows {
				i += row.tokens()
			}
		case t.kind == opening:
			terms, isFlat, err := flatList(tokens[i+1:])
			if err != nil {
				return nil, err
			}
			if isFlat && !afterName {
				found, label, i = append(found, part{label: label, token: t, terms: terms}), "", i+1+len(terms)
			}
			// After dp[1], the next bracket is an index too; after f( or map[, it begins a list.
			afterName = afterName && isFlat
		case t.kind == separator:
			return nil, t.errorf("found %q in a position; %s", t.text, quoteHint)
		}
	}
	return found, nil
}

// isCall reports whether a word names what follows, as in g(1) and dp[1] but not in "abba [1 2]".
func isCall(name, next token) bool {
	return next.kind == opening && !name.quoted &&
		(next.text == "(" || next.column == name.column+utf8.RuneCountInString(name.text))
}

// flatList returns the numbers at the start of tokens, and whether a bracket closes after them.
func flatList(tokens []token) (terms []int, isFlat bool, err error) {
	length := slices.IndexFunc(tokens, func(t token) bool { return t.kind != number })
	if length < 0 {
		return nil, false, nil
	} else if tokens[length].isHuge() {
		return nil, false, tokens[length].hugeError()
	} else if tokens[length].kind != closing {
		return nil, false, nil
	}
	terms = make([]int, length)
	for i := range terms {
		terms[i] = tokens[i].value
	}
	return terms, true, nil
}

func (p *parser) addCase(position []token, answer token) error {
	answer = p.shrink(answer)
	found, err := parts(position)
	s := p.sheet
	switch {
	case err != nil:
		return err
	case len(found) == 0:
		return answer.errorf("this answer has no position before it; %s", quoteHint)
	case len(s.answers) > 0 && !slices.EqualFunc(found, s.fields, func(p part, f *field) bool { return p.isList() == f.isList && (p.rows != nil) == (f.grids != nil) }):
		return position[0].errorf("this position has other columns than that on line %d; %s", s.lines[0], quoteHint)
	case answer.kind != number && answer.kind != word:
		return answer.errorf("expected an answer: one integer, or a word")
	}
	hadWords := len(p.answers.words) > 0
	if answer.kind == word {
		answer.value, err = p.answers.read(answer)
	}
	if err != nil {
		return err
	} else if len(s.answers) > 0 && hadWords != (answer.kind == word) {
		return answer.errorf("the answers are partly numbers and partly words; see line %d", s.lines[0])
	}
	s.add(found, answer.value, position[0].line)
	if s.size > p.limit {
		return position[0].errorf("the table has more than %d numbers", p.limit)
	}
	return nil
}

// tokens returns how many a list or a word takes.
func (p part) tokens() int {
	if p.isList() {
		return len("[]") + len(p.terms)
	}
	return 1
}

// gridRows returns the lists or the words at the start of tokens, if a bracket closes after them.
func gridRows(tokens []token) (rows []part) {
	isText := false
	for len(tokens) > 0 && tokens[0].kind != closing {
		row := part{token: tokens[0]}
		if row.text == "[" {
			row.terms, _, _ = flatList(tokens[1:])
		}
		isRow := row.terms != nil || row.kind == word && !row.isHuge() || row.kind == number || row.quoted
		if !isRow || len(rows) > 0 && row.isList() != rows[0].isList() {
			return nil
		}
		isText = isText || row.kind == word || row.quoted
		rows, tokens = append(rows, row), tokens[row.tokens():]
	}
	if len(tokens) == 0 || len(rows) == 0 || !isText && !rows[0].isList() {
		return nil
	}
	return rows
}
