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

// caseNumber matches what may follow a role word, such as 7, 1a or 2_05.
const caseNumber = `\d+[a-z]?(?:[-_.]\d+[a-z]?)*`

// roleInName splits a name into a prefix, a role and a number. The shorter a role word, the more must stand around it.
var roleInName = []*regexp.Regexp{
	regexp.MustCompile(`^(.*[^a-z])?(in|input|ans|answer|expected|out|output)(?:[-_.]?(` + caseNumber + `))?(?:\.txt)?$`), // 1.in, in1.txt, game.in.1a
	regexp.MustCompile(`^(.+\.)(inp|ou|ok|sol)(?:\.?(` + caseNumber + `))?$`),                                             // game.ou1
	regexp.MustCompile(`^(.+\.)?([io])\.?(\d+)$`),                                                                         // PARITY.I1, I.1
	regexp.MustCompile(`^(.+\.)(a)()$`),                                                                                   // 01.a
}

var (
	inputRoles = []string{"in", "input", "inp", "i"}
	// answerRoles are in order of trust: beside a 1.ans, a 1.out is what some program printed.
	answerRoles = []string{"ans", "answer", "expected", "a", "out", "output", "ok", "sol", "ou", "o"}
	// doubtfulRoles also mean other things, so that such a file is half of a case only beside its other half.
	doubtfulRoles = []string{"inp", "i", "ok", "sol", "ou", "o"}

	roleFolder = regexp.MustCompile(`^(in|input|ans|answer|expected|out|output)s?$`)
	roleWord   = regexp.MustCompile(`(^|[^a-z])(?:in|input|ans|answer|expected|out|output)($|[^a-z])`)
	plainText  = regexp.MustCompile(`(?i)\.(txt|dat)$`)
)

// A pairKey is a path without its role words.
type pairKey struct{ folder, prefix, number string }

// A half is a file that may be one half of a case.
type half struct {
	path string // with slashes
	role string // "" for none
	key  pairKey
}

// readings are the ways to take a path apart, from the strictest. Each gets the files that those before it left unpaired,
// since in/max_ans.txt is no answer beside out/max_ans.txt, and x_in.in and x_out.in may be two cases.
var readings = []func(file string) half{byFolder, byName, loosely}

// byFolder takes a file's role from its folders alone.
func byFolder(file string) half {
	folders, name := path.Split(strings.ToLower(file))
	h := half{path: file, key: pairKey{prefix: name}}
	for folder := range strings.SplitSeq(folders, "/") {
		if m := roleFolder.FindStringSubmatch(folder); m != nil {
			h.role = m[1]
		} else {
			h.key.folder += folder + "/"
		}
	}
	return h
}

// byName takes a file's role from its name, or else from its folders.
func byName(file string) half {
	h := byFolder(file)
	name := h.key.prefix
	for _, pattern := range roleInName {
		m := pattern.FindStringSubmatch(name)
		if m == nil || name == m[2] || h.role != "" && slices.Contains(doubtfulRoles, m[2]) {
			continue
		}
		h.role, h.key.prefix, h.key.number = m[2], m[1], m[3]
		return h
	}
	h.key.prefix = plainText.ReplaceAllString(name, "") + "."
	return h
}

// loosely is byName with a key that has no separators, and no further role words, such as that of input3.in.
func loosely(file string) half {
	h := byName(file)
	name := roleWord.ReplaceAllString(h.key.prefix, "$1 $2") + h.key.number
	words := strings.FieldsFunc(name, func(r rune) bool { return strings.ContainsRune(" -_.", r) })
	h.key.prefix, h.key.number = strings.Join(words, " "), ""
	return h
}

func (h half) isInput() bool  { return slices.Contains(inputRoles, h.role) }
func (h half) isAnswer() bool { return slices.Contains(answerRoles, h.role) }
func (h half) hasDigit() bool { return strings.ContainsAny(path.Base(h.path), digits) }

// isNumbered reports whether the file's name is a number and nothing else.
func (h half) isNumbered() bool { return strings.Trim(path.Base(h.path), digits) == "" }

// isAway reports whether the file is in a folder of tests, and not beside the solution.
func (h half) isAway(inFolder bool) bool { return inFolder || strings.Contains(h.path, "/") }

// pairUp returns the cases that the files make up, in order, and the files that are in none.
// They may all be inFolder, away from the solution.
func pairUp(files []string, inFolder bool) (cases []Case, rest []half) {
	for _, read := range readings {
		var paired []Case
		paired, files = pairBy(read, files, inFolder)
		cases = append(cases, paired...)
	}
	told := map[pairKey]bool{}
	for _, file := range files {
		h := byName(file)
		switch {
		case slices.Contains(doubtfulRoles, h.role):
			rest = append(rest, h)
		case h.isInput(), h.role == "" && h.isNumbered() && h.isAway(inFolder):
			cases = append(cases, Case{Name: h.path, Input: h.path})
		case h.isAnswer() && h.hasDigit(): // it has lost its input; a.out and cpu.out never had one
			if !told[h.key] {
				cases = append(cases, Case{Name: h.path, Answer: h.path})
			}
			told[h.key] = true
		default:
			rest = append(rest, h)
		}
	}
	slices.SortFunc(cases, func(a, b Case) int { return cmp.Or(compareNaturally(a.Name, b.Name), cmp.Compare(a.Name, b.Name)) })
	return cases, rest
}

// pairBy gives each input the most trusted answer that has its key, and returns the files that are left.
func pairBy(read func(string) half, files []string, inFolder bool) (cases []Case, rest []string) {
	var halves []half
	answers, hasInput := map[pairKey]half{}, map[pairKey]bool{}
	for _, file := range files {
		h := read(file)
		halves = append(halves, h)
		rival, hasRival := answers[h.key]
		if h.isAnswer() && (!hasRival || slices.Index(answerRoles, h.role) < slices.Index(answerRoles, rival.role)) {
			answers[h.key] = h
		}
		hasInput[h.key] = hasInput[h.key] || h.isInput()
	}
	isCase, isPaired := map[string]bool{}, map[pairKey]bool{}
	for _, h := range halves {
		answer, ok := answers[h.key]
		if ok && (h.isInput() || h.role == "" && !hasInput[h.key] && h.mayAsk(answer, inFolder)) {
			cases = append(cases, Case{Name: h.path, Input: h.path, Answer: answer.path})
			isCase[h.path], isPaired[h.key] = true, true
		}
	}
	for _, h := range halves {
		if !isCase[h.path] && !(h.isAnswer() && isPaired[h.key]) {
			rest = append(rest, h.path)
		}
	}
	return cases, rest
}

// mayAsk reports whether a file with no role may be the input of an answer.
// The compiled programs a and 1 are no inputs for a.out and 1.out, and neither is a.txt.
func (h half) mayAsk(answer half, inFolder bool) bool {
	isText := plainText.MatchString(h.path)
	if h.isAway(inFolder) {
		return answer.role == "a" || isText || h.isNumbered()
	}
	return answer.role == "a" || isText && h.hasDigit()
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
