package automaton

import (
	"slices"
	"strings"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
)

// A feature is that a word starts with, ends with or contains a piece, as the machine reads it.
type feature struct {
	verb  string
	piece string // a byte for each symbol
}

const starts, ends, contains = "starts with", "ends with", "contains"

// step returns how much of the piece is matched after one more symbol, or -1 once it cannot be.
func (f feature) step(matched, symbol int) int {
	if matched < 0 || matched == len(f.piece) && f.verb != ends {
		return matched
	}
	for read := f.piece[:matched] + string([]byte{byte(symbol)}); ; read = read[1:] {
		if strings.HasPrefix(f.piece, read) {
			return len(read)
		} else if f.verb == starts {
			return -1
		}
	}
}

// describe states a machine as some features of which a word has at least one, or returns "".
func (m *machine) describe() string {
	var answers []int
	for _, e := range m.answers {
		if e.isKnown && !slices.Contains(answers, e.answer) {
			answers = append(answers, e.answer)
		}
	}
	if !m.isWord() || len(m.first) > 1 || len(answers) != 2 {
		return ""
	}
	slices.Sort(answers)
	for _, pair := range [][2]int{{answers[1], answers[0]}, {answers[0], answers[1]}} {
		var clauses []string
		for _, f := range m.features(pair[0], pair[1]) {
			verb, piece := f.verb, input.Bytes(f.piece)
			if m.isBackwards {
				verb, piece = map[string]string{starts: ends, ends: starts, contains: contains}[verb], termBackwards(piece)
			}
			clauses = append(clauses, verb+" "+m.spelling(piece))
		}
		if len(clauses) > 0 {
			return guess.VerdictWhen(m.Question, pair[0], pair[1], m.Columns[m.column].Name+" "+strings.Join(clauses, " or "))
		}
	}
	return ""
}

// features returns the shortest features that each give an answer and together cover it, or nil.
func (m *machine) features(answer, other int) (chosen []feature) {
	const longestPiece, mostFeatures = 4, 4 // beyond these, the table of states reads better
	pieces := []string{""}
	for i := 0; len(pieces[i]) < longestPiece; i++ {
		for symbol := range m.size() {
			piece := pieces[i] + string([]byte{byte(symbol)})
			pieces = append(pieces, piece)
			for _, verb := range []string{contains, starts, ends} {
				f := feature{verb: verb, piece: piece}
				if len(chosen) <= mostFeatures && !m.hasWord(other, &f, nil) && m.hasWord(answer, &f, chosen) {
					chosen = append(chosen, f)
				}
			}
		}
	}
	if len(chosen) > mostFeatures || m.hasWord(answer, nil, chosen) {
		return nil
	}
	return chosen
}

// hasWord reports whether some word that is long enough gets an answer, has the wanted feature if there is one, and has none of the others.
func (m *machine) hasWord(answer int, wanted *feature, unwanted []feature) bool {
	features := slices.Clone(unwanted)
	if wanted != nil {
		features = append(features, *wanted)
	}
	type place struct {
		state, length int
		matched       [8]int // by feature, of which there are fewer
	}
	shortest := min(m.Columns[m.column].Lengths.Lo, mostLength)
	queue := []place{{state: m.first[0]}}
	isSeen := map[place]bool{queue[0]: true}
	for ; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		suits := at.length == shortest && m.answers[at.state] == entry{answer: answer, isKnown: true}
		for i, f := range features {
			suits = suits && (at.matched[i] == len(f.piece)) == (i == len(unwanted))
		}
		if suits {
			return true
		}
		for symbol, state := range m.next[at.state] {
			next := place{state: state, length: min(at.length+1, shortest)}
			for i, f := range features {
				next.matched[i] = f.step(at.matched[i], symbol)
			}
			if !isSeen[next] {
				isSeen[next], queue = true, append(queue, next)
			}
		}
	}
	return false
}
