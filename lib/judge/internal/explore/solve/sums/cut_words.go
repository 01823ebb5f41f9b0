package sums

import (
	"fmt"
	"slices"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
)

// mostLetters bounds the alphabets that are cut. A board has an empty cell and at most two kinds of piece.
const mostLetters = 3

func wordCuts(columns input.Columns, i int) []*cut {
	word := columns[i]
	if len(word.Letters) < 2 || len(word.Letters) > mostLetters {
		return nil
	}
	var plain, rarer []*cut
	for _, letter := range input.Bytes(word.Letters) {
		others := slices.DeleteFunc(input.Bytes(word.Letters), func(other int) bool { return other == letter })
		runs := runsOf(word, i, letter, others[0])
		plain = append(plain, withoutEmpty(runs).byTerm(columns))
		plain = append(plain, marksOf(word, i, letter, others[0]).byPlace(columns, fmt.Sprintf("each %q in %s", letter, word.Name))...)
		rarer = append(rarer, byNeighbours(columns, i, letter, others))
		runs.of = fmt.Sprintf("the pieces of %s, empty ones too, between its letters other than %q", word.Name, letter)
		rarer = append(rarer, runs.byTermAndPlace(columns)...)
	}
	return append(plain, rarer...)
}

// runsOf reads a word as the lengths of a letter's runs, with a 0 wherever one could be and is not.
func runsOf(word input.Column, i, letter, other int) row {
	return row{
		column: i, values: input.Range{Lo: 0, Hi: word.Lengths.Hi}, most: word.Lengths.Hi + 1,
		isOfLengths: true, noun: "lengths", of: fmt.Sprintf("the runs of %q in %s", letter, word.Name),
		read: func(terms []int) []int { return termRunLengths(terms, letter) },
		write: func(lengths []int) (terms []int) {
			for _, length := range lengths {
				terms = append(append(terms, slices.Repeat([]int{letter}, length)...), other)
			}
			return terms[:len(terms)-1]
		},
		code: func(f *guess.Function) string { return fmt.Sprintf("termRunLengths(%s, %q)", f.Column(i), letter) },
	}
}

// withoutEmpty leaves the 0s out of a row of runs.
func withoutEmpty(runs row) row {
	r := runs
	r.values.Lo = 1
	r.read = func(terms []int) []int { return termNotEmpty(runs.read(terms)) }
	r.code = func(f *guess.Function) string { return "termNotEmpty(" + runs.code(f) + ")" }
	return r
}

// marksOf reads a word as a 1 for a letter and a 0 for each other.
func marksOf(word input.Column, i, letter, other int) row {
	return row{
		column: i, most: word.Lengths.Hi,
		read: func(terms []int) []int { return termLetterMarks(terms, letter) },
		write: func(marks []int) []int {
			terms := slices.Repeat([]int{other}, len(marks))
			for at, mark := range marks {
				if mark == 1 {
					terms[at] = letter
				}
			}
			return terms
		},
		code: func(f *guess.Function) string { return fmt.Sprintf("termLetterMarks(%s, %q)", f.Column(i), letter) },
	}
}

// byNeighbours makes a part of each run of a letter, whose kind is what stands on either side: a letter, or the word's end.
func byNeighbours(columns input.Columns, i, letter int, others []int) *cut {
	word := columns[i]
	own := columnsBeside(columns, integer("n", input.Range{Lo: 1, Hi: word.Lengths.Hi}))
	sides := append([]int{termNoLetter}, others...)
	say := func(side int, end string) string {
		if side == termNoLetter {
			return "the " + end
		}
		return fmt.Sprintf("%q", side)
	}
	var kinds []string
	var pairs [][2]int
	for _, before := range sides {
		for _, after := range sides {
			kinds = append(kinds, "between "+say(before, "start")+" and "+say(after, "end"))
			pairs = append(pairs, [2]int{before, after})
		}
	}
	return &cut{
		own: own, kinds: kinds,
		over: fmt.Sprintf("the lengths %s of the runs of %q in %s", own[0].Name, letter, word.Name),
		split: func(in input.Input) (parts []part) {
			for _, run := range termRunsBetween(in[i], letter) {
				kind := slices.Index(pairs, run.sides)
				parts = append(parts, newPart(kind, run.length))
			}
			return parts
		},
		build: func(parts []part, in input.Input) bool {
			if len(parts) > 1 || parts[0].args[0] > longestRow {
				return false
			}
			pair := pairs[parts[0].kind]
			terms := slices.Concat(pair[:1], slices.Repeat([]int{letter}, parts[0].args[0]), pair[1:])
			in[i] = slices.DeleteFunc(terms, func(x int) bool { return x == termNoLetter })
			return true
		},
		loop: func(f *guess.Function, add func(int, ...string) string) {
			code := func(side int) string {
				if side == termNoLetter {
					return "termNoLetter"
				}
				return fmt.Sprintf("%q", side)
			}
			run := f.Local("run")
			f.Linef("for _, %s := range termRunsBetween(%s, %q) {\nswitch %[1]s.sides {", run, f.Column(i), letter)
			for kind, pair := range pairs {
				f.Linef("case [2]int{%s, %s}:\n%s", code(pair[0]), code(pair[1]), add(kind, run+".length"))
			}
			f.Linef("}\n}")
		},
	}
}
