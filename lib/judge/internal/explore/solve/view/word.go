package view

import (
	"fmt"
	"strings"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
)

// Letters returns the letters of a word that a formula may name.
func Letters(c input.Column) []byte {
	const most = 6 // where there are more, a game treats them as an alphabet
	if c.LettersAlike || len(c.Letters) > most {
		return nil
	}
	return []byte(c.Letters)
}

func ofWord(c input.Column, column int) []guess.View {
	s, letters := c.Name, Letters(c)
	text := func(in input.Input) string { return input.Text(in[column]) }
	var specs []spec
	for _, factor := range factors(letters) {
		count := spec{name: fmt.Sprintf("count(%s, %q)", s, factor), cost: 2 + len(factor), code: fmt.Sprintf("termOccurrences(%s, %q)", s, factor),
			number: func(in input.Input) int { return termOccurrences(text(in), factor) }}
		if len(factor) > 1 {
			count.means = "is at how many places that occurs, overlaps included"
		}
		specs = append(specs, count)
	}
	specs = append(specs,
		spec{name: "mismatches(" + s + ")", cost: 4, code: "termMismatches(" + s + ")", number: func(in input.Input) int { return termMismatches(text(in)) },
			means: "is how many letters of the first half differ from their mirror images: 0 for a palindrome"},
		spec{name: "irreducible_length(" + s + ")", cost: 5, code: "termIrreducible(" + s + ")", number: func(in input.Input) int { return termIrreducible(text(in)) },
			means: "is how many letters are left when pairs of equal neighbours are deleted for as long as there are any"},
		spec{name: "runs(" + s + ")", cost: 4, code: fmt.Sprintf("termRuns(%s, %q)", s, c.Letters), list: func(in input.Input) []int { return termRuns(text(in), c.Letters) },
			means: "lists the lengths of the runs of equal letters"})
	for _, letter := range letters {
		of := func(name, helper string, cost int, list func(s, letter string) []int, means string) spec {
			return spec{name: fmt.Sprintf("%s(%s, %q)", name, s, letter), cost: cost, code: fmt.Sprintf("%s(%s, %q)", helper, s, string(letter)), means: means,
				list: func(in input.Input) []int { return list(text(in), string(letter)) }}
		}
		specs = append(specs,
			of("runs", "termRuns", 4, termRuns, "lists the lengths of the runs of that letter"),
			of("places", "termPlacesOf", 4, termPlacesOf, "lists where that letter stands, counting from 0"),
			of("pieces", "termPieces", 5, termPieces, "lists the lengths of the pieces, even empty ones, into which that letter cuts the word"))
	}
	if len(letters) == 2 {
		up := c.Letters[0]
		balance := spec{name: fmt.Sprintf("balances(%s, %q)", s, up), cost: 5, code: fmt.Sprintf("termBalances(%s, %q)", s, up),
			list:  func(in input.Input) []int { return termBalances(text(in), up) },
			means: "lists, for each prefix from the empty one on, by how much that letter outnumbers the other"}.view()
		balance.IsSigned = true
		return append(viewsOf(specs), balance)
	}
	return append(viewsOf(specs), values(c, column)...)
}

// factors returns the words whose counts are views: each letter, and as many longer ones as a small alphabet allows.
func factors(letters []byte) (all []string) {
	const longest, mostOfALength = 3, 9
	for words := []string{""}; len(letters) > 0 && len(words[0]) < longest && len(words)*len(letters) <= mostOfALength; {
		var longer []string
		for _, word := range words {
			for _, letter := range letters {
				longer = append(longer, word+string(letter))
			}
		}
		all, words = append(all, longer...), longer
	}
	return all
}

// values returns the word as a list of numbers, if its letters are digits or of the alphabet.
func values(c input.Column, column int) []guess.View {
	s := spec{cost: 3}
	var zero byte
	switch {
	case c.LettersAlike:
		return nil
	case strings.Trim(c.Letters, "0123456789") == "":
		s.name, zero = "digits("+c.Name+")", '0'
	case strings.Trim(c.Letters, "abcdefghijklmnopqrstuvwxyz") == "":
		s.name, s.cost, s.means, zero = "letter_values("+c.Name+")", 5, "lists 1 for each a, 2 for each b, and so on", 'a'-1
	default:
		return nil
	}
	s.code = fmt.Sprintf("termLetterValues(%s, %q)", c.Name, zero)
	s.list = func(in input.Input) []int { return termLetterValues(input.Text(in[column]), zero) }
	return []guess.View{s.view()}
}
