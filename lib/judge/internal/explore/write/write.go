// Package write puts the function that explore found into a contestant's main.go.
// It replaces only what it wrote there before, and only if nobody has edited that.
package write

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"go/format"
	"io/fs"
	"os"
	"slices"

	"grundy/lib/judge/internal/snippet"
)

// Term puts source, which declares term and all that it needs, into the file at mainPath.
// What the file declares already in the same words is left out, and a block that was up to date stays so.
// An error is one line that says what to do, and the file is then as it was.
func Term(library *snippet.Library, mainPath, source string) (changed bool, err error) {
	before, err := os.ReadFile(mainPath)
	if errors.Is(err, fs.ErrNotExist) {
		return false, fmt.Errorf("there is no %s to write term into: create it with the command new, or print term with --go", mainPath)
	} else if err != nil {
		return false, err
	}
	after, err := withTerm(mainPath, before, source)
	if err != nil || bytes.Equal(before, after) {
		return false, err
	}
	after, err = withImports(library, mainPath, before, after)
	if err != nil {
		return false, err
	}
	if err := snippet.ReplaceFile(mainPath, before, after); err != nil {
		if pathErr := (*fs.PathError)(nil); errors.As(err, &pathErr) {
			err = pathErr.Err // the temporary file's name would only puzzle
		}
		return false, fmt.Errorf("cannot write term into %s: %w", mainPath, err)
	}
	return true, nil
}

// withTerm returns the text of a solution with source in its region.
func withTerm(path string, src []byte, source string) ([]byte, error) {
	solution, err := parseFile(path, src)
	if err != nil {
		return nil, fmt.Errorf("%w; term is written only into a file that parses", err)
	}
	old, err := solution.findRegion()
	if err != nil {
		return nil, err
	}
	body, err := solution.lacking(source, old)
	if err != nil {
		return nil, err
	}
	present := checksum(old.body)
	if present == checksum(body) {
		return src, nil
	}
	if present != old.sum && present != "" {
		return nil, solution.errorf(old.start, "the code that explore wrote here was edited: move what you want to keep "+
			"outside its markers, under names of your own, and delete the rest")
	}
	text := old.holding(body, src)
	if bytes.Count(src, []byte("\r\n"))*2 > bytes.Count(src, []byte("\n")) {
		text = bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n"))
	}
	return slices.Concat(src[:old.start], text, src[old.end:]), nil
}

// lacking returns the declarations of source that the file does not have outside a region.
func (f *file) lacking(source string, r region) ([]byte, error) {
	const clause = "package main\n"
	offered, err := parseFile("term", []byte(clause+source))
	if err != nil {
		return nil, err
	}
	own := map[string]definition{}
	for _, decl := range f.syntax.Decls {
		for _, d := range f.definitions(decl) {
			if d.offset < r.start || d.offset >= r.end {
				own[d.name] = d
			}
		}
	}
	var body []byte
	from := len(clause)
	for _, decl := range offered.syntax.Decls {
		has, err := f.hasAll(own, offered.definitions(decl))
		if err != nil {
			return nil, err
		}
		end := offered.lineEnd(decl.End())
		if !has {
			body = append(body, offered.src[from:end]...)
		}
		from = end
	}
	return format.Source(bytes.TrimSpace(append(body, offered.src[from:]...)))
}

// hasAll reports whether the file's own definitions include those of one declaration.
// It fails if the declaration can be neither added nor left out.
func (f *file) hasAll(own map[string]definition, wanted []definition) (bool, error) {
	lacksOne := slices.ContainsFunc(wanted, func(d definition) bool { return own[d.name].sum == "" })
	for _, d := range wanted {
		switch mine, taken := own[d.name]; {
		case taken && printedName.MatchString(d.name):
			return false, f.errorf(mine.offset, "you have a %s of your own, and explore writes one: rename or delete yours", d.name)
		case taken && (lacksOne || mine.sum != d.sum):
			return false, f.errorf(mine.offset, "term needs %s as the rules declare it, and this one differs: make them alike, or rename one", d.name)
		}
	}
	return !lacksOne, nil
}

// withImports gives a solution what its new term needs. Snippets are copied only where that changes nothing else.
func withImports(library *snippet.Library, path string, before, after []byte) ([]byte, error) {
	if !snippet.HasBlock(before) {
		noSnippets, err := snippet.Load(embed.FS{}, "lib")
		if err != nil {
			return nil, err
		}
		library = noSnippets
	} else if synced, err := library.Sync(path, before); err != nil || synced.Changed {
		return after, nil // it must be synced in any case
	}
	mended, err := library.MendImports(path, after)
	return mended.Source, err
}
