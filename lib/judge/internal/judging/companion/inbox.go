package companion

import (
	"fmt"
	"os"
	"slices"

	"grundy/lib/judge/internal/cli/term"
	"grundy/lib/judge/internal/judging/scaffold"
	"grundy/lib/judge/internal/judging/settings"
)

// An Inbox turns tasks into problems, each under a name of its own.
type Inbox struct {
	Maker    *scaffold.Maker
	Reserved []string // words that cannot be names

	received map[string]Task // by name
}

// Receive creates a task's problem unless it exists, and returns a line that says what was done.
func (in *Inbox) Receive(task Task) (string, error) {
	p := task.Problem
	for n := 2; slices.Contains(in.Reserved, p.Name) || in.isAnother(p.Name, task); n++ {
		p.Name = fmt.Sprintf("%s-%d", task.Problem.Name, n)
	}
	if in.received == nil {
		in.received = map[string]Task{}
	}
	in.received[p.Name] = task
	created, err := in.Maker.Create(p)
	file := in.file(p.Name)
	if !slices.Contains(created, file) {
		return in.Maker.Workspace.Show(file) + " exists already, and was left alone", err
	}
	cases, _ := in.Maker.Workspace.ProblemIn(in.Maker.Dir, p.Name).Samples().Find()
	return fmt.Sprintf("created %s, with %s%s", in.Maker.Workspace.Show(file), term.Count(min(len(cases), len(p.Samples)), "sample"), task.Remark), err
}

func (in *Inbox) file(name string) string {
	return in.Maker.Workspace.ProblemIn(in.Maker.Dir, name).File
}

// isAnother reports whether the problem with this name exists, and may be another than the task's.
func (in *Inbox) isAnother(name string, task Task) bool {
	text, err := os.ReadFile(in.file(name))
	if err != nil {
		_, err = os.Lstat(in.file(name))
		return err == nil
	}
	if earlier, ok := in.received[name]; ok && !slices.Equal(earlier.Problem.Samples, task.Problem.Samples) {
		return true
	}
	own, _ := settings.Parse(name, text)
	address, hasTitle := task.Problem.Settings.URL, scaffold.HasHeading(text, "")
	if page := nameFromURL(address); page != "" && page == nameFromURL(own.URL) {
		return hasTitle && !scaffold.HasHeading(text, task.Title)
	}
	return own.URL != address || !scaffold.HasHeading(text, task.Title)
}
