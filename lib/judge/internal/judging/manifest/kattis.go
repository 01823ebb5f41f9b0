package manifest

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"grundy/lib/judge/internal/judging/settings"
)

// kattisMemory is what Kattis usually allows where a problem states no limit.
const kattisMemory = 2 << 30

// hasValidator reports whether a package has an output validator, under the old name or the new one.
func hasValidator(home string) bool {
	isShown := func(entry os.DirEntry) bool { return !strings.HasPrefix(entry.Name(), ".") }
	return slices.ContainsFunc([]string{"output_validators", "output_validator"}, func(name string) bool {
		entries, _ := os.ReadDir(filepath.Join(home, name))
		return slices.ContainsFunc(entries, isShown)
	})
}

// isKattis tells Kattis's problem.yaml from Hydro's, which has only a title and tags.
func (r *reader) isKattis(f file) bool {
	_, secretErr := os.Stat(filepath.Join(r.home, "data", "secret"))
	_, sampleErr := os.Stat(filepath.Join(r.home, "data", "sample"))
	const keys = "(?:problem_format_version|type|limits|time_limit|memory|validation|validator_flags)"
	return secretErr == nil || sampleErr == nil || f.value(keys) != ""
}

// kattis reads Kattis's problem.yaml.
func (r *reader) kattis(f file) error {
	if !r.isKattis(f) {
		return nil
	}
	r.times = append(r.times, f.limits("time_limit", "s")...)
	r.memories = append(r.memories, f.limits("memory", "MiB")...)
	r.usual.Memory = kattisMemory
	r.kattisFlags = append(r.kattisFlags, f.value("validator_flags"))
	for _, word := range words(f.value("(?:validation|type)")) {
		switch word {
		case "default":
			r.CheckerType = ""
		case "custom":
			r.CheckerType = Kattis
		case "interactive":
			r.Settings.Interactive = true
		case "multi-pass", "submit-answer":
			return fmt.Errorf("problems of the type %s are not supported", word)
		}
	}
	return nil
}

// kattisGroup reads the settings of a folder of tests.
func (r *reader) kattisGroup(f file) error {
	r.kattisFlags = append(r.kattisFlags, f.values("output_validator_(?:flags|args)")...)
	return nil
}

// kattisTime reads .timelimit, which holds a number of seconds.
func (r *reader) kattisTime(f file) error {
	r.times = append(r.times, limit{f.shown, strings.TrimSpace(f.text), "s"})
	return nil
}

// domjudge reads domjudge-problem.ini.
func (r *reader) domjudge(f file) error {
	r.times = append(r.times, f.limits("timelimit", "s")...)
	return nil
}

// compareAsKattis sets the comparison of Kattis's default validator, by its flags.
// A solution that states its own comparison or tolerance keeps that.
func (r *reader) compareAsKattis() {
	if len(r.kattisFlags) == 0 || r.CheckerType != "" {
		return
	}
	flags := words(strings.Join(r.kattisFlags, " "))
	if !r.own.Words && !r.own.AnyCase {
		r.Settings.Words = !slices.Contains(flags, "space_change_sensitive")
		r.Settings.AnyCase = !slices.Contains(flags, "case_sensitive")
	}
	if r.own.Float == 0 {
		r.Settings.Float, r.Unsupported = tolerance(flags)
	}
}

// tolerance returns the error that the flags allow, which must be the same for absolute and relative errors.
func tolerance(flags []string) (float64, error) {
	unsupported := fmt.Errorf("the package's validator flags %.100q are not supported; "+
		"set //judge:float, which allows an absolute or a relative error", strings.Join(flags, " "))
	var allowed float64
	var absolute, relative bool
	for i := 0; i < len(flags); i++ {
		switch flags[i] {
		case "case_sensitive", "space_change_sensitive":
			continue
		case "float_tolerance":
			absolute, relative = true, true
		case "float_absolute_tolerance":
			absolute = true
		case "float_relative_tolerance":
			relative = true
		default:
			return 0, unsupported
		}
		i++
		if i == len(flags) {
			return 0, unsupported
		}
		value, err := settings.ParseFloat(flags[i])
		allowed = cmp.Or(allowed, value)
		if err != nil || value != allowed {
			return 0, unsupported
		}
	}
	if absolute != relative {
		return 0, unsupported
	}
	return allowed, nil
}
