package sums

import (
	"slices"
	"strings"

	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/library"
)

// mostLetters bounds the alphabets that are cut. A board has an empty cell and at most two kinds of piece.
const mostLetters = 3

func wordCuts(columns input.Columns, i int) []*cut {
	word, views := columns[i], expr.WordViews{Columns: columns, Column: i}
	if len(word.Letters) < 2 || len(word.Letters) > mostLetters {
		return nil
	}
	var plain, rarer []*cut
	for letter := range strings.SplitSeq(word.Letters, "") {
		others := strings.Replace(word.Letters, letter, "", 1)
		runs := row{columns: columns, column: i, terms: views.Runs(letter), write: func(lengths []int) []int {
			if slices.Max(lengths) > longestRow {
				return nil
			}
			var pieces []string
			for _, length := range lengths {
				pieces = append(pieces, strings.Repeat(letter, length))
			}
			return input.Bytes(strings.Join(pieces, others[:1]))
		}}
		marks := row{columns: columns, column: i, terms: expr.OfColumn(columns, i), write: func(marks []int) []int {
			return library.Each(marks, func(mark, _ int) int { return int((others[:1] + letter)[mark]) })
		}}
		plain = append(plain, runs.byTerm(input.Range{Lo: 1, Hi: word.Lengths.Hi}))
		plain = append(
			plain,
			marks.byPlace(expr.New(expr.Equal, marks.terms, expr.Leaf(expr.Letter, int(letter[0]))))...)
		runs.terms = views.Pieces(others)
		rarer = append(rarer, byNeighbours(views, letter, others))
		rarer = append(rarer, runs.byTermAndPlace(input.Range{Lo: 0, Hi: word.Lengths.Hi})...)
	}
	return append(plain, rarer...)
}

// byNeighbours makes a part of each run of a letter, whose kind is what stands on either side: a letter,
// or the word's end.
func byNeighbours(views expr.WordViews, letter, others string) *cut {
	c := &cut{
		own: columnsBeside(views.Columns, integer("n", input.Range{Lo: 1, Hi: views.Columns[views.Column].Lengths.Hi})),
	}
	sides := append([]string{""}, strings.Split(others, "")...)
	for _, runs := range views.RunsByNeighbours(letter, others) {
		c.kinds = append(c.kinds, oneKind(runs)...)
	}
	c.build = func(parts []part, in input.Input) bool {
		p := parts[0]
		if len(parts) > 1 || p.args[0] > longestRow {
			return false
		}
		in[views.Column] = input.Bytes(
			sides[p.kind/len(sides)] + strings.Repeat(letter, p.args[0]) + sides[p.kind%len(sides)])
		return true
	}
	return c
}
