package snippet

import (
	"fmt"
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"grundy/lib/judge/internal/cli/suggest"
)

// An Entry describes one exported top-level name of the library.
type Entry struct {
	Name string
	File string // relative to lib/, with slashes
	Doc  string // its doc comment, or its group's, without the slashes
}

// Entries returns the exported names, in the order of their packages, files and lines.
func (l *Library) Entries() []Entry {
	var entries []Entry
	for _, d := range l.decls {
		for _, id := range d.names {
			if d.receiver == "" && id.IsExported() {
				entries = append(entries, Entry{id.Name, d.file.path, d.docFor(id)})
			}
		}
	}
	return entries
}

// docFor returns the comment nearest to one of the declaration's names.
func (d declared) docFor(id *ast.Ident) string {
	groups := []*ast.CommentGroup{docOf(d.node)}
	if gen, ok := d.node.(*ast.GenDecl); ok {
		for _, spec := range gen.Specs {
			switch spec := spec.(type) {
			case *ast.TypeSpec:
				if spec.Name == id {
					groups = append(groups, spec.Comment, spec.Doc)
				}
			case *ast.ValueSpec:
				if slices.Contains(spec.Names, id) {
					groups = append(groups, spec.Comment, spec.Doc)
				}
			}
		}
	}
	for _, group := range slices.Backward(groups) {
		if text := group.Text(); text != "" {
			return text
		}
	}
	return ""
}

// An UnknownError reports a name that is not in the library.
type UnknownError struct{ name, hint string }

func (e UnknownError) Error() string {
	return fmt.Sprintf("there is no snippet %q%s", e.name, e.hint)
}

// hint returns the end of a message about a mistyped name.
func (l *Library) hint(typed string) string {
	var names []string
	for _, entry := range l.Entries() {
		names = append(names, entry.Name)
	}
	return suggest.Hint(typed, names)
}

// lookUp finds the declaration that Mex, game.Mex or Reader.Int names.
func (l *Library) lookUp(typed string) (*decl, error) {
	name := typed
	for _, pkg := range l.packages {
		if bare, ok := strings.CutPrefix(typed, pkg.name+"."); ok {
			if d := pkg.byName[bare]; d != nil {
				return d, nil
			}
			name = bare
		}
	}
	if found := l.byName[name]; len(found) > 1 {
		return nil, l.declaredTwice(name, found[0], found[1])
	} else if len(found) == 1 {
		return found[0], nil
	}
	for _, d := range l.decls {
		if d.receiver != "" && d.title() == name {
			return d, nil
		}
	}
	return nil, UnknownError{typed, l.hint(name)}
}

// Paste returns the named snippets and all they depend on, ready to follow the
// line "package main". The imports, which may be empty, are apart from the code.
func (l *Library) Paste(names ...string) (imports, code string, err error) {
	p := l.newPlan(&solution{fset: token.NewFileSet()})
	for _, name := range names {
		d, err := l.lookUp(name)
		if err != nil {
			return "", "", err
		}
		p.add(d)
	}
	if err := p.complete(); err != nil {
		return "", "", err
	}
	paths := map[string]string{}
	for name, need := range p.imports {
		paths[name] = need.path
	}
	if len(paths) > 0 {
		imports = importDecl(importLines(paths)) + "\n"
	}
	text, err := gofmt(joinDecls(wordSizeGuard, p.decls()))
	return imports, string(text), err
}
