package workspace

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// The programs that may stand beside a solution.
const (
	Brute      = "brute.go"
	Generator  = "gen.go"
	Checker    = "checker.go"
	Interactor = "interactor.go"
	Rule       = "rule.go"
)

// HelperFiles lists them.
var HelperFiles = []string{Brute, Generator, Checker, Interactor, Rule}

// IsHelper reports whether a Go file is named as a helper, and so is no solution.
func IsHelper(file string) bool {
	name := filepath.Base(file)
	return slices.ContainsFunc(HelperFiles, func(helper string) bool { return name == helper || strings.HasSuffix(name, "_"+helper) })
}

var cppExtensions = []string{".cpp", ".cc", ".cxx"}

// IsCPP reports whether a file is named as C++.
func IsCPP(file string) bool {
	return slices.Contains(cppExtensions, filepath.Ext(file))
}

// packaged says how problem packages name a helper, and by which call of testlib's it is known for one.
var packaged = map[string]struct {
	names *regexp.Regexp
	call  string
}{
	Checker:    {regexp.MustCompile(`(?i)^(checker|check|chk|spj|output_validators?)($|\.)`), "registerTestlibCmd"},
	Interactor: {regexp.MustCompile(`(?i)^(interactor|interact)($|\.)`), "registerInteraction"},
}

// packageDirs are where, from a solution's directory, problem packages keep their helpers.
var packageDirs = []string{".", "files", "testdata", "data", "tests", "test", "samples"}

// Helper returns the path of the program called name (Brute, Generator, Checker or Interactor) and whether it exists.
// For a.go, a file such as a_brute.go comes before brute.go, and Go comes before C++. Last comes a
// checker or interactor that a problem package has under another name or in a folder, if it is built on testlib.
func (t Target) Helper(name string) (string, bool) {
	dir := filepath.Dir(t.File)
	for _, prefix := range []string{stem(t.File) + "_", ""} {
		for _, extension := range append([]string{".go"}, cppExtensions...) {
			if path := filepath.Join(dir, prefix+stem(name)+extension); isFile(path) {
				return path, true
			}
		}
	}
	for _, path := range t.lookalikes(name) {
		if text, _ := os.ReadFile(path); IsCPP(path) && bytes.Contains(text, []byte(packaged[name].call)) {
			return path, true
		}
	}
	return filepath.Join(dir, name), false
}

// lookalikes returns the files and folders that are named like the Checker or the Interactor.
func (t Target) lookalikes(name string) []string {
	kind, ok := packaged[name]
	if !ok {
		return nil
	}
	dirs := slices.Clone(t.SampleDirs[:1])
	for _, sub := range packageDirs {
		dirs = append(dirs, filepath.Join(filepath.Dir(t.File), sub))
	}
	var paths []string
	for _, dir := range dirs {
		entries, _ := os.ReadDir(dir)
		for _, entry := range entries {
			path := filepath.Join(dir, entry.Name())
			if kind.names.MatchString(strings.TrimPrefix(entry.Name(), stem(t.File)+"_")) && path != t.File && !slices.Contains(paths, path) {
				paths = append(paths, path)
			}
		}
	}
	return paths
}

// notSources end the names of what is built from a helper, backs it up, or is a sample.
var notSources = regexp.MustCompile(`(?i)(\.(exe|o|jar|class|bak|old\d*|orig|swp|in|out|ans|txt|log|md|h)|~)$`)

// UnusedHelpers returns a sentence on each file that looks like a checker or an interactor, but is not run.
func (w *Workspace) UnusedHelpers(t Target) []string {
	var notes []string
	for _, name := range []string{Checker, Interactor} {
		used, exists := t.Helper(name)
		usedText, _ := os.ReadFile(used)
		for _, path := range t.lookalikes(name) {
			text, _ := os.ReadFile(path)
			isBuilt := filepath.Ext(path) == "" || filepath.Ext(path) == ".exe"
			why := fmt.Sprintf("only %s or %s.cpp beside the solution is", name, stem(name))
			switch {
			case strings.HasPrefix(strings.ToLower(filepath.Base(path)), "output_validator"):
				why = "Kattis validators (exit status 42) are not supported, so a right answer that differs from the sample's may get WA"
			case exists && (isBuilt || bytes.Equal(text, usedText)), !isBuilt && notSources.MatchString(path):
				continue
			case exists:
				why = w.Show(used) + " is"
			}
			notes = append(notes, fmt.Sprintf("%s is not used: %s", w.Show(path), why))
		}
	}
	return notes
}

// HeaderDirs returns where the headers that a C++ helper includes may be, testlib.h among them.
// Polygon keeps it in files/, and Library Checker in common/ two levels up.
func (t Target) HeaderDirs(helper string) []string {
	home := filepath.Dir(t.File)
	return []string{filepath.Dir(helper), home, filepath.Join(home, "files"), filepath.Join(home, "..", "..", "common")}
}
