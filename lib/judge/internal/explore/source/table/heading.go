package table

import (
	"slices"
	"strings"
)

// A heading is the last line of words above the data.
type heading struct {
	tokens []token
	// fields is how many columns it names with commas between them, if the first row has as many commas.
	// Otherwise it is 0.
	fields int
}

// skipHeading passes the lines of words above the data.
func (p *parser) skipHeading() {
	const mostLines = 5 // more are the prose of something that is no table
	for range mostLines {
		lines := p.in.linesAhead()
		if len(lines) < 2 || !isHeading(lines[0], lines[1:]) {
			return
		}
		p.heading = heading{tokens: slices.Clone(lines[0])}
		if commas := countKind(lines[0], comma); commas > 0 && commas == countKind(lines[1], comma) {
			p.heading.fields = 1 + countKind(lines[0][:len(lines[0])-1], comma) // one at the end begins no field
		}
		p.reading.addf("Line %d is read as a heading.", lines[0][0].line)
		p.in.skipPast(lineEnd)
	}
}

func countKind(tokens []token, k kind) (count int) {
	for _, t := range tokens {
		if t.kind == k {
			count++
		}
	}
	return count
}

func isHeading(line []token, below [][]token) bool {
	if slices.ContainsFunc(line, isKind(number)) || isOtherNumber(line[0].text) || isLikeThose(line, below) {
		return false
	}
	isProse := slices.ContainsFunc(line, func(t token) bool { return t.kind == word && !isWinnerWord(t.text) })
	// Neither word of "n : wins" is a winner, above numbers, or where the words would be a position unlike those below.
	standsOut := countKind(slices.Concat(below[:min(len(below), 2)]...), number) > 0 || hasWordPosition(line)
	return isProse || standsOut && !slices.ContainsFunc(line, isKind(opening))
}

// hasWordPosition reports whether a line has a word before its separator that is no bool.
func hasWordPosition(line []token) bool {
	position := line[:max(slices.IndexFunc(line, isKind(separator)), 0)]
	return slices.ContainsFunc(position, func(t token) bool { return t.kind == word && !isFullBool(t.text) })
}

// isLikeThose reports whether a line of words is data: the lines below have its answers, and the letters
// of its position.
func isLikeThose(line []token, below [][]token) bool {
	var letters strings.Builder
	seen := map[string]bool{}
	for _, other := range below {
		position, answers := cutAnswers(other)
		for _, t := range position {
			letters.WriteString(t.spelling())
		}
		for _, t := range answers {
			seen[t.text] = true
		}
	}
	position, answers := cutAnswers(line)
	isForeign := func(t token) bool { return t.kind == word && strings.Trim(t.text, letters.String()) != "" }
	isNew := func(t token) bool { return t.kind == word && !seen[t.text] }
	isNameless := len(position) > 0 &&
		!slices.ContainsFunc(position, func(t token) bool { return t.kind == word && isName(t.text) })
	return isNameless ||
		countKind(answers, word) > 0 && !slices.ContainsFunc(answers, isNew) &&
			!slices.ContainsFunc(position, isForeign)
}

// cutAnswers splits a line at its last separator. One that has none is all answers.
func cutAnswers(line []token) (position, answers []token) {
	for i, t := range slices.Backward(line) {
		if t.kind == separator {
			return line[:i], line[i+1:]
		}
	}
	return nil, line
}

// names returns the names of the position's columns, from a heading such as "heaps k : answer" or "x y value".
func (h heading) names() (names []string) {
	tokens := h.tokens
	at := slices.IndexFunc(tokens, isKind(separator))
	if at >= 0 {
		tokens = tokens[:at]
	}
	for i, t := range tokens {
		if t.kind == word && (i+1 == len(tokens) || tokens[i+1].text != "(") {
			names = append(names, t.text)
		}
	}
	if at < 0 && len(names) > 0 {
		return names[:len(names)-1]
	}
	return names
}
