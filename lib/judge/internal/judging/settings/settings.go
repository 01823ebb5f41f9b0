// Package settings reads and writes the //judge: lines of a solution.
package settings

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"go/scanner"
	"go/token"
	"regexp"
	"slices"
	"strings"
	"time"

	"grundy/lib/judge/internal/cli/suggest"
)

// Settings say how a solution is judged. A zero field is one that was not set.
type Settings struct {
	URL         string
	Time        time.Duration
	Memory      int64   // bytes
	Output      int64   // bytes; only a flag sets it
	Float       float64 // tolerance, or Exact
	Go          int     // 22 for Go 1.22
	Interactive bool
	Files       Files
	Words       bool // any white space is alike
	AnyCase     bool
	Keep        string // the types to copy whole, with spaces between
}

// Files names the files that a program reads and writes. An empty name means the standard stream.
type Files struct{ Input, Output string }

// Exact is the Float of a tolerance that was set to 0: numbers are compared as text.
const Exact = -1

// Defaults are the limits of a solution that states none.
var Defaults = Settings{Time: 2 * time.Second, Memory: 256 << 20, Output: 64 << 20}

// Or returns s, with the fields that it does not set taken from fallback.
func (s Settings) Or(fallback Settings) Settings {
	return Settings{
		URL:         cmp.Or(s.URL, fallback.URL),
		Time:        cmp.Or(s.Time, fallback.Time),
		Memory:      cmp.Or(s.Memory, fallback.Memory),
		Output:      cmp.Or(s.Output, fallback.Output),
		Float:       cmp.Or(s.Float, fallback.Float),
		Go:          cmp.Or(s.Go, fallback.Go),
		Interactive: s.Interactive || fallback.Interactive,
		Files:       cmp.Or(s.Files, fallback.Files),
		Words:       s.Words || fallback.Words,
		AnyCase:     s.AnyCase || fallback.AnyCase,
		Keep:        cmp.Or(s.Keep, fallback.Keep),
	}
}

const prefix = "//judge:"

var keys = []string{"url", "time", "memory", "float", "compare", "go", "files", "interactive", "keep"}

// Parse returns the settings in a Go source file, which need not compile.
// An unknown, malformed or repeated setting is an error, and so is a comment that was surely meant as one.
func Parse(filename string, src []byte) (Settings, error) {
	var s Settings
	var scan scanner.Scanner
	file := token.NewFileSet().AddFile(filename, -1, len(src))
	scan.Init(file, src, nil, scanner.ScanComments)
	lineOf := map[string]int{}
	for {
		pos, tok, text := scan.Scan()
		if tok == token.EOF {
			return s, nil
		}
		if tok != token.COMMENT {
			continue
		}
		line := file.PositionFor(pos, false).Line
		key, err := s.read(text)
		if first, seen := lineOf[key]; err == nil && key != "" && seen {
			err = fmt.Errorf("%s%s is already set on line %d", prefix, key, first)
		}
		if err == nil && s.Interactive && s.Files != (Files{}) {
			err = errors.New("an interactive problem talks through stdin and stdout, not through files")
		}
		if err != nil {
			return Settings{}, fmt.Errorf("%s:%d: %w", filename, line, err)
		}
		lineOf[key] = line
	}
}

// Keep returns the types that a Go file's //judge:keep line names, or none if its settings have a fault.
func Keep(src []byte) []string {
	if !bytes.Contains(src, []byte(prefix+"keep")) {
		return nil
	}
	s, _ := Parse("", src)
	return strings.Fields(s.Keep)
}

// read applies one comment, and returns the key that it sets, if any.
func (s *Settings) read(comment string) (string, error) {
	rest, ok := strings.CutPrefix(comment, prefix)
	if !ok || strings.TrimLeft(rest, " \t") != rest {
		return "", checkNearMiss(comment)
	}
	rest, _, _ = strings.Cut(rest, " //")
	words := append(strings.Fields(rest), "")
	key, value := words[0], strings.TrimSpace(strings.Join(words[1:], " "))
	var err error
	switch key {
	case "url":
		s.URL, err = ParseURL(value)
	case "time":
		s.Time, err = ParseTime(value)
	case "memory":
		s.Memory, err = ParseSize(value)
	case "float":
		s.Float, err = ParseFloat(value)
	case "go":
		s.Go, err = parseGo(value)
	case "compare":
		s.Words, s.AnyCase, err = parseCompare(value)
	case "files":
		s.Files, err = parseFiles(value)
	case "keep":
		s.Keep, err = parseKeep(value)
	case "interactive":
		if s.Interactive = true; value != "" {
			err = errors.New("it takes no value")
		}
	default:
		hint := cmp.Or(suggest.Hint(key, keys), "; there are "+strings.Join(keys, ", "))
		return "", fmt.Errorf("there is no setting %q%s", prefix+key, hint)
	}
	if err != nil {
		return "", fmt.Errorf("%s%s: %w", prefix, key, err)
	}
	return key, nil
}

var everydayKeys = []string{"compare", "files", "keep"}

var nearMiss = regexp.MustCompile(`^/[/*]+(\s*)([A-Za-z]{4,6})\s*([:：]?)\s*([A-Za-z]*)`)

// checkNearMiss tells a mistyped setting, such as "// judge: time 1s", from prose such as "// Judge: AtCoder".
func checkNearMiss(comment string) error {
	m := nearMiss.FindStringSubmatch(comment)
	if m == nil {
		return nil
	}
	spaced, word, colon, key := m[1] != "", m[2], m[3] != "", strings.ToLower(m[4])
	isKey := slices.Contains(keys, key)
	switch {
	case word == "judge" && colon:
	case slices.Contains(everydayKeys, key) && (spaced || !colon): // "// Judge: compare the sums" is prose
		return nil
	case isKey && (colon || !spaced) && suggest.Distance(strings.ToLower(word), "judge") <= 1:
	default:
		return nil
	}
	if !isKey {
		key = "time 2s"
	} else if value := strings.Trim(comment[len(m[0]):], " \t:=*/"); value != "" && !strings.Contains(value, "\n") {
		key += " " + value
	}
	return fmt.Errorf("%.60q is not a setting; write it as in %q, with no space around \"judge:\"", comment, prefix+key)
}
