package manifest

import (
	"regexp"
	"strings"
)

// This file finds a field by its key in YAML, TOML or INI, at any depth. It parses none of them.

const quoted = `"[^"\n]*"|'[^'\n]*'`

// comment matches a comment, or else a quoted value, in which none can begin.
var comment = regexp.MustCompile(`(?m)([:=][ \t]*(?:` + quoted + `))|(?:^|[ \t])#.*`)

// values returns the value of each field with this key, without its quotes.
// A list or a table is returned as it is written.
func (f file) values(key string) []string {
	field := regexp.MustCompile(`(?m)(^[ \t-]*|[{,][ \t]*)["']?` + key + `["']?[ \t]*[:=][ \t]*` +
		`(` + quoted + `|\[[^\]]*\]|\{[^}]*\}|(?:,\d|[^,}\n])*)`)
	text := comment.ReplaceAllString(f.text, "$1")
	var values []string
	for _, at := range field.FindAllStringSubmatchIndex(text, -1) {
		indent, value, rest := at[3]-at[2], text[at[4]:at[5]], text[at[1]:]
		if strings.Trim(value, "|>-+ \t") == "" { // the value is on the next lines
			value = linesBelow(rest, indent)
		}
		value = strings.Trim(value, "\"' \t\n")
		if value != "" && value != "null" && value != "~" {
			values = append(values, value)
		}
	}
	return values
}

// value is values for a key that comes once. It returns "" if there is none.
func (f file) value(key string) string {
	return strings.Join(f.values(key), " ")
}

// linesBelow returns the first lines of text, as far as they belong to a key with that indent.
func linesBelow(text string, indent int) string {
	var below strings.Builder
	for line := range strings.Lines(text) {
		content := strings.TrimLeft(line, " \t")
		depth := len(line) - len(content)
		isItem := depth == indent && strings.HasPrefix(content, "- ")
		if content != "\n" && depth <= indent && !isItem {
			break
		}
		below.WriteString(line)
	}
	return below.String()
}

// words returns the words of a value, whether it is a text or a list.
func words(value string) []string {
	var found []string
	for _, word := range strings.Fields(strings.ToLower(listMarks.Replace(value))) {
		if word != "-" {
			found = append(found, word)
		}
	}
	return found
}

var listMarks = strings.NewReplacer("[", " ", "]", " ", ",", " ", `"`, " ", "'", " ")
