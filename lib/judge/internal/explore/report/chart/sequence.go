// Package chart draws tables for a terminal.
package chart

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"grundy/lib/judge/internal/cli/term"
)

// width is how many columns a line of text may fill.
const width = 100

// Start shows the first terms, under their indexes. The first is a(from).
func Start(w io.Writer, from int, terms []int) {
	const mostTerms, mostRows = 64, 2
	fmt.Fprintf(w, "Table: %s, n = %d..%d\n", term.Count(len(terms), "term"), from, from+len(terms)-1)
	terms = terms[:min(len(terms), mostTerms)]
	for row, i := 0, 0; row < mostRows && i < len(terms); row++ {
		indexes, values := "  n   ", "  a(n)"
		for ; i < len(terms); i++ {
			index, value := strconv.Itoa(from+i), strconv.Itoa(terms[i])
			cell := 1 + max(len(index), len(value))
			if len(indexes)+cell > width {
				break
			}
			indexes += fmt.Sprintf("%*s", cell, index)
			values += fmt.Sprintf("%*s", cell, value)
		}
		fmt.Fprintf(w, "%s\n%s\n", indexes, values)
	}
}

// Zeros shows the first n with a(n) = 0, what that means unless it is "", and unless base is 0, their
// digits in that base.
func Zeros(w io.Writer, from int, terms []int, base int, means string) {
	const mostShown = 24
	var decimals, digits []string
	count := 0
	for i, term := range terms {
		if term != 0 {
			continue
		}
		count++
		if count <= mostShown {
			decimals = append(decimals, strconv.Itoa(from+i))
			digits = append(digits, strconv.FormatInt(int64(from+i), max(base, 2)))
		}
	}
	label := "Zeros"
	if means != "" {
		label += " (each is " + means + ")"
	}
	if count == 0 {
		fmt.Fprintln(w, label+": none")
		return
	}
	if count > mostShown {
		decimals, digits = append(decimals, "..."), append(digits, "...")
	}
	fmt.Fprintf(w, "%s: %d of these terms\n", label, count)
	Wrap(w, "  n:", decimals)
	if base != 0 && base != 10 && count > 1 {
		Wrap(w, fmt.Sprintf("  in base %d:", base), digits)
	}
}

// Wrap writes words after a label, on as many lines as they need.
func Wrap(w io.Writer, label string, words []string) {
	line := label
	for _, word := range words {
		if len(line)+1+len(word) > width {
			fmt.Fprintln(w, line)
			line = strings.Repeat(" ", len(label))
		}
		line += " " + word
	}
	fmt.Fprintln(w, line)
}

// Runs shows the runs of equal terms that begin at the given offsets.
func Runs(w io.Writer, from int, terms, starts []int) {
	var words []string
	for _, start := range starts {
		words = append(words, fmt.Sprintf("%d from n = %d,", terms[start], from+start))
	}
	words[len(words)-1] = strings.TrimSuffix(words[len(words)-1], ",")
	Wrap(w, "Runs of one value:", words)
}
