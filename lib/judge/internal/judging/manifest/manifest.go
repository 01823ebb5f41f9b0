// Package manifest reads what a problem package says about judging: its limits, and how an output is checked.
// It looks for the few fields that a true verdict needs, and for nothing else.
package manifest

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"grundy/lib/judge/internal/judging/samples"
	"grundy/lib/judge/internal/judging/settings"
	"grundy/lib/judge/internal/judging/workspace"
)

// A Manifest is what the files of a package state. Its paths are absolute.
type Manifest struct {
	Read, Unread []string // the files of settings
	Settings     settings.Settings

	Checker, Interactor string // the sources that it names, which may be missing
	CheckerType         string // Testlib, HUSTOJ, Kattis or a type that is not supported; "" if none is stated
	Unsupported         error  // why outputs cannot be compared as the package wants, if it has no checker
}

// The types of checker that have a name here.
const (
	Testlib = "testlib" // checker INPUT OUTPUT ANSWER
	HUSTOJ  = "hustoj"  // checker INPUT ANSWER OUTPUT
	Kattis  = "kattis"  // an output validator, which is not supported
)

// A reader gathers a Manifest from several files.
type reader struct {
	Manifest
	home            string            // the top of the package
	own             settings.Settings // what the flags and the solution set
	usual           settings.Settings // what the package's judge allows if no limit is stated
	times, memories []limit
	kattisFlags     []string // each list of flags for the default validator
}

// A file is one file of settings.
type file struct{ path, shown, text string }

// formats read each kind of file, by its name in lower case.
var formats = map[string]func(*reader, file) error{
	"config.yaml":          (*reader).hydro,
	"config.yml":           (*reader).hydro,
	"problem.xml":          (*reader).polygon,
	"info.toml":            (*reader).libraryChecker,
	"problem.yaml":         (*reader).kattis,
	"problem.yml":          (*reader).kattis,
	"testdata.yaml":        (*reader).kattisGroup,
	"test_group.yaml":      (*reader).kattisGroup,
	".timelimit":           (*reader).kattisTime,
	"domjudge-problem.ini": (*reader).domjudge,
}

// Read returns the manifest of the package around a solution, which is empty if there is none.
// A limit that own sets is not read, so that a user can always overrule one that is unclear.
func Read(w *workspace.Workspace, t workspace.Target, own settings.Settings) (Manifest, error) {
	r := &reader{home: filepath.Dir(t.File), own: own}
	if hasValidator(r.home) {
		r.CheckerType = Kattis
	}
	for _, path := range t.SettingsFiles() {
		read := formats[strings.ToLower(filepath.Base(path))]
		if read == nil {
			r.Unread = append(r.Unread, path)
			continue
		}
		text, err := samples.Read(path)
		if err == nil {
			err = read(r, file{path, w.Show(path), lineEnds.Replace(string(text))})
		}
		if err != nil {
			return Manifest{}, fmt.Errorf("%s: %w", w.Show(path), err)
		}
		r.Read = append(r.Read, path)
	}
	r.compareAsKattis()
	timeErr, memoryErr := r.settleTime(), r.settleMemory()
	r.Settings = r.Settings.Or(r.usual)
	return r.Manifest, cmp.Or(timeErr, memoryErr)
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")
