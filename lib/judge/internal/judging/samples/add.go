package samples

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
)

var lastNumber = regexp.MustCompile(`^(.*?)(\d{1,9})(\D*)$`)

// A pattern is a path with a gap for a number.
type pattern struct{ before, after string }

func (p pattern) with(n int) string { return p.before + strconv.Itoa(n) + p.after }

// patternOf returns the pattern of a path whose file name has a number, and that number.
func patternOf(path string) (pattern, int, bool) {
	dir, name := filepath.Split(path)
	m := lastNumber.FindStringSubmatch(name)
	if m == nil {
		return pattern{}, 0, false
	}
	n, _ := strconv.Atoi(m[2])
	return pattern{dir + m[1], m[3]}, n, true
}

// Add saves a case as the next sample, named like those before it, and overwrites nothing.
// A nil answer gets no file. If the same case is a sample already, Add returns that one, and false.
func (p Place) Add(input, answer []byte) (Case, bool, error) {
	cases, err := p.Find()
	if err != nil {
		return Case{}, false, err
	}
	for _, c := range cases {
		if c.Holds(input, answer) {
			return c, false, nil
		}
	}
	in, out, n := p.nextName(cases)
	if err := errors.Join(os.MkdirAll(filepath.Dir(in.with(n)), 0o777), os.MkdirAll(filepath.Dir(out.with(n)), 0o777)); err != nil {
		return Case{}, false, err
	}
	for ; ; n++ {
		c := Case{Name: filepath.Base(in.with(n)), Input: in.with(n)}
		if _, err := os.Lstat(out.with(n)); err == nil {
			continue
		}
		err := Create(c.Input, input)
		if err == nil && answer != nil {
			c.Answer = out.with(n)
			if err = Create(c.Answer, answer); err != nil {
				os.Remove(c.Input)
			}
		}
		if !errors.Is(err, fs.ErrExist) {
			return c, err == nil, err
		}
	}
}

// nextName returns the patterns for a new input and answer, and the first number after those in use.
func (p Place) nextName(cases []Case) (in, out pattern, next int) {
	prefix := p.Dirs[0] + string(filepath.Separator)
	mustName := len(p.OtherStems) > 0 && p.Stem != "main" // or the sample would be the others' too
	if mustName {
		prefix += p.Stem + "-"
	}
	in, out, next = pattern{prefix, ".in"}, pattern{prefix, ".out"}, 1
	for _, c := range cases {
		inputs, n, ok := patternOf(c.Input)
		if !ok || n < next-1 {
			continue
		}
		next = n + 1
		answers, _, ok := patternOf(c.Answer)
		if !ok {
			answers, ok = pattern{inputs.before, ".out"}, inputs.after == ".in"
		}
		// The number must not be part of the stem, as it is in p1001.in.
		named := stemLength(filepath.Base(inputs.with(next)), p.Stem) > 0
		if ok && (named || !mustName) && p.owns(filepath.Base(inputs.with(next))) {
			in, out = inputs, answers
		}
	}
	return in, out, next
}

// Holds reports whether the case's files have these texts. A nil answer stands for any.
func (c Case) Holds(input, answer []byte) bool {
	return holds(c.Input, input) && (answer == nil || holds(c.Answer, answer))
}

func holds(path string, text []byte) bool {
	data, err := Read(path)
	return err == nil && bytes.Equal(data, text)
}

// Create writes a new file, whole or not at all. It fails if the path exists.
func Create(path string, data []byte) error {
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = f.Write(data)
	if err = errors.Join(err, f.Close()); err != nil {
		os.Remove(path)
	}
	return err
}
