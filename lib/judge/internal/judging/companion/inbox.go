package companion

import (
	"fmt"
	"maps"
	"os"
	"slices"

	"grundy/lib/judge/internal/cli/term"
	"grundy/lib/judge/internal/judging/samples"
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
	if name, ok := in.original(task); ok {
		return in.leftAlone(name), nil
	}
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
		return in.leftAlone(p.Name), err
	}
	cases, _ := in.Maker.Workspace.ProblemIn(in.Maker.Dir, p.Name).Samples().Find()
	return fmt.Sprintf("created %s, with %s%s", in.Maker.Workspace.Show(file), term.Count(min(len(cases), len(p.Samples)), "sample"), task.Remark), err
}

func (in *Inbox) leftAlone(name string) string {
	return in.Maker.Workspace.Show(in.file(name)) + " exists already, and was left alone"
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
	own, _ := settings.Parse(name, text)
	address := task.Problem.Settings.URL
	ownPlain, ownLanguage := splitLanguage(own.URL)
	plain, language := splitLanguage(address)
	if samePage(own.URL, address) && (ownLanguage != language || in.hasSamples(name, task)) {
		return false // whatever its title, which may be a translation
	}
	if earlier, ok := in.received[name]; ok && !slices.Equal(earlier.Problem.Samples, task.Problem.Samples) {
		return true
	}
	if known := nameFromURL(address); known != "" && known == nameFromURL(own.URL) {
		return scaffold.HasHeading(text, "") && !scaffold.HasHeading(text, task.Title)
	}
	return ownPlain != plain || !scaffold.HasHeading(text, task.Title)
}

// hasSamples reports whether the task has samples, and the problem with this name has them all.
func (in *Inbox) hasSamples(name string, task Task) bool {
	cases, _ := in.Maker.Workspace.ProblemIn(in.Maker.Dir, name).Samples().Find()
	for _, sample := range task.Problem.Samples {
		isSame := func(c samples.Case) bool { return c.Holds([]byte(sample.Input), []byte(sample.Output)) }
		if !slices.ContainsFunc(cases, isSame) {
			return false
		}
	}
	return len(task.Problem.Samples) > 0
}

// original returns the name under which the task has been received in another language, if it has.
// On an unknown judge the name comes from the title, and so differs too.
func (in *Inbox) original(task Task) (string, bool) {
	plain, language := splitLanguage(task.Problem.Settings.URL)
	for _, name := range slices.Sorted(maps.Keys(in.received)) {
		earlierPlain, earlierLanguage := splitLanguage(in.received[name].Problem.Settings.URL)
		if earlierPlain == plain && earlierLanguage != language && in.hasSamples(name, task) {
			return name, true
		}
	}
	return "", false
}
