package snippet

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/token"
	"slices"
	"strings"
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

// lookUp finds the declaration that Mex, game.Mex or Reader.Int names.
func (p *plan) lookUp(typed string) (*decl, error) {
	l, name := p.lib, typed
	for _, pkg := range l.packages {
		if bare, ok := strings.CutPrefix(typed, pkg.name+"."); ok {
			if d := pkg.byName[bare]; d != nil {
				return d, nil
			}
			name = bare
		}
	}
	if found := p.find(name); len(found) > 1 {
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

// Paste returns the named snippets and all they depend on, ready to follow the line "package main".
// Types come whole, and with their constructors. The imports, which may be empty, are apart from the code.
func (l *Library) Paste(names ...string) (imports, code string, err error) {
	return l.PasteFor("", []byte("package main"), names...)
}

// PasteFor is Paste without what the Go file src has already.
func (l *Library) PasteFor(filename string, src []byte, names ...string) (imports, code string, err error) {
	s, err := l.parseSolution(filename, src) // a block counts as the file's own code
	if err != nil {
		return "", "", err
	}
	l.index(s)
	s.references = nil
	p := l.newPlan(s)
	p.pasting = true
	var roots, adopted []*decl
	for _, typed := range names {
		d, err := p.lookUp(typed)
		if err != nil {
			return "", "", err
		}
		wanted := []*decl{d}
		if constructor := d.file.pkg.byName["New"+d.title()]; constructor != nil && d.kind == token.TYPE {
			wanted = append(wanted, constructor)
		}
		for _, d := range wanted {
			if !s.declares(d.title()) {
				roots = append(roots, d)
			} else {
				adopted = append(adopted, d.file.pkg.methods[d.title()]...)
			}
		}
	}
	if err = p.complete(roots, adopted); err == nil && len(p.overrides) > 0 {
		err = p.checkOverrides(l.checkTypes(s, p.queue))
	}
	if err != nil || len(p.queue) == 0 {
		return "", "", err
	}
	paths := map[string]string{}
	for name, need := range p.imports {
		if s.imports[name] == nil {
			paths[name] = need.path
		}
	}
	if len(paths) > 0 {
		imports = importDecl(importLines(paths)) + "\n"
	}
	guard := wordSizeGuard
	if bytes.Contains(src, []byte(wordSizeCheck)) {
		guard = ""
	}
	text, err := gofmt(joinDecls(guard, p.decls()))
	return imports, string(text), err
}
