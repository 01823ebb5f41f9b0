package snippet

import (
	"go/token"
	"regexp"
	"slices"
	"strings"

	"grundy/lib/judge/internal/cli/suggest"
)

// hint returns the end of a message about a mistyped name, of any of the given kinds or else of all.
func (l *Library) hint(typed string, kinds ...token.Token) string {
	var names []string
	for _, entry := range l.Entries() {
		if len(kinds) == 0 || slices.Contains(kinds, l.byName[entry.Name][0].kind) {
			names = append(names, entry.Name)
		}
	}
	if len(suggest.Closest(typed, names)) == 0 { // it may be a misspelt part of a name
		if parts := suggest.Closest(typed, partsOf(names)); len(parts) > 0 {
			typed = parts[0]
		}
	}
	return suggest.Hint(typed, beginningFirst(typed, names))
}

// beginningFirst puts the names that begin with typed before the others, since a name begins with its subject.
func beginningFirst(typed string, names []string) []string {
	var first, others []string
	for _, name := range names {
		if strings.HasPrefix(strings.ToLower(name), strings.ToLower(typed)) {
			first = append(first, name)
		} else {
			others = append(others, name)
		}
	}
	return append(first, others...)
}

var nameWord = regexp.MustCompile(`[A-Z][a-z]+`)

// partsOf returns each word of the names, and each name up to the end of a word.
func partsOf(names []string) []string {
	var parts []string
	for _, name := range names {
		for _, at := range nameWord.FindAllStringIndex(name, -1) {
			parts = append(parts, name[at[0]:at[1]], name[:at[1]])
		}
	}
	return parts
}
