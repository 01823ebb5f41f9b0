package explore

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"slices"

	"grundy/lib/judge/internal/explore/check"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/memory"
	"grundy/lib/judge/internal/explore/report"
	"grundy/lib/judge/internal/judging/cache"
)

// This file keeps a search's result in the judge's cache, for the next run with the same file, flags and version.

// A record is all that the questions need of a search.
type record struct {
	Question input.Question
	Skipped  []input.Input
	Text     string
	Remarks  []string

	// The cases of a program. A table brings its own.
	Inputs  []input.Input
	Answers []int

	Guess       json.RawMessage `json:",omitempty"`
	IsConfirmed bool
	Sizes       [][]check.Measure
	Leaning     []check.Leaning
}

// key returns the name of this search in the cache, or "" if it is not to be kept.
func (l *loop) key() string {
	self, _ := os.Executable()
	judge, err := os.Stat(self)
	if !l.Remembers || l.digest == nil || err != nil {
		return ""
	}
	flags := fmt.Sprintf("%q", []string{
		self, fmt.Sprint(judge.Size(), judge.ModTime().UnixNano()),
		l.About.Name, l.About.Play.String(), fmt.Sprint(l.About.Sense, l.Mod, l.Base, l.From, l.Grid),
	})
	return fmt.Sprintf("explore-%x", sha256.Sum256(slices.Concat(l.digest, []byte(flags))))
}

// remember keeps the finding, unless --at has steered the search. A cache that cannot be written only costs time.
func (l *loop) remember(key string) {
	if key == "" || l.musts != nil || l.ctx.Err() != nil {
		return
	}
	r := record{Question: l.About.Question, Text: l.Text, Remarks: l.Remarks, IsConfirmed: l.Best != nil}
	r.Skipped = l.About.Skipped[:min(len(l.About.Skipped), 1)]
	for i := 0; i < l.Cases.Len() && !l.About.IsTable(); i++ {
		r.Inputs, r.Answers = append(r.Inputs, l.Cases.At(i)), append(r.Answers, l.Cases.Answers[i])
	}
	if c := cmp.Or(l.Best, l.Unconfirmed); c != nil {
		r.Guess, r.Sizes, r.Leaning = memory.Save(l.About.Question, c.Guess), c.Reach.Sizes, c.Leaning
	}
	text, _ := json.Marshal(r)
	cache.Keep(key, text)
}

// recall fills in the finding from the cache, and reports whether it could.
func (l *loop) recall(key string) bool {
	var r record
	if key == "" || json.Unmarshal(cache.Kept(key), &r) != nil {
		return false
	}
	cases := &input.Cases{Question: r.Question}
	for i, in := range r.Inputs {
		cases.Add(in, r.Answers[i])
	}
	if l.About.IsTable() {
		cases, _ = l.source.Cases(0, nil)
	}
	c := new(report.Candidate)
	c.Guess, _ = memory.Setting{Hints: l.About.Hints, Base: l.Base, Mod: l.Mod, Tally: l.meter.Tally}.Restore(r.Guess)
	// The words of a Choice are numbered as they were met, so this run must have begun with the same ones.
	if met := len(l.About.Words); met > len(r.Question.Words) || !slices.Equal(l.About.Words, r.Question.Words[:met]) {
		return false
	}
	l.About.Words = r.Question.Words
	if r.Guess != nil && c.Guess == nil || !l.checker.Recheck(c.Guess, cases, r.Leaning, l.musts) {
		return false
	}
	copy(l.About.Columns, r.Question.Columns)
	l.About.Skipped, l.Cases, l.Text, l.Remarks = r.Skipped, cases, r.Text, r.Remarks
	c.Reach = check.Reach{Columns: l.About.Columns, Sizes: r.Sizes}
	if r.IsConfirmed {
		l.Best = c
	} else if c.Guess != nil {
		l.Unconfirmed = c
	}
	return true
}
