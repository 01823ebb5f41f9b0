// Package samples finds, reads and adds the test cases of a solution, under the names that contest tools give them.
package samples

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
)

// A Place says where a solution's samples are.
type Place struct {
	Home       string   // the solution's directory, which is searched with those of its folders that are named like data
	Dirs       []string // the first is for a solution that has no samples yet; each is searched with its subfolders
	Stem       string   // the solution's file name without ".go"
	OtherStems []string // those of the solutions that share its directory

	// IsForeign, if set, reports whether a subfolder belongs to another problem.
	IsForeign func(dir string) bool
}

// A Case is one sample. One of its two paths may be empty.
type Case struct {
	Name          string // the input's file name, with its folders if the samples are in several
	Input, Answer string
}

// dataFolder matches the folders beside a solution that may hold its tests.
var dataFolder = regexp.MustCompile(`(?i)(^|[^a-z])((sample|example|test|testdata|testcase|testset|pretest|case|data|subtask|secret|input|output|answer)s?|in|out|ans)($|[^a-z])`)

// A Survey is what was found at a Place.
type Survey struct {
	Cases      []Case
	Unpaired   []string // files among the samples that look like tests, but are in no case
	Unsearched []string // folders that hold tests, but are not named so
}

// Find returns the samples at p, directory by directory, with numbers in their natural order.
func (p Place) Find() ([]Case, error) {
	survey, err := p.Survey()
	return survey.Cases, err
}

// Survey is Find that also tells what it left out.
func (p Place) Survey() (Survey, error) {
	var s Survey
	var seen []fs.FileInfo
	for _, dir := range p.Dirs {
		names, err := p.list(dir, "", &seen)
		if err != nil {
			return Survey{}, err
		}
		inFolder := dir != p.Home
		cases, rest := pairUp(names, inFolder)
		for _, h := range rest {
			if h.looksLikeTest(inFolder) {
				s.Unpaired = append(s.Unpaired, filepath.Join(dir, h.path))
			}
		}
		for _, c := range cases {
			if inFolder {
				c.Name = filepath.Base(dir) + "/" + c.Name
			}
			for _, file := range []*string{&c.Input, &c.Answer} {
				if *file != "" {
					*file = filepath.Join(dir, *file)
				}
			}
			s.Cases = append(s.Cases, c)
		}
	}
	dropCommonFolders(s.Cases)
	if p.Stem == "main" || len(s.Cases) == 0 { // beside an a.go, folders may well be other problems
		s.Unsearched = p.unsearched()
	}
	return s, nil
}

// dropCommonFolders takes the folders that all the cases share out of their names.
func dropCommonFolders(all []Case) {
	for len(all) > 0 {
		folder, _, ok := strings.Cut(all[0].Name, "/")
		if !ok || slices.ContainsFunc(all, func(c Case) bool { return !strings.HasPrefix(c.Name, folder+"/") }) {
			break
		}
		for i := range all {
			all[i].Name = all[i].Name[len(folder)+1:]
		}
	}
}

// list returns the solution's files in the folder sub of dir and beneath it, as paths from dir with slashes.
// It enters no folder twice, by whatever links.
func (p Place) list(dir, sub string, seen *[]fs.FileInfo) ([]string, error) {
	folder := filepath.Join(dir, sub)
	info, err := os.Stat(folder)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	if !info.IsDir() || slices.ContainsFunc(*seen, func(other fs.FileInfo) bool { return os.SameFile(info, other) }) {
		return nil, nil
	}
	*seen = append(*seen, info)
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	var names []string
	for _, entry := range entries {
		name, full := entry.Name(), filepath.Join(folder, entry.Name())
		if info, err := os.Stat(full); name[0] == '.' {
			continue
		} else if err != nil || !info.IsDir() {
			if p.owns(byName(name).key.prefix) {
				names = append(names, path.Join(sub, name))
			}
		} else if p.enters(folder, name, entries) {
			below, err := p.list(dir, path.Join(sub, name), seen)
			if err != nil {
				return nil, err
			}
			names = append(names, below...)
		}
	}
	return names, nil
}

// enters reports whether the subfolder name of folder, which has these entries, may hold the solution's samples.
func (p Place) enters(folder, name string, entries []fs.DirEntry) bool {
	isStem := func(entry fs.DirEntry) bool { return entry.IsDir() && strings.EqualFold(entry.Name(), p.Stem) }
	switch {
	case p.isExcluded(folder, name):
		return false
	case strings.EqualFold(name, p.Stem):
		return true
	case folder == p.Home:
		return dataFolder.MatchString(name)
	}
	// Beside a folder with the solution's name, the others are for other solutions.
	return p.Stem == "main" || !slices.ContainsFunc(entries, isStem)
}

// isExcluded reports whether the subfolder name of folder is another solution's, is searched in its own right, or holds no tests whatever it seems.
func (p Place) isExcluded(folder, name string) bool {
	full := filepath.Join(folder, name)
	isDecoy := name == "__MACOSX" || strings.HasPrefix(name, "invalid_") // Kattis keeps what its validators must refuse there
	return isDecoy || !p.owns(name) || slices.Contains(p.Dirs, full) || p.IsForeign != nil && p.IsForeign(full)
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
