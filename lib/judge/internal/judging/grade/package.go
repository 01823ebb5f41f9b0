package grade

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"grundy/lib/judge/internal/cli/term"
	"grundy/lib/judge/internal/judging/manifest"
	"grundy/lib/judge/internal/judging/settings"
	"grundy/lib/judge/internal/judging/workspace"
)

// This file chooses the checker and the interactor, from the solution's own and from those of its package.

// choose returns the path of the Checker or Interactor to use, or "" if there is none.
// The package names the file named, and isNamed reports whether the path stands for that one.
// A helper in Go is the user's own, and comes first.
func (p *Problem) choose(name, named string) (path string, isNamed bool) {
	found, exists := p.Target.Helper(name)
	_, err := os.Stat(named)
	switch {
	case exists && filepath.Ext(found) == ".go":
		return found, found == named
	case err == nil && (workspace.IsCPP(named) || filepath.Ext(named) == ".go"):
		return named, true
	case exists:
		return found, named != ""
	}
	return "", false
}

func (p *Problem) prepareInteractor(ctx context.Context, m manifest.Manifest) (err error) {
	path, _ := p.choose(workspace.Interactor, m.Interactor)
	switch {
	case path != "" && p.Settings.Files != (settings.Files{}):
		err = fmt.Errorf("%s has an interactor, and so cannot use //judge:files", p.solution.Name())
	case path != "":
		p.Settings.Interactive = true
		p.interactor, err = p.buildHelper(ctx, path)
	case p.Settings.Interactive:
		err = fmt.Errorf("the problem is interactive, and there is no %s beside %s; "+
			"write one, or play the judge yourself with the run command", workspace.Interactor, p.solution.Name())
	}
	return err
}

// prepareChecker builds the checker. If the package wants one that cannot be run, it sets p.unchecked instead.
func (p *Problem) prepareChecker(ctx context.Context, m manifest.Manifest) (err error) {
	const remedy = "; write a " + workspace.Checker + " beside the solution"
	path, isNamed := p.choose(workspace.Checker, m.Checker)
	kind := cmp.Or(m.CheckerType, manifest.Testlib)
	// A Kattis validator has a folder of its own, so a checker with the usual name is the user's.
	if path != "" && !isNamed && (m.Checker != "" || kind == manifest.Kattis) {
		kind = manifest.Testlib
	}
	switch {
	case kind == manifest.Kattis && p.interactor != nil: // it stands for the validator
	case kind == manifest.Kattis:
		p.unchecked = errors.New("the package has a Kattis output validator, which is not supported" + remedy)
	case kind != manifest.Testlib && kind != manifest.HUSTOJ && path != "" && !isNamed:
		p.unchecked = fmt.Errorf("the checker_type %.40q is not supported; if %s takes INPUT OUTPUT ANSWER, "+
			"change the type to testlib", kind, filepath.Base(path))
	case kind != manifest.Testlib && kind != manifest.HUSTOJ:
		p.unchecked = fmt.Errorf("the checker_type %.40q is not supported%s", kind, remedy)
	case path != "":
		p.answerFirst = kind == manifest.HUSTOJ
		p.checker, err = p.buildHelper(ctx, path)
	case m.Checker != "":
		shown := p.session.Workspace().Show(m.Checker)
		p.unchecked = fmt.Errorf("the package's checker %s is missing, or is not C++ or Go%s", shown, remedy)
	case m.CheckerType != "":
		p.unchecked = fmt.Errorf("the package has a checker_type, but names no checker%s", remedy)
	default:
		p.unchecked = m.Unsupported
	}
	return err
}

// noteSurprises tells the user where the judging may not be what they expect.
func (p *Problem) noteSurprises(m manifest.Manifest) {
	w := p.session.Workspace()
	var notes []string
	for _, unused := range p.unused {
		notes = append(notes, w.Show(unused.Path)+" is not used: "+unused.Why)
	}
	inForce := fmt.Sprintf("the limits in force are %s and %s",
		settings.FormatTime(p.Settings.Time), settings.FormatSize(p.Settings.Memory))
	if len(m.Unread) > 0 {
		notes = append(notes, fmt.Sprintf("%s not read: %s", subject(w, m.Unread), inForce))
	}
	if len(m.Read) > 0 {
		notes = append(notes, fmt.Sprintf("%s read, but a flag or a //judge: line comes first: %s",
			subject(w, m.Read), inForce))
	}
	if warning := p.Settings.MemoryWarning(); warning != "" {
		notes = append(notes, p.solution.Source+": "+warning)
	}
	for _, note := range notes {
		p.session.Notef("%s", term.Escape(note))
	}
}

// subject returns "a is" or "a and b are".
func subject(w *workspace.Workspace, paths []string) string {
	var names []string
	for _, path := range paths {
		names = append(names, w.Show(path))
	}
	if len(names) == 1 {
		return names[0] + " is"
	}
	return strings.Join(names, " and ") + " are"
}
