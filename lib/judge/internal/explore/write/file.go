package write

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"grundy/lib/judge/internal/snippet"
)

// isPrinted reports whether explore has made a name up for a function, and not copied it from the rules.
func isPrinted(name, function string) bool {
	rest, hasPrefix := strings.CutPrefix(name, function)
	return hasPrefix && (rest == "" || token.IsExported(rest))
}

// A file is Go source, parsed.
type file struct {
	src       []byte
	positions *token.File
	set       *token.FileSet
	syntax    *ast.File
}

func parseFile(path string, src []byte) (*file, error) {
	set := token.NewFileSet()
	syntax, err := snippet.Parse(set, path, src)
	if err != nil {
		return nil, err
	}
	return &file{src: src, positions: set.File(syntax.Package), set: set, syntax: syntax}, nil
}

// A definition is what a file says of one top-level name.
type definition struct {
	name   string // a method's is Type.Method
	offset int
	sum    string // of its text, without the comment above it
}

func (f *file) definitions(decl ast.Decl) (list []definition) {
	add := func(name string, id *ast.Ident, text string) {
		sum := checksum([]byte(text))
		if name == "_" || name == "init" {
			name += sum // there may be many, so only their texts tell them apart
		}
		list = append(list, definition{name: name, offset: f.offset(id.Pos()), sum: sum})
	}
	switch decl := decl.(type) {
	case *ast.FuncDecl:
		name := decl.Name.Name
		if decl.Recv != nil && len(decl.Recv.List) > 0 {
			name = strings.TrimPrefix(types.ExprString(decl.Recv.List[0].Type), "*") + "." + name
		}
		add(name, decl.Name, f.text(decl))
	case *ast.GenDecl:
		for _, spec := range decl.Specs {
			text := decl.Tok.String() + " " + f.text(spec)
			switch spec := spec.(type) {
			case *ast.TypeSpec:
				add(spec.Name.Name, spec.Name, text)
			case *ast.ValueSpec:
				if decl.Tok == token.CONST && (spec.Values == nil || strings.Contains(text, "iota")) {
					text = f.text(decl) // its value depends on its neighbours
				}
				for _, id := range spec.Names {
					add(id.Name, id, text)
				}
			}
		}
	}
	return list
}

// topComments returns the comments that are outside all declarations.
func (f *file) topComments() (comments []*ast.Comment) {
	for _, group := range f.syntax.Comments {
		holds := func(decl ast.Decl) bool { return decl.Pos() < group.Pos() && group.Pos() < decl.End() }
		if !slices.ContainsFunc(f.syntax.Decls, holds) {
			comments = append(comments, group.List...)
		}
	}
	return comments
}

func (f *file) offset(pos token.Pos) int { return f.positions.Offset(pos) }

func (f *file) text(node ast.Node) string {
	return string(f.src[f.offset(node.Pos()):f.offset(node.End())])
}

// lineEnd returns the offset of the line break, LF or CRLF, that follows a position.
func (f *file) lineEnd(pos token.Pos) int {
	line, _, _ := bytes.Cut(f.src[f.offset(pos):], []byte("\n"))
	return f.offset(pos) + len(bytes.TrimSuffix(line, []byte("\r")))
}

func (f *file) errorf(offset int, format string, args ...any) error {
	line := 1 + bytes.Count(f.src[:offset], []byte("\n"))
	return fmt.Errorf("%s:%d: %s", f.positions.Name(), line, fmt.Sprintf(format, args...))
}
