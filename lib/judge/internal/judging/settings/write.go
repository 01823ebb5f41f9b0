package settings

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Lines returns the //judge: lines that Parse reads back as s.
func (s Settings) Lines() []string {
	var lines []string
	add := func(isSet bool, text string) {
		if isSet {
			lines = append(lines, prefix+text)
		}
	}
	add(s.URL != "", "url "+s.URL)
	add(s.Time != 0, "time "+FormatTime(s.Time))
	add(s.Memory != 0, "memory "+FormatSize(s.Memory))
	add(s.Float != 0, "float "+strconv.FormatFloat(max(s.Float, 0), 'g', -1, 64))
	add(s.Go != 0, "go 1."+strconv.Itoa(s.Go))
	add(s.Words && s.AnyCase, "compare words any-case")
	add(s.Words && !s.AnyCase, "compare words")
	add(!s.Words && s.AnyCase, "compare any-case")
	add(s.Files != Files{}, "files "+cmp.Or(s.Files.Input, "stdin")+" "+cmp.Or(s.Files.Output, "stdout"))
	add(s.Interactive, "interactive")
	add(s.Keep != "", "keep "+s.Keep)
	return lines
}

var (
	settingLines = regexp.MustCompile(`(?m)^([ \t]*` + prefix + `.*\n)+(\r?\n)?`)
	packageLine  = regexp.MustCompile(`(?m)^package[ \t].*\n`)
)

// WriteInto returns a Go file with s added to its own settings, all in one paragraph after the package clause.
func (s Settings) WriteInto(src []byte) []byte {
	if s == (Settings{}) {
		return src
	}
	own, _ := Parse("", src)
	src = settingLines.ReplaceAll(src, nil)
	at, paragraph := 0, strings.Join(s.Or(own).Lines(), "\n")+"\n"
	if clause := packageLine.FindIndex(src); clause != nil {
		at, paragraph = clause[1], "\n"+paragraph
	}
	if at > 1 && src[at-2] == '\r' {
		paragraph = strings.ReplaceAll(paragraph, "\n", "\r\n")
	}
	return slices.Concat(src[:at], []byte(paragraph), src[at:])
}
