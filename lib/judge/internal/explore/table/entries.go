package table

import (
	"cmp"
	"fmt"
	"slices"
)

// This file reads tables of cases. A line has one entry, or as in a printed map, several.

// An entryReader collects the entries of a table.
type entryReader struct {
	*parser
	cases  Cases
	lines  []int32 // of each case
	tuples bool    // every position is a list in round or curly brackets, which may be a struct
	count  int     // of numbers
}

func (p *parser) readCases(header []token) error {
	r := &entryReader{parser: p, tuples: true}
	var entry []token
	onLine := 0        // entries so far
	separated := false // an earlier line had a separator before its answer
	for t := p.in.next(); t.kind != end; t = p.in.next() {
		var err error
		switch {
		case t.kind == comma || t.kind == closing && len(entry) == 0:
		case t.kind == separator && slices.ContainsFunc(entry, endsPosition) && entry[len(entry)-1].kind != separator && !isLabel(entry):
			answer := p.in.next()
			if answer.kind == word && !isWinnerWord(answer.text) { // it may have a label
				if next := p.in.next(); next.kind == separator {
					answer = p.in.next()
				}
			}
			err = r.add(entry, answer)
			entry, onLine, separated = entry[:0], onLine+1, true
		case t.kind != lineEnd:
			if entry = append(entry, t); len(entry) > MaxCases {
				err = t.errorf("this position has no end")
			}
		case !slices.ContainsFunc(entry, func(t token) bool { return t.kind != opening }):
			entry, onLine = entry[:0], 0
		case onLine > 0:
			err = entry[0].errorf("there is more after the answer; a line holds one position, a colon and one answer")
		case separated:
			err = entry[0].errorf("this line has no colon before its answer, as those above have")
		default:
			err = r.add(entry[:len(entry)-1], entry[len(entry)-1])
			entry = entry[:0]
		}
		if err != nil {
			return err
		}
	}
	if r.cases.Len() == 0 {
		return ErrEmpty
	}
	r.name(header)
	return p.settleCases(&r.cases, r.lines)
}

func endsPosition(t token) bool { return t.kind == number || t.kind == closing }

// isLabel reports whether an entry so far ends with a name, as "x=1 y" does.
func isLabel(entry []token) bool {
	last := entry[len(entry)-1]
	_, isBool := vocabularies[0].value(last.text)
	return last.kind == word && (!isBool || len(last.text) == 1)
}

// A part is an integer or a list in a position.
type part struct {
	label  string
	values []int
	opener string // "" for an integer
}

// parts splits the tokens of a position. Brackets make a list, unless they follow a name,
// as in g(1, 2) and dp[1][2], or hold other brackets, or are never closed, as in map[1:0.
func parts(tokens []token) ([]part, error) {
	var found []part
	label, afterName := "", false
	for i := 0; i < len(tokens); i++ {
		t, next := tokens[i], token{}
		if i+1 < len(tokens) {
			next = tokens[i+1]
		}
		switch value, isBool := vocabularies[0].value(t.text); {
		case t.kind == word && next.kind == separator:
			label, i = t.text, i+1
		case t.kind == word && next.kind == opening:
			afterName = true
			continue
		case t.kind == number || t.kind == word && isBool:
			found, label = append(found, part{label: label, values: []int{t.value + value}}), ""
			continue
		case t.kind == opening:
			length := slices.IndexFunc(tokens[i+1:], func(t token) bool { return t.kind != number })
			if afterName || length < 0 || tokens[i+1+length].kind != closing {
				// After dp[1], the next bracket is an index too; after f( or map[, it begins a list.
				afterName = afterName && length >= 0 && tokens[i+1+length].kind == closing
				continue
			}
			list := part{label: label, values: make([]int, length), opener: t.text}
			for j := range list.values {
				list.values[j] = tokens[i+1+j].value
			}
			found, label, i = append(found, list), "", i+1+length
		case t.kind == closing:
			continue
		default:
			return nil, t.errorf("found %q in a position, expected an integer or a list of integers in brackets", t.text)
		}
		afterName = false
	}
	return found, nil
}

func (r *entryReader) add(position []token, answer token) error {
	found, err := parts(position)
	if err != nil {
		return err
	}
	if len(found) == 0 {
		return answer.errorf("this answer has no position before it")
	}
	var columns Columns
	var p Position
	lists := 0
	for _, part := range found {
		columns, r.count = append(columns, Column{part.label, part.opener != ""}), r.count+len(part.values)
		if part.opener == "" {
			p.Ints = append(p.Ints, part.values[0])
		} else {
			p.Ints, p.List, lists = append(p.Ints, 0), part.values, lists+1
		}
	}
	r.tuples = r.tuples && len(found) == 1 && (found[0].opener == "(" || found[0].opener == "{")
	if r.cases.Len() == 0 {
		r.cases.Columns, r.cases.Winners = columns, answer.kind == word
	}
	at := position[0]
	switch {
	case len(columns) != len(r.cases.Columns) || columns.List() != r.cases.Columns.List():
		return at.errorf("this position has other columns than that on line %d; put a list in brackets, as in [1 2 2] 3 : true", r.lines[0])
	case lists > 1 || len(columns)-lists > MaxInts:
		return at.errorf("a position may have up to %d integers and one list, in brackets", MaxInts)
	case answer.kind != number && answer.kind != word:
		return answer.errorf("expected an answer: one integer, or a winner")
	case r.count > r.limit || r.cases.Len() >= MaxCases && (len(columns) > 1 || lists > 0):
		return at.errorf("the table has more than %d cases or %d numbers", MaxCases, r.limit)
	}
	if answer.kind == word {
		if answer.value, err = r.words.read(answer); err != nil {
			return err
		}
	}
	if r.cases.Winners != (answer.kind == word) {
		return answer.errorf("the answers are partly numbers and partly words; see line %d", r.lines[0])
	}
	r.cases.Add(p, answer.value)
	r.lines = append(r.lines, int32(at.line))
	return nil
}

// name names the columns after a header such as "heaps k : answer". Lists that all have one
// length become integers if they look like structs, or if the header names each term.
func (r *entryReader) name(header []token) {
	hasAnswer := slices.IndexFunc(header, isKind(separator))
	if hasAnswer >= 0 {
		header = header[:hasAnswer]
	}
	var names []string
	for i, t := range header {
		if t.kind == word && (i+1 == len(header) || header[i+1].text != "(") {
			names = append(names, t.text)
		}
	}
	if hasAnswer < 0 && len(names) > 0 {
		names = names[:len(names)-1]
	}
	c := &r.cases
	if width := len(c.At(0).List); len(c.Columns) == 1 && 0 < width && width <= MaxInts && (r.tuples && len(names) != 1 || width > 1 && len(names) == width) &&
		!slices.ContainsFunc(c.lists, func(list []int) bool { return len(list) != width }) {
		c.Columns, c.ints, c.lists = make(Columns, width), slices.Concat(c.lists...), nil
	}
	for i := range c.Columns {
		if len(names) == len(c.Columns) {
			c.Columns[i].Name = names[i]
		}
	}
	c.Columns.Name()
}

// settleCases drops repeated cases, and makes a sequence of those in one integer that has no gaps.
func (t *Table) settleCases(all *Cases, lines []int32) error {
	order := make([]int32, all.Len())
	for i := range order {
		order[i] = int32(i)
	}
	compare := func(i, j int32) int {
		p, q := all.At(int(i)), all.At(int(j))
		return cmp.Or(cmp.Compare(len(p.List), len(q.List)), slices.Compare(p.List, q.List), slices.Compare(p.Ints, q.Ints))
	}
	slices.SortStableFunc(order, compare)
	c := &Cases{Columns: all.Columns, Winners: all.Winners}
	for k, i := range order {
		if k == 0 || compare(order[k-1], i) != 0 {
			c.Add(all.At(int(i)), all.Answers[i])
		} else if j := order[k-1]; all.Answers[j] != all.Answers[i] {
			return fmt.Errorf("line %d and line %d give the position %s different answers; does it lack a column?",
				lines[j], lines[i], all.Columns.Format(all.At(int(i))))
		}
	}
	t.Cases, t.Terms, t.rowEnds, t.Winners = c, nil, nil, c.Winners
	if first := c.ints[0]; len(c.Columns) == 1 && c.lists == nil && first >= 0 && c.ints[c.Len()-1]-first == c.Len()-1 {
		t.Cases, t.Terms, t.From, t.Indexed = nil, c.Answers, first, true
	}
	return nil
}
