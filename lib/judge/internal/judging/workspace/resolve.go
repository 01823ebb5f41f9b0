package workspace

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"grundy/lib/judge/internal/cli/suggest"
)

// Resolve returns the solutions that args name, each once. An argument is the path of a directory or Go file,
// or a problem's name or a unique part of it. With no arguments it is the problem whose directory
// the user is in, or else every problem. The result is never empty; an error means that args are wrong.
// A message that suggests a name also considers otherWords.
func (w *Workspace) Resolve(args []string, otherWords ...string) ([]Target, error) {
	var files []string
	if len(args) == 0 {
		if files = w.current(); len(files) == 0 {
			files = problemsIn(w.ProblemsDir())
		}
		if len(files) == 0 {
			return nil, fmt.Errorf("there is no solution in %s; name a directory or a .go file", w.ProblemsDir())
		}
	}
	for _, arg := range args {
		found, err := w.find(arg, otherWords)
		if err != nil {
			return nil, err
		}
		for _, file := range found {
			if !slices.Contains(files, file) {
				files = append(files, file)
			}
		}
	}
	targets := make([]Target, len(files))
	for i, file := range files {
		targets[i] = w.target(file)
	}
	return targets, nil
}

// ResolveOne is Resolve for a command that takes a single solution.
func (w *Workspace) ResolveOne(args []string) (Target, error) {
	if len(args) == 0 && len(w.current()) == 0 {
		return Target{}, errors.New("name a problem, or go to its directory")
	}
	targets, err := w.Resolve(args)
	if err != nil {
		return Target{}, err
	}
	if len(targets) > 1 {
		return Target{}, fmt.Errorf("name one solution, not %d (%s, %s)", len(targets), targets[0].Name, targets[1].Name)
	}
	return targets[0], nil
}

// current returns the solutions of the problem whose directory the user is in.
func (w *Workspace) current() []string {
	if w.Checkout != "" {
		if _, inLib := under(w.LibDir(), w.Dir); inLib {
			return nil
		}
	}
	return w.solutionsAt(w.Dir)
}

// solutionsAt returns the solutions in dir, or those whose samples dir holds.
func (w *Workspace) solutionsAt(dir string) []string {
	dirs := []string{dir}
	parent, base := filepath.Dir(dir), filepath.Base(dir)
	if slices.Contains([]string{"samples", "test", "tests"}, base) {
		dirs = append(dirs, parent)
	}
	if filepath.Base(parent) == "samples" {
		dirs = append(dirs, filepath.Join(filepath.Dir(parent), "problems", base))
	}
	for _, dir := range dirs {
		if main := filepath.Join(dir, mainFile); isFile(main) {
			return []string{main}
		}
		if files := solutionsIn(dir); len(files) > 0 {
			return files
		}
	}
	return nil
}

// problemsIn returns the main.go of each subdirectory of dir that has one.
func problemsIn(dir string) []string {
	entries, _ := os.ReadDir(dir)
	var files []string
	for _, entry := range entries {
		if file := filepath.Join(dir, entry.Name(), mainFile); entry.Name()[0] != '.' && isFile(file) {
			files = append(files, file)
		}
	}
	return files
}

func (w *Workspace) find(arg string, otherWords []string) ([]string, error) {
	if arg == "" {
		return nil, errors.New("a target cannot be empty")
	}
	path := w.Abs(arg)
	switch {
	case isFile(path) && strings.HasSuffix(path, ".go"):
		return []string{path}, nil
	case isDir(path):
		if files := w.solutionsAt(path); len(files) > 0 {
			return files, nil
		}
		if files := problemsIn(path); len(files) > 0 {
			return files, nil
		}
	}
	if isFile(path + ".go") {
		return []string{path + ".go"}, nil
	}
	name := strings.TrimRight(arg, `/\`)
	if !strings.ContainsAny(name, `/\`) && !strings.HasSuffix(name, ".go") && strings.Trim(name, ".") != "" {
		file, err := w.findByName(name, otherWords)
		if err == nil || !isDir(path) {
			return []string{file}, err
		}
	}
	switch {
	case isDir(path):
		return nil, fmt.Errorf("there is no solution in %s", arg)
	case isFile(path):
		return nil, fmt.Errorf("%s is not a .go file", arg)
	}
	entries, _ := os.ReadDir(filepath.Dir(path))
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return nil, fmt.Errorf("%s does not exist%s", arg, suggest.Hint(filepath.Base(path), names))
}

func (w *Workspace) findByName(part string, otherWords []string) (string, error) {
	var names []string
	for _, file := range problemsIn(w.ProblemsDir()) {
		names = append(names, filepath.Base(filepath.Dir(file)))
	}
	lower := strings.ToLower(part)
	for _, matches := range []func(name string) bool{
		func(name string) bool { return name == part },
		func(name string) bool { return strings.ToLower(name) == lower },
		func(name string) bool { return strings.Contains("-"+strings.ToLower(name)+"-", "-"+lower+"-") },
		func(name string) bool { return strings.Contains(strings.ToLower(name), lower) },
	} {
		found := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !matches(name) })
		if len(found) == 1 {
			return w.Problem(found[0]).File, nil
		}
		if len(found) > 1 {
			return "", fmt.Errorf("%q could be any of:\n  %s", part, strings.Join(found, "\n  "))
		}
	}
	return "", fmt.Errorf("no problem matches %q%s", part, suggest.Hint(part, append(names, otherWords...)))
}
