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
	"maps"
	"os"
	"regexp"
	"slices"

	"grundy/lib/judge/internal/snippet"
)

// Term puts source, which declares a function with a name and all that it needs, into the file at mainPath.
// Each name has a region of its own.
// What the file declares already in the same words is left out, and a block that was up to date stays so.
// It refuses to break a file that compiles; compile says why a text does not.
// An error says what to do, and the file is then as it was.
func Term(library *snippet.Library, mainPath, name, source string, compile func([]byte) error) (changed bool,
	err error) {
	before, err := os.ReadFile(mainPath)
	if errors.Is(err, fs.ErrNotExist) {
		return false, fmt.Errorf(
			"there is no %s to write term into: create it with the command new, or print term with --go", mainPath)
	} else if err != nil {
		return false, err
	}
	after, err := withTerm(library, mainPath, before, name, source)
	if err != nil || bytes.Equal(before, after) {
		return false, err
	}
	after, err = withImports(library, mainPath, before, after)
	if err != nil {
		return false, err
	}
	// A solution that calls term before it has one lacks only that.
	if err := compile(after); err != nil && (compile(before) == nil || compile(withStub(before, name, source)) == nil) {
		return false, fmt.Errorf("%s would not compile with this term, so it stays as it was:\n%w", mainPath, err)
	}
	if err := snippet.ReplaceFile(mainPath, before, after); err != nil {
		if pathErr := (*fs.PathError)(nil); errors.As(err, &pathErr) {
			err = pathErr.Err // the temporary file's name would only puzzle
		}
		return false, fmt.Errorf("cannot write term into %s: %w", mainPath, err)
	}
	return true, nil
}

// withStub returns a solution with a function that needs nothing, and has the signature of the one in source.
func withStub(src []byte, name, source string) []byte {
	heading := regexp.MustCompile(`(?m)^func ` + name + `\(.*?\{`)
	return fmt.Appendf(nil, "%s\n%s panic(0) }\n", src, heading.FindString(source))
}

// HasTerm reports whether the file at mainPath holds code that Term wrote.
func HasTerm(mainPath, name string) bool {
	src, _ := os.ReadFile(mainPath) // a file that cannot be read has none
	return bytes.Contains(src, []byte(markerOf(beginMarker, name)))
}

// withTerm returns the text of a solution with source in its region.
func withTerm(library *snippet.Library, path string, src []byte, name, source string) ([]byte, error) {
	solution, err := parseFile(path, src)
	if err != nil {
		return nil, fmt.Errorf("%w; term is written only into a file that parses", err)
	}
	old, err := solution.findRegion(name)
	if err != nil {
		return nil, err
	}
	body, imports, err := solution.lacking(library, source, old)
	if err != nil {
		return nil, err
	}
	present := checksum(old.body)
	if present == checksum(body) && imports == nil {
		return src, nil
	}
	if present != old.sum && present != "" {
		return nil, solution.errorf(
			old.start,
			"the code that explore wrote here was edited: move what you want to keep "+
				"outside its markers, under names of your own, and delete the rest",
		)
	}
	text := old.holding(body, src)
	if bytes.Count(src, []byte("\r\n"))*2 > bytes.Count(src, []byte("\n")) {
		text = bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n"))
		imports = bytes.ReplaceAll(imports, []byte("\n"), []byte("\r\n"))
	}
	clauseEnd := solution.lineEnd(solution.syntax.Name.End())
	return slices.Concat(src[:clauseEnd], imports, src[clauseEnd:old.start], text, src[old.end:]), nil
}

// lacking returns the declarations and the imports of source that the file does not have outside a region.
func (f *file) lacking(library *snippet.Library, source string, r region) (body, imports []byte, err error) {
	names := f.namespace(r)
	offered, err := names.withSnippets(library, source)
	if err != nil {
		return nil, nil, err
	}
	for _, decl := range offered.syntax.Decls {
		for _, d := range offered.definitions(decl) {
			if mine, taken := names.own[d.name]; taken && isPrinted(d.name, r.name) {
				const advice = "you have a %s of your own, and explore writes one: rename or delete yours"
				return nil, nil, f.errorf(mine.offset, advice, d.name)
			}
		}
	}
	text, packages := names.fit(offered)
	for _, name := range slices.Sorted(maps.Keys(packages)) {
		if names.imported[name] != packages[name] {
			imports = fmt.Appendf(imports, "\n\nimport %s %q", name, packages[name])
		}
	}
	offered, err = parseFile("term", text)
	if err != nil {
		return nil, nil, err
	}
	from := len(clause)
	for _, decl := range offered.syntax.Decls {
		end := offered.lineEnd(decl.End())
		// An import defines nothing, and so is left out too.
		if slices.ContainsFunc(offered.definitions(decl), names.lacks) {
			body = append(body, offered.src[from:end]...)
		}
		from = end
	}
	body, err = format.Source(bytes.TrimSpace(append(body, offered.src[from:]...)))
	return body, imports, err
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
