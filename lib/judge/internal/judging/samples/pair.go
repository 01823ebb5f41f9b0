package samples

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
)

// One rule pairs files: a word in a path gives the file's role, and two files whose paths are the same
// without their role words belong together. The word is the name's last, or else a folder's whole name.
// A file with no such word is an input if it has an answer and no rival, as tests/01 has 01.a.

// roleInName splits a name such as 1.in, a.ans1, in1.txt or 01.a into a prefix, a role and a number.
var roleInName = regexp.MustCompile(`(?i)^(?:(.*[^a-z])?(in|input|ans|answer|expected|out|output)(?:[-_.]?(\d+))?(?:\.txt)?|(.+\.)(a))$`)

var (
	inputRoles = []string{"in", "input"}
	// answerRoles are in order of trust: beside a 1.ans, a 1.out is what some program printed.
	answerRoles = []string{"ans", "answer", "expected", "a", "out", "output"}
)

// A pairKey is a path without its role words.
type pairKey struct{ folder, prefix, number string }

// roleOf returns the role of the file at a path with slashes, "" for none, and the key that it is paired by.
func roleOf(file string) (role string, key pairKey) {
	folders, name := path.Split(strings.ToLower(file))
	for folder := range strings.SplitSeq(folders, "/") {
		if word := strings.TrimSuffix(folder, "s"); folder == "ans" {
			role = folder
		} else if word != "a" && (slices.Contains(inputRoles, word) || slices.Contains(answerRoles, word)) {
			role = word
		} else {
			key.folder += folder + "/"
		}
	}
	if m := roleInName.FindStringSubmatch(name); m != nil && name != m[2] {
		key.prefix, key.number = m[1]+m[4], m[3]
		return m[2] + m[5], key
	}
	key.prefix = strings.TrimSuffix(name, ".txt") + "."
	return role, key
}

// rolelessPrefix returns what a file's name has before its role word.
func rolelessPrefix(name string) string {
	_, key := roleOf(name)
	return key.prefix
}

// pairUp returns the cases that the files make up, in order. They may all be inFolder, away from the solution.
func pairUp(files []string, inFolder bool) []Case {
	inputs, bare, answers, trust := map[pairKey][]string{}, map[pairKey]string{}, map[pairKey]string{}, map[pairKey]int{}
	for _, file := range files {
		role, key := roleOf(file)
		switch rank := slices.Index(answerRoles, role); {
		case role == "":
			bare[key] = file
		case rank < 0:
			inputs[key] = append(inputs[key], file)
		case answers[key] == "" || rank < trust[key]:
			answers[key], trust[key] = file, rank
		}
	}
	for key, file := range bare {
		// The compiled programs a and 1 are no inputs for a.out and 1.out.
		away, numbered := inFolder || strings.Contains(file, "/"), strings.Trim(path.Base(file), digits) == ""
		if inputs[key] == nil && (strings.HasSuffix(answers[key], ".a") || numbered && away) {
			inputs[key] = []string{file}
		}
	}
	var cases []Case
	for key, names := range inputs {
		for _, name := range names {
			cases = append(cases, Case{Name: name, Input: name, Answer: answers[key]})
		}
	}
	for key, answer := range answers {
		// A numbered answer has lost its input; a.out and cpu.out never had one.
		if inputs[key] == nil && strings.ContainsAny(path.Base(answer), digits) {
			cases = append(cases, Case{Name: answer, Answer: answer})
		}
	}
	slices.SortFunc(cases, func(a, b Case) int { return cmp.Or(compareNaturally(a.Name, b.Name), cmp.Compare(a.Name, b.Name)) })
	return cases
}

// compareNaturally orders names by their characters, but runs of digits by their value.
func compareNaturally(a, b string) int {
	for a != "" && b != "" {
		x, y, restA, restB := a[:1], b[:1], a[1:], b[1:]
		if isDigit(a[0]) && isDigit(b[0]) {
			restA, restB = strings.TrimLeft(a, digits), strings.TrimLeft(b, digits)
			x, y = strings.TrimLeft(a[:len(a)-len(restA)], "0"), strings.TrimLeft(b[:len(b)-len(restB)], "0")
		}
		if order := cmp.Or(cmp.Compare(len(x), len(y)), cmp.Compare(x, y)); order != 0 {
			return order
		}
		a, b = restA, restB
	}
	return cmp.Compare(len(a), len(b))
}
