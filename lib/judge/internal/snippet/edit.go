package snippet

import (
	"bytes"
	"go/scanner"
	"go/token"
	"slices"
)

// An edit replaces src[start:end] by text.
type edit struct {
	start, end int
	text       string
}

// apply makes the edits. They may overlap only in the white space that they cut.
func apply(src []byte, edits []edit) []byte {
	slices.SortStableFunc(edits, func(a, b edit) int { return a.start - b.start })
	var out []byte
	done := 0
	for _, e := range edits {
		out = append(append(out, src[done:max(done, e.start)]...), e.text...)
		done = max(done, e.end)
	}
	return append(out, src[done:]...)
}

// cutLines removes src[start:end], and its lines too if nothing else is on them.
func cutLines(src []byte, start, end int) edit {
	from, to := lineStart(src, start), lineEnd(src, end)
	if !isBlank(src[from:start]) || !isBlank(src[end:to]) {
		return edit{start: start, end: end}
	}
	return edit{start: from, end: min(to+1, len(src))}
}

// cutParagraph is cutLines, but of two blank lines around the cut it leaves one.
func cutParagraph(src []byte, start, end int) edit {
	e := cutLines(src, start, end)
	if e.start == 0 || src[e.start-1] != '\n' || e.end == end && end < len(src) {
		return e
	}
	above := lineStart(src, e.start-1)
	if isBlank(src[above:e.start]) && isBlank(src[e.end:lineEnd(src, e.end)]) {
		e.start = above
	}
	return e
}

// cutSemicolon removes a semicolon if it is the first token from offset on.
func cutSemicolon(src []byte, offset int) []edit {
	file := token.NewFileSet().AddFile("", -1, len(src)-offset)
	var scan scanner.Scanner
	scan.Init(file, src[offset:], nil, 0)
	pos, tok, _ := scan.Scan()
	if tok != token.SEMICOLON {
		return nil
	}
	at := offset + file.Offset(pos)
	return []edit{{start: at, end: at + 1}}
}

// lineStart returns the offset at which the line of src[offset] begins.
func lineStart(src []byte, offset int) int {
	return bytes.LastIndexByte(src[:offset], '\n') + 1
}

// lineEnd returns the offset of the first newline from offset on, or len(src).
func lineEnd(src []byte, offset int) int {
	if n := bytes.IndexByte(src[offset:], '\n'); n >= 0 {
		return offset + n
	}
	return len(src)
}

func isBlank(text []byte) bool {
	return len(bytes.TrimSpace(text)) == 0
}
