package settings

import (
	"fmt"
	"go/token"
	"go/version"
	"math"
	"net/url"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

const (
	maxTime     = 24 * time.Hour
	maxSize     = 1 << 40
	maxFileName = 255
)

var (
	quantity = regexp.MustCompile(`^(\d+\.?\d*|\.\d+) ?([a-z]+)$`)

	timeUnits = map[string]float64{"ms": 1, "s": 1e3, "sec": 1e3, "second": 1e3, "seconds": 1e3, "m": 60e3, "min": 60e3}
	// Judges write MB for 2^20 bytes.
	sizeUnits = map[string]float64{"k": 1, "kb": 1, "kib": 1, "m": 1 << 10, "mb": 1 << 10, "mib": 1 << 10, "g": 1 << 20, "gb": 1 << 20, "gib": 1 << 20}
)

// parseQuantity returns a number with a unit as a whole number of the smallest unit, from 1 to limit.
func parseQuantity(text string, units map[string]float64, limit int64) (int64, bool) {
	m := quantity.FindStringSubmatch(strings.ToLower(text))
	if m == nil {
		return 0, false
	}
	number, _ := strconv.ParseFloat(m[1], 64)
	count := math.Round(number * units[m[2]])
	return int64(count), count >= 1 && count <= float64(limit)
}

// ParseTime reads a time limit such as "2s" or "500ms".
func ParseTime(text string) (time.Duration, error) {
	ms, ok := parseQuantity(text, timeUnits, maxTime.Milliseconds())
	if !ok {
		return 0, fmt.Errorf("want a time with its unit, such as 2s or 500ms, up to a day; got %.40q", text)
	}
	return time.Duration(ms) * time.Millisecond, nil
}

// FormatTime writes a time limit as ParseTime reads it.
func FormatTime(d time.Duration) string {
	if d < time.Second {
		return strconv.FormatInt(d.Milliseconds(), 10) + "ms"
	}
	return strconv.FormatFloat(float64(d.Milliseconds())/1e3, 'f', -1, 64) + "s"
}

// ParseSize reads a size such as "256MiB", and returns it in bytes.
func ParseSize(text string) (int64, error) {
	kib, ok := parseQuantity(text, sizeUnits, maxSize>>10)
	if !ok {
		return 0, fmt.Errorf("want a size with its unit, such as 256MiB or 1GiB, up to 1024GiB; got %.40q", text)
	}
	return kib << 10, nil
}

// FormatSize writes a size as ParseSize reads it.
func FormatSize(bytes int64) string {
	if bytes < 1<<20 || bytes%(1<<18) != 0 {
		return strconv.FormatInt(bytes>>10, 10) + "KiB"
	}
	return strconv.FormatFloat(float64(bytes)/(1<<20), 'f', -1, 64) + "MiB"
}

// ParseFloat reads a tolerance such as "1e-6". For 0 it returns Exact.
func ParseFloat(text string) (float64, error) {
	tolerance, err := strconv.ParseFloat(text, 64)
	switch {
	case err != nil || !(tolerance >= 0 && tolerance < 1):
		return 0, fmt.Errorf("want a tolerance below 1, such as 1e-6; got %.40q", text)
	case tolerance == 0:
		return Exact, nil
	}
	return tolerance, nil
}

// ParseURL checks that text is the address of a web page, fit to stand in a comment.
func ParseURL(text string) (string, error) {
	u, err := url.Parse(text)
	unfit := func(r rune) bool { return r == ' ' || r == utf8.RuneError || !unicode.IsPrint(r) }
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || strings.ContainsFunc(text, unfit) {
		return "", fmt.Errorf("want an address that begins with https://; got %.40q", text)
	}
	return text, nil
}

func parseGo(text string) (int, error) {
	minor, ok := MinorVersion("go" + strings.TrimPrefix(text, "go"))
	if !ok {
		return 0, fmt.Errorf("want a version such as 1.22; got %.40q", text)
	}
	return minor, nil
}

// MinorVersion returns 22 for a version such as "go1.22.3", and false for anything that is no release of Go 1.
func MinorVersion(name string) (int, bool) {
	text, ok := strings.CutPrefix(version.Lang(name), "go1.")
	minor, err := strconv.Atoi(text)
	return minor, ok && err == nil && minor > 0
}

// listed returns the words of a setting's value, which may have commas between them.
func listed(text string) []string {
	return strings.Fields(strings.ReplaceAll(text, ",", " "))
}

func parseCompare(text string) (words, anyCase bool, err error) {
	modes := listed(text)
	words, anyCase = slices.Contains(modes, "words"), slices.Contains(modes, "any-case")
	if len(modes) == 0 || slices.ContainsFunc(modes, func(mode string) bool { return mode != "words" && mode != "any-case" }) {
		err = fmt.Errorf("want words, any-case or both; got %.40q", text)
	}
	return words, anyCase, err
}

func parseKeep(text string) (string, error) {
	names := listed(text)
	if len(names) == 0 || slices.ContainsFunc(names, func(name string) bool { return !token.IsIdentifier(name) }) {
		return "", fmt.Errorf("want the names of types, such as Reader Writer; got %.40q", text)
	}
	return strings.Join(names, " "), nil
}

func parseFiles(text string) (Files, error) {
	names := strings.Fields(text)
	if len(names) != 2 {
		return Files{}, fmt.Errorf("want the names of an input and an output, such as add.in add.out, or stdin or stdout for either; got %.40q", text)
	}
	for i, standard := range []string{"stdin", "stdout"} {
		if names[i] == standard || names[i] == "-" {
			names[i] = ""
		}
	}
	files := Files{names[0], names[1]}
	return files, files.Check()
}

// Check fails unless the names are those of two different files in the current directory, and fit to stand in a comment.
func (f Files) Check() error {
	unfit := func(r rune) bool {
		return strings.ContainsRune(` /\:`, r) || r == utf8.RuneError || !unicode.IsPrint(r)
	}
	for _, name := range []string{f.Input, f.Output} {
		if name != "" && (strings.ContainsFunc(name, unfit) || name == "." || !filepath.IsLocal(name) || len(name) > maxFileName) {
			return fmt.Errorf("want the plain name of a file, with no folder; got %.40q", name)
		}
	}
	if f.Input != "" && strings.EqualFold(f.Input, f.Output) {
		return fmt.Errorf("the input and the output are both %.40q", f.Input)
	}
	return nil
}
