package suite

import (
	"fmt"
	"strings"
	"time"

	"grundy/lib/judge/internal/cli/term"
	"grundy/lib/judge/internal/judging/grade"
)

const (
	verdictWidth = 5
	maxNameWidth = 44
	indent       = "     "
)

// rows prints results in aligned rows, whose names are known in advance, with details under those that failed.
type rows struct {
	screen    *term.Screen
	nameWidth int
}

// newRows returns rows wide enough for names.
func newRows(screen *term.Screen, names ...string) *rows {
	t := &rows{screen: screen}
	for _, name := range names {
		t.nameWidth = max(t.nameWidth, min(term.Width(name), maxNameWidth))
	}
	return t
}

// Row prints a result's verdict, a name, its time and memory, and then its reason.
func (t *rows) Row(name string, r grade.Result) {
	var cells []string
	if r.Ran {
		cells = append(cells, timeCell(r.Time), memoryCell(r.Memory))
	}
	t.Cells(r.Verdict, name, append(cells, r.Reason)...)
}

// Cells prints a verdict, a name and other cells.
func (t *rows) Cells(verdict grade.Verdict, name string, cells ...string) {
	color := term.Yellow
	switch {
	case verdict.Passes():
		color = term.Green
	case verdict.Blames():
		color = term.Red
	}
	rest := term.Pad(term.Escape(name), t.nameWidth) + "  " + strings.Join(cells, "  ")
	t.screen.Printf("%s%s\n", t.screen.Paint(color, term.Pad(string(verdict), verdictWidth)), strings.TrimRight(rest, " "))
}

// Note prints a line under a row.
func (t *rows) Note(text string) {
	t.screen.Printf("%s%s\n", indent, text)
}

// Details prints a result's details under its row.
func (t *rows) Details(details []grade.Detail) {
	for _, detail := range details {
		margin := ""
		if detail.Title != "" {
			t.Note(t.screen.Paint(term.Faint, term.Escape(detail.Title)+":"))
			margin = "  "
		}
		for _, line := range detail.Lines {
			t.Note(margin + line)
		}
	}
}

// timeCell returns a running time as a cell.
func timeCell(d time.Duration) string {
	return fmt.Sprintf("%5d ms", d.Round(time.Millisecond).Milliseconds())
}

// memoryCell returns a peak of memory as a cell.
func memoryCell(bytes int64) string {
	if bytes == 0 {
		return "     ? MiB"
	}
	return fmt.Sprintf("%6.1f MiB", float64(bytes)/(1<<20))
}

// A tally counts verdicts.
type tally struct {
	Total, Passed int
	others        []grade.Verdict // in the order first seen
	counts        map[grade.Verdict]int
}

// Add counts one verdict.
func (t *tally) Add(verdict grade.Verdict) {
	if t.Total++; verdict.Passes() {
		t.Passed++
		return
	}
	if t.counts == nil {
		t.counts = map[grade.Verdict]int{}
	}
	if t.counts[verdict]++; t.counts[verdict] == 1 {
		t.others = append(t.others, verdict)
	}
}

// Summary returns a line such as "3 of 5 samples passed (1 WA, 1 TLE)".
func (t *tally) Summary(noun, verb string) string {
	text := fmt.Sprintf("%d of %s %s", t.Passed, term.Count(t.Total, noun), verb)
	var others []string
	for _, verdict := range t.others {
		others = append(others, fmt.Sprintf("%d %s", t.counts[verdict], verdict))
	}
	if len(others) > 0 {
		text += " (" + strings.Join(others, ", ") + ")"
	}
	return text
}
