// Package report lays results out as aligned rows, with details under those that failed.
package report

import (
	"fmt"
	"strings"
	"time"

	"grundy/lib/judge/internal/grade"
	"grundy/lib/judge/internal/term"
)

const (
	verdictWidth = 5
	maxNameWidth = 44
	indent       = "     "
)

// A Table prints rows whose names are known in advance.
type Table struct {
	screen    *term.Screen
	nameWidth int
}

// NewTable returns a Table wide enough for names.
func NewTable(screen *term.Screen, names ...string) *Table {
	t := &Table{screen: screen}
	for _, name := range names {
		t.nameWidth = max(t.nameWidth, min(term.Width(name), maxNameWidth))
	}
	return t
}

// Row prints a result's verdict, a name, its time and memory, and then its reason.
func (t *Table) Row(name string, r grade.Result) {
	var cells []string
	if r.Ran {
		cells = append(cells, Time(r.Time), Memory(r.Memory))
	}
	t.Cells(r.Verdict, name, append(cells, r.Reason)...)
}

// Cells prints a verdict, a name and other cells.
func (t *Table) Cells(verdict grade.Verdict, name string, cells ...string) {
	color := term.Yellow
	switch {
	case verdict == grade.Accepted || verdict == WithinLimits:
		color = term.Green
	case verdict.Blames():
		color = term.Red
	}
	rest := term.Pad(term.Escape(name), t.nameWidth) + "  " + strings.Join(cells, "  ")
	t.screen.Printf("%s%s\n", t.screen.Paint(color, term.Pad(string(verdict), verdictWidth)), strings.TrimRight(rest, " "))
}

// WithinLimits stands for the verdict of a run whose output nothing checked.
const WithinLimits grade.Verdict = "OK"

// Note prints a line under a row.
func (t *Table) Note(text string) {
	t.screen.Printf("%s%s\n", indent, text)
}

// Details prints a result's details under its row.
func (t *Table) Details(details []grade.Detail) {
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

// Time returns a running time as a cell.
func Time(d time.Duration) string {
	return fmt.Sprintf("%5d ms", d.Round(time.Millisecond).Milliseconds())
}

// Memory returns a peak of memory as a cell.
func Memory(bytes int64) string {
	if bytes == 0 {
		return "     ? MiB"
	}
	return fmt.Sprintf("%6.1f MiB", float64(bytes)/(1<<20))
}

// Count returns a number and a noun that agrees with it.
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// A Tally counts verdicts.
type Tally struct {
	Total, Passed int
	others        []grade.Verdict // in the order first seen
	counts        map[grade.Verdict]int
}

// Add counts one verdict.
func (t *Tally) Add(verdict grade.Verdict) {
	if t.Total++; verdict == grade.Accepted || verdict == WithinLimits {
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
func (t *Tally) Summary(noun, verb string) string {
	text := fmt.Sprintf("%d of %s %s", t.Passed, Count(t.Total, noun), verb)
	var others []string
	for _, verdict := range t.others {
		others = append(others, fmt.Sprintf("%d %s", t.counts[verdict], verdict))
	}
	if len(others) > 0 {
		text += " (" + strings.Join(others, ", ") + ")"
	}
	return text
}
