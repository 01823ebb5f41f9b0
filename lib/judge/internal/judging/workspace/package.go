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

// This file knows what the problem packages of online judges hold besides tests.

// packageDirs are where, from a solution's directory, problem packages keep their helpers and settings.
var packageDirs = []string{".", "files", "testdata", "data", "data/secret", "data/sample", "tests", "test", "samples"}

// packageFiles returns the files and folders in the places where a package keeps such things.
func (t Target) packageFiles() []string {
	dirs := slices.Clone(t.SampleDirs[:min(1, len(t.SampleDirs))])
	for _, sub := range packageDirs {
		if dir := filepath.Join(filepath.Dir(t.File), sub); !slices.Contains(dirs, dir) {
			dirs = append(dirs, dir)
		}
	}
	var paths []string
	for _, dir := range dirs {
		entries, _ := os.ReadDir(dir)
		for _, entry := range entries {
			if path := filepath.Join(dir, entry.Name()); path != t.File {
				paths = append(paths, path)
			}
		}
	}
	return paths
}

// settingsName matches the files in which packages state their limits, their checker and their scoring.
var settingsName = regexp.MustCompile(`(?i)^((config|problem|info|data|testdata|test_group|init|task|domjudge-problem)\.(ya?ml|xml|toml|json|conf|cfg|ini)|\.timelimit)$`)

// SettingsFiles returns a package's files of settings.
func (t Target) SettingsFiles() []string {
	return slices.DeleteFunc(t.packageFiles(), func(path string) bool { return !settingsName.MatchString(filepath.Base(path)) })
}

// packagedNames say how packages name a helper.
var packagedNames = map[string]*regexp.Regexp{
	Checker:    regexp.MustCompile(`(?i)^(checker|check|chk|spj)($|\.)`),
	Interactor: regexp.MustCompile(`(?i)^(interactor|interact)($|\.)`),
}

// isNamedLike reports whether a file or folder is named like the solution's Checker or Interactor.
func (t Target) isNamedLike(name, path string) bool {
	return packagedNames[name].MatchString(strings.TrimPrefix(filepath.Base(path), stem(t.File)+"_"))
}

// packagedHelper returns the file that registers with testlib as the helper called name, and is named like that or like a checker.
func (t Target) packagedHelper(name string) (string, bool) {
	if packagedNames[name] == nil {
		return "", false
	}
	for _, path := range t.packageFiles() {
		if (t.isNamedLike(name, path) || t.isNamedLike(Checker, path)) && testlibRole(path) == name {
			return path, true
		}
	}
	return "", false
}

var (
	// cppProse matches comments, and the literals in which none can begin.
	cppProse = regexp.MustCompile(`//[^\r\n]*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'`)

	// A call has one word for its first argument. The definitions and the calls in a pasted testlib.h have more.
	checkerCall    = regexp.MustCompile(`\bregisterTestlibCmd\s*\(\s*\w+\s*,`)
	interactorCall = regexp.MustCompile(`\bregisterInteraction\s*\(\s*\w+\s*,`)
)

// testlibRole returns Checker or Interactor for a C++ file that registers with testlib as that, and otherwise "".
func testlibRole(path string) string {
	if !IsCPP(path) {
		return ""
	}
	text, _ := os.ReadFile(path)
	if !bytes.Contains(text, []byte("register")) {
		return ""
	}
	switch code := cppProse.ReplaceAll(text, nil); {
	case checkerCall.Match(code):
		return Checker
	case interactorCall.Match(code):
		return Interactor
	}
	return ""
}

// answerUse matches a use of testlib's stream ans, or of the argument that names its file.
var answerUse = regexp.MustCompile(`\bans\s*\.\s*(read|seek|eof)|\(\s*ans\s*[,)]|\bargv\s*\[\s*3\s*\]`)

// ReadsAnswer reports whether an interactor is C++ with code that reads ANSWER.
func ReadsAnswer(path string) bool {
	text, _ := os.ReadFile(path)
	return IsCPP(path) && answerUse.Match(cppProse.ReplaceAll(text, nil))
}

// notSources end the names of what is built from a helper, backs it up, or is a sample.
var notSources = regexp.MustCompile(`(?i)(\.(exe|o|jar|class|bak|old\d*|orig|swp|in|out|ans|txt|log|md|h)|~)$`)

// An Unused is a file that looks like a checker or an interactor, but is not run.
type Unused struct {
	Path, Why string
	IsChecker bool // it is surely a checker, and no other takes its place
}

// UnusedHelpers returns all such files.
func (w *Workspace) UnusedHelpers(t Target) []Unused {
	used := map[string]string{} // the path of each that there is
	var usedTexts [][]byte
	for name := range packagedNames {
		if path, exists := t.Helper(name); exists {
			text, _ := os.ReadFile(path)
			used[name], usedTexts = path, append(usedTexts, text)
		}
	}
	isCopy := func(path string) bool {
		text, _ := os.ReadFile(path)
		return slices.ContainsFunc(usedTexts, func(other []byte) bool { return bytes.Equal(text, other) })
	}
	var unused []Unused
	for _, path := range t.packageFiles() {
		name, isNamed := t.resembles(path)
		isBuilt := filepath.Ext(path) == "" || filepath.Ext(path) == ".exe"
		why := fmt.Sprintf("only %s or %s.cpp beside the solution is", name, stem(name))
		switch {
		case name == "":
			continue
		case !isBuilt && notSources.MatchString(path), used[name] != "" && (isBuilt || !isNamed), isCopy(path):
			continue
		case used[name] != "":
			why = w.Show(used[name]) + " is"
		}
		// A file such as check.sh is as likely to be the user's own script.
		isScript := strings.HasPrefix(strings.ToLower(filepath.Base(path)), "check.") && testlibRole(path) == ""
		isChecker := name == Checker && used[name] == "" && !isBuilt && !isScript
		unused = append(unused, Unused{path, why, isChecker})
	}
	return unused
}

// resembles returns Checker or Interactor for a file that may be the solution's, and whether its name says so, not just its code.
func (t Target) resembles(path string) (name string, isNamed bool) {
	for _, name := range []string{Checker, Interactor} {
		if t.isNamedLike(name, path) {
			return name, true
		}
	}
	if filepath.Base(t.File) != mainFile && filepath.Dir(path) == filepath.Dir(t.File) {
		return "", false // beside a.go, it may well be for b.go
	}
	return testlibRole(path), false
}
