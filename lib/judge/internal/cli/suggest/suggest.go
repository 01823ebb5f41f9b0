// Package suggest guesses what a mistyped name was meant to be.
package suggest

import (
	"slices"
	"strings"
	"unicode"
)

const (
	maxSuggestions = 3
	maxNameLength  = 200
)

// Hint returns "; did you mean X?" to end a message with, or "" if no name is close to typed.
func Hint(typed string, names []string) string {
	near := Closest(typed, names)
	switch last := len(near) - 1; last {
	case -1:
		return ""
	case 0:
		return "; did you mean " + near[0] + "?"
	default:
		return "; did you mean " + strings.Join(near[:last], ", ") + " or " + near[last] + "?"
	}
}

// Closest returns the few names nearest to typed, ignoring case, or none if all are far.
// A name is also near if a run of its dash-separated words is, or if one of its words begins with typed.
func Closest(typed string, names []string) []string {
	if typed == "" || len(typed) > maxNameLength {
		return nil
	}
	typed = strings.ToLower(typed)
	best := 2*max(1, len([]rune(typed))/3) + 1
	var near []string
	for _, name := range names {
		switch s := score(typed, name); {
		case s < best:
			best, near = s, []string{name}
		case s == best && !slices.Contains(near, name):
			near = append(near, name)
		}
	}
	return near[:min(len(near), maxSuggestions)]
}

// score counts two for each edit, and one more if only a part of name was used.
func score(typed, name string) int {
	best := 2 * Distance(typed, strings.ToLower(name))
	previous := '-'
	for i, c := range name {
		beginsWord := !unicode.IsLetter(previous) || !unicode.IsLower(c)
		if previous = c; beginsWord && len(typed) >= 3 && strings.HasPrefix(strings.ToLower(name[i:]), typed) {
			best = min(best, 3)
		}
	}
	name = strings.ToLower(name)
	words := strings.Split(name, "-")
	for from := range words {
		for to := from + 1; to <= len(words); to++ {
			best = min(best, 2*Distance(typed, strings.Join(words[from:to], "-"))+1)
		}
	}
	return best
}

// Distance returns how many insertions, deletions, replacements and swaps of neighbours turn s into t.
func Distance(s, t string) int {
	a, b := []rune(s), []rune(t)
	d := make([][]int, len(a)+1)
	for i := range d {
		d[i] = make([]int, len(b)+1)
		for j := range d[i] {
			switch {
			case i == 0 || j == 0:
				d[i][j] = i + j
			case a[i-1] == b[j-1]:
				d[i][j] = d[i-1][j-1]
			default:
				d[i][j] = 1 + min(d[i-1][j], d[i][j-1], d[i-1][j-1])
				if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
					d[i][j] = min(d[i][j], 1+d[i-2][j-2])
				}
			}
		}
	}
	return d[len(a)][len(b)]
}
