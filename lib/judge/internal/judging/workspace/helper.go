package workspace

import (
	"path/filepath"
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

// Helper returns the path of the program called name (Brute, Generator, Checker or Interactor) and whether it exists.
// For a.go, a file such as a_brute.go comes before brute.go, and Go comes before C++. Last comes a
// checker or interactor that a problem package has under another name or in a folder, if it is built on testlib.
// A checker.cpp that registers with testlib as an interactor is one, as in Luogu's packages.
func (t Target) Helper(name string) (string, bool) {
	dir := filepath.Dir(t.File)
	for _, prefix := range []string{stem(t.File) + "_", ""} {
		for _, extension := range append([]string{".go"}, cppExtensions...) {
			path := filepath.Join(dir, prefix+stem(name)+extension)
			if isFile(path) && (name != Checker || testlibRole(path) != Interactor) {
				return path, true
			}
		}
	}
	if path, ok := t.packagedHelper(name); ok {
		return path, true
	}
	return filepath.Join(dir, name), false
}

// HeaderDirs returns where the headers that a C++ helper includes may be, testlib.h among them.
// Polygon keeps it in files/, and Library Checker in common/ two levels up.
func (t Target) HeaderDirs(helper string) []string {
	home := filepath.Dir(t.File)
	return []string{filepath.Dir(helper), home, filepath.Join(home, "files"), filepath.Join(home, "..", "..", "common")}
}

// RuleFor returns the path of the rules that a brute force or a generator may use, or "" for any other file.
// For a_brute.go, a_rule.go comes before rule.go.
func RuleFor(file string) string {
	for _, helper := range []string{Brute, Generator} {
		if prefix, ok := strings.CutSuffix(file, helper); ok && IsHelper(file) && isFile(prefix+Rule) {
			return prefix + Rule
		} else if ok && IsHelper(file) {
			return filepath.Join(filepath.Dir(file), Rule)
		}
	}
	return ""
}
