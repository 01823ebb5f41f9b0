package snippet

import (
	"bytes"
	"slices"
	"strings"
)

// Strip returns a synced solution without the comments of its block, markers and sums included.
// The contestant's own code stays as it is, and so do directives to the compiler.
func (l *Library) Strip(filename string, src []byte) ([]byte, error) {
	s, err := l.readSolution(filename, src)
	if err != nil || s.block == nil {
		return src, err
	}
	var cuts []edit
	for _, group := range s.syntax.Comments {
		for _, comment := range group.List {
			if s.inBlock(comment) && !strings.HasPrefix(comment.Text, "//go:") {
				cuts = append(cuts, s.cutComment(comment.Text, s.offset(comment.Pos())))
			}
		}
	}
	// Cutting the last marker's line may take the line end after the block too.
	end := min(s.block.end+1, len(src))
	block := apply(src[:end], cuts)[lineStart(src, s.block.start):]
	if block, err = gofmt(toLF(block)); err != nil {
		return nil, err
	}
	if bytes.HasSuffix(src[:end], []byte("\r\n")) {
		block = toCRLF(block)
	}
	rest := src[end:]
	if !isBlank(rest[:lineEnd(rest, 0)]) {
		block = append(block, '\n')
	}
	return slices.Concat(src[:lineStart(src, s.block.start)], block, rest), nil
}

// cutComment removes the comment that begins at start. One between two tokens leaves the gap that it made.
func (s *solution) cutComment(text string, start int) edit {
	if strings.HasPrefix(text, "//") {
		return cutLines(s.src, start, lineEnd(s.src, start))
	}
	e := cutLines(s.src, start, start+2+bytes.Index(s.src[start+2:], []byte("*/"))+2)
	if e.start == start {
		if e.text = " "; strings.Contains(text, "\n") {
			e.text = "\n"
		}
	}
	return e
}
