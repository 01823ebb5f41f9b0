package write

import (
	"bytes"
	"fmt"
	"go/ast"
	"regexp"
	"slices"
	"strings"

	"grundy/lib/judge/internal/snippet"
)

// Solutions keep these markers for good, so neither they nor the checksum may change.
const (
	beginMarker = "// ---- Written by explore: begin ----"
	endFormat   = "// ---- Written by explore: end, sum %s ----"
)

// markerOf returns a marker for the function with a name. Those of term do not name it.
func markerOf(marker, name string) string {
	if name == "term" {
		return marker
	}
	return strings.Replace(marker, "explore", "explore as "+name, 1)
}

// A region is the part of a solution that explore wrote, or the empty place where it will.
type region struct {
	name       string // of its function
	start, end int    // offsets, with the markers
	body       []byte // between the markers
	sum        string // of the body as it was written
}

// findRegion returns the file's region. A new one goes above the snippet block, or else at the end.
func (f *file) findRegion(name string) (region, error) {
	beginMarker := markerOf(beginMarker, name)
	endMarker := regexp.MustCompile("^" + fmt.Sprintf(markerOf(endFormat, name), `(\S+)`) + "$")
	var begin, end *ast.Comment
	place := len(f.src)
	for _, comment := range f.topComments() {
		text, at := strings.TrimSpace(comment.Text), f.offset(comment.Pos())
		switch {
		case snippet.HasBlock([]byte(text)):
			place = min(place, at)
		case text == beginMarker && begin != nil:
			return region{}, f.errorf(at,
				"the code that explore wrote begins here a second time: delete one copy, with its markers")
		case text == beginMarker:
			begin = comment
		case endMarker.MatchString(text) && (begin == nil || end != nil):
			return region{}, f.errorf(at,
				"the code that explore wrote ends here but never began: put back the line %q, or delete that code and this line",
				beginMarker)
		case endMarker.MatchString(text):
			end = comment
		}
	}
	if begin == nil {
		return region{name: name, start: place, end: place}, nil
	}
	if end == nil {
		return region{}, f.errorf(f.offset(begin.Pos()),
			"the code that explore wrote here has lost its end marker: delete that code and this line")
	}
	return region{
		name:  name,
		start: f.offset(begin.Pos()),
		end:   f.lineEnd(end.Pos()),
		body:  f.src[f.lineEnd(begin.Pos()):f.offset(end.Pos())],
		sum:   endMarker.FindStringSubmatch(strings.TrimSpace(end.Text))[1],
	}, nil
}

// holding returns the text that replaces the region of src, so that it holds body.
func (r region) holding(body, src []byte) []byte {
	text := fmt.Appendf(nil, "%s\n\n%s\n\n"+markerOf(endFormat, r.name), markerOf(beginMarker, r.name), body,
		checksum(body))
	if r.start < r.end {
		return text
	}
	above := src[:r.start]
	newlines := bytes.Count(above[len(bytes.TrimRight(above, " \t\r\n")):], []byte("\n"))
	text = slices.Concat(bytes.Repeat([]byte("\n"), max(0, 2-newlines)), text, []byte("\n"))
	if r.end < len(src) {
		text = append(text, '\n')
	}
	return text
}

// checksum digests Go text, leaving out what gofmt and sync may change. That of no text is "".
func checksum(text []byte) string {
	return snippet.Checksum(qualifier.ReplaceAll(text, []byte("$2")))
}

// qualifier matches what sync shortens: it turns game.Mex into Mex.
var qualifier = regexp.MustCompile(`\b(count|fastio|game)\.([A-Z])`)
