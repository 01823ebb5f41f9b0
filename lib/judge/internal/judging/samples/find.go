// Package samples finds, reads and adds the test cases of a solution, under the names that contest tools give them.
package samples

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
)

// A Place says where a solution's samples are.
type Place struct {
	Home       string   // the solution's directory
	Dirs       []string // the first is for a solution that has no samples yet
	Stem       string   // the solution's file name without ".go"
	OtherStems []string // those of the solutions that share its directory
}

// A Case is one sample. One of its two paths may be empty.
type Case struct {
	Name          string // the input's file name, with its directory if the samples are in several
	Input, Answer string
}

// sampleName splits a name such as 1.in, a.ans1 or in1.txt into a prefix, a role, a number and ".txt".
var sampleName = regexp.MustCompile(`(?i)^(.*[^a-z])?(in|input|ans|answer|expected|out|output)(?:[-_.]?(\d+))?(\.txt)?$`)

// answerRoles are in order of trust: beside a 1.ans, a 1.out is what some program printed.
var answerRoles = []string{"ans", "answer", "expected", "out", "output"}

// Find returns the samples at p, directory by directory, with numbers in their natural order.
func (p Place) Find() ([]Case, error) {
	var all []Case
	var used []fs.FileInfo
	for _, dir := range p.Dirs {
		info, err := os.Stat(dir)
		if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
			continue
		} else if err != nil {
			return nil, err
		}
		if !info.IsDir() || slices.ContainsFunc(used, func(other fs.FileInfo) bool { return os.SameFile(info, other) }) {
			continue
		}
		cases, err := p.findIn(dir)
		if err != nil {
			return nil, err
		}
		if len(cases) > 0 {
			all, used = append(all, cases...), append(used, info)
		}
	}
	if len(used) > 1 {
		for i, c := range all {
			if dir := filepath.Dir(cmp.Or(c.Input, c.Answer)); dir != p.Home {
				all[i].Name = filepath.Base(dir) + "/" + c.Name
			}
		}
	}
	return all, nil
}

func (p Place) findIn(dir string) ([]Case, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	type key struct{ prefix, number string }
	inputs, answers, trust := map[key][]string{}, map[key]string{}, map[key]int{}
	for _, entry := range entries {
		name := entry.Name()
		m := sampleName.FindStringSubmatch(name)
		if m == nil || name[0] == '.' || name == m[2] || entry.IsDir() || !p.owns(m[1]) {
			continue
		}
		k := key{strings.ToLower(m[1]), m[3]}
		if rank := slices.Index(answerRoles, strings.ToLower(m[2])); rank < 0 {
			inputs[k] = append(inputs[k], name)
		} else if answers[k] == "" || rank < trust[k] {
			answers[k], trust[k] = filepath.Join(dir, name), rank
		}
	}
	var cases []Case
	for k, names := range inputs {
		for _, name := range names {
			cases = append(cases, Case{Name: name, Input: filepath.Join(dir, name), Answer: answers[k]})
		}
	}
	for k, answer := range answers {
		// A numbered answer has lost its input; a.out and cpu.out never had one.
		if name := filepath.Base(answer); inputs[k] == nil && strings.ContainsAny(name, digits) {
			cases = append(cases, Case{Name: name, Answer: answer})
		}
	}
	slices.SortFunc(cases, func(a, b Case) int { return cmp.Or(compareNaturally(a.Name, b.Name), cmp.Compare(a.Name, b.Name)) })
	return cases, nil
}

// owns reports whether a sample whose name has this prefix is not another solution's.
func (p Place) owns(prefix string) bool {
	own := stemLength(prefix, p.Stem)
	return !slices.ContainsFunc(p.OtherStems, func(stem string) bool { return stemLength(prefix, stem) > own })
}

// stemLength returns the length of stem if name begins with it as a whole word or number, and else 0.
func stemLength(name, stem string) int {
	name, stem = strings.ToLower(name), strings.ToLower(stem)
	rest, ok := strings.CutPrefix(name, stem)
	if !ok || stem == "" {
		return 0
	}
	if last := stem[len(stem)-1]; rest != "" && (isDigit(last) && isDigit(rest[0]) || isLetter(last) && isLetter(rest[0])) {
		return 0
	}
	return len(stem)
}

const digits = "0123456789"

func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
func isLetter(c byte) bool { return 'a' <= c && c <= 'z' }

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
