package manifest

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"grundy/lib/judge/internal/judging/settings"
)

// mostSeconds tells the unit of a bare number. Hydro counts milliseconds, but people also write 0.2 or 2 for seconds,
// and no problem allows as few milliseconds as this.
const mostSeconds = 20

// hydro reads Hydro's config.yaml. Luogu's has the same name, and limits for each test.
func (r *reader) hydro(f file) error {
	for _, l := range f.limits("time", "ms") {
		if n, isBare := l.number(); isBare && n <= mostSeconds {
			l.unit = "s"
		}
		r.times = append(r.times, l)
	}
	r.times = append(r.times, f.limits("timeLimit", "ms")...)
	r.memories = append(r.memories, f.limits("memory", "MiB")...)
	r.memories = append(r.memories, f.limits("memoryLimit", "KiB")...)

	for _, kind := range words(f.value("type")) { // subtasks have a type too, such as min
		switch kind {
		case "interactive":
			r.Settings.Interactive = true
			r.Interactor = f.source("interactor")
		case "communication", "submit_answer", "objective":
			return fmt.Errorf("problems of the type %s are not supported", kind)
		}
	}
	if kind := strings.ToLower(f.value("checker_type")); kind != "default" && !r.Settings.Interactive {
		r.CheckerType = cmp.Or(kind, r.CheckerType)
		r.Checker = f.source("checker")
	}
	if name := f.value("filename"); name != "" {
		r.Settings.Files = settings.Files{Input: name + ".in", Output: name + ".out"}
	}
	return r.Settings.Files.Check()
}

// source returns the path of the program that a field names, by itself or as its "file". It returns "" for none.
func (f file) source(key string) string {
	value := f.value(key)
	if value == "" {
		return ""
	}
	return filepath.Join(filepath.Dir(f.path), cmp.Or(file{text: value}.value("file"), value))
}
