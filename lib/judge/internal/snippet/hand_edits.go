package snippet

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
)

// checkHandEdits fails if rewriting the block would lose something typed into
// it. An edit that is also in the contestant's code or in the library is safe.
func (l *Library) checkHandEdits(s *solution) error {
	if s.block == nil || s.block.holds(s.block.pieces) {
		return nil
	}
	own := slices.Concat(s.src[s.offset(s.headerEnd()):s.block.start], s.src[s.block.end:])
	var elsewhere []string
	for _, text := range [][]byte{bytes.TrimLeft(own, "; \t"), joinDecls(raisedLine+preamble+"\n"+ownDivider+"\n", l.decls)} {
		pieces, _ := splitPieces(text, 1) // text that does not parse saves nothing
		elsewhere = append(elsewhere, sumsOf(pieces)...)
	}
	var errs []error
	for _, p := range s.block.strangers() {
		what := "a comment"
		if p.node != nil {
			what = p.title()
		}
		if !slices.Contains(elsewhere, p.sum) {
			errs = append(errs, fmt.Errorf("%s:%d: %s was edited or added inside the snippet block", s.filename, p.line, what))
		}
	}
	errs = append(errs, s.typedAmongSums(elsewhere)...)
	if len(errs) == 0 {
		return nil
	}
	const shown = 3
	if len(errs) > shown {
		errs = append(errs[:shown], fmt.Errorf("and so were %d more", len(errs)-shown))
	}
	return fmt.Errorf("%w\nTo keep an edit, move the whole declaration above the block. To discard them all, run sync --force, which saves the old file", errors.Join(errs...))
}

var (
	sumShape  = regexp.MustCompile(fmt.Sprintf(`^[\w-]{%d}$`, sumLength))
	wordShape = regexp.MustCompile(`^([A-Z]?[a-z]+|[A-Z]+|\d+)$`) // one sum in thirty has it too
)

// typedAmongSums returns an error for each line of sums that has something else on it.
//
// The sum of a piece that has left the block is known if the piece is elsewhere. If the library has
// changed that piece since, only its shape and its place tell the sum from a word of the same length.
func (s *solution) typedAmongSums(elsewhere []string) (errs []error) {
	b := s.block
	known := slices.Concat(elsewhere, sumsOf(b.pieces))
	var unknown []string
	for _, sum := range b.sums {
		if !slices.Contains(known, sum) {
			unknown = append(unknown, sum)
		}
	}
	if len(unknown) == 0 {
		return nil
	}
	edited := len(b.strangers()) // each leaves its old sum behind
	appended := edited == 0 && len(unknown) == 1 && unknown[0] == b.sums[len(b.sums)-1]
	for _, line := range b.sumLines {
		words := wordsOf(line)
		isTyped := func(word string) bool {
			likelyWord := wordShape.MatchString(word) && len(unknown) > edited
			return slices.Contains(unknown, word) && (!sumShape.MatchString(word) || likelyWord || appended || len(words) > sumsPerLine)
		}
		if at := slices.IndexFunc(words, isTyped); at >= 0 {
			errs = append(errs, s.errorf(line, "%q on this line of sums was edited or added inside the snippet block", words[at]))
		}
	}
	return errs
}
