// Package companion receives problems from the Competitive Companion browser extension.
package companion

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"grundy/lib/judge/internal/judging/scaffold"
	"grundy/lib/judge/internal/judging/settings"
)

const (
	maxTests = 200
	// leastTime is below what judges allow. The extension has then probably mistaken the unit.
	leastTime = 50 * time.Millisecond
)

// A Task is one problem as the extension sent it.
type Task struct {
	Problem   scaffold.Problem
	Title     string // without the contest's
	Remark    string // what is doubtful or could not be taken over, to end a line with
	Batch     string // shared by the problems of a contest
	BatchSize int
}

type message struct {
	Name, Group, URL string
	TimeLimit        float64 // ms
	MemoryLimit      float64 // MB
	Interactive      bool
	Tests            []scaffold.Sample
	Input, Output    stream
	Batch            struct {
		ID   string
		Size int
	}
}

// A stream says where a problem's input or output is.
type stream struct{ Type, FileName string }

func (s stream) file() string {
	if s.Type != "file" {
		return ""
	}
	return s.FileName
}

// Decode reads the extension's JSON. A limit or address that makes no sense is left out.
func Decode(body []byte) (Task, error) {
	var m message
	if err := json.Unmarshal(body, &m); err != nil {
		return Task{}, fmt.Errorf("this is not a problem in the extension's JSON: %w", err)
	}
	if m.Name == "" && m.URL == "" {
		return Task{}, errors.New("the problem has neither a name nor a url")
	}
	if len(m.Tests) > maxTests {
		return Task{}, fmt.Errorf("the problem has more than %d tests", maxTests)
	}
	p := scaffold.Problem{Title: m.Name, Samples: m.Tests}
	if m.Group != "" {
		p.Title += " (" + m.Group + ")"
	}
	p.Settings.Interactive = m.Interactive
	if address, err := settings.ParseURL(m.URL); err == nil {
		p.Settings.URL = ownPage(address, m.Name)
	}
	if limit, err := settings.ParseTime(fmt.Sprintf("%fms", m.TimeLimit)); err == nil {
		p.Settings.Time = limit
	}
	if limit, err := settings.ParseSize(fmt.Sprintf("%fMB", m.MemoryLimit)); err == nil {
		p.Settings.Memory = limit
	}
	task := Task{Problem: p, Title: m.Name, Batch: m.Batch.ID, BatchSize: m.Batch.Size}
	files := settings.Files{Input: m.Input.file(), Output: m.Output.file()}
	if err := files.Check(); err != nil {
		task.Remark = "; //judge:files is left out: " + err.Error()
	} else if !m.Interactive {
		task.Problem.Settings.Files = files
	}
	if warning := p.Settings.MemoryWarning(); warning != "" {
		task.Remark += "; " + warning
	}
	if limit := p.Settings.Time; limit != 0 && limit < leastTime {
		task.Remark += "; warning: a time limit of " + settings.FormatTime(limit) + " is very short; check //judge:time against the statement"
	}
	name := cmp.Or(nameFromURL(p.Settings.URL), slug(m.Name))
	if scaffold.CheckName(name) != nil {
		name = slug("problem " + name)
	}
	task.Problem.Name = name
	return task, nil
}
