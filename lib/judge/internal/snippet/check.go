package snippet

import (
	"errors"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// checked is what the type checker makes of a solution together with some snippets.
// It does not read the standard library, which would take longer than the rest of a sync, so
// whatever comes from there has no known type, and causes no error.
type checked struct {
	selections map[*ast.SelectorExpr]*types.Selection
	uses       map[*ast.Ident]types.Object
	errors     []types.Error
}

type unreadImporter struct{}

func (unreadImporter) Import(path string) (*types.Package, error) {
	if path == "unsafe" {
		return types.Unsafe, nil
	}
	return types.NewPackage(path, defaultName(path)), errors.ErrUnsupported
}

// checkTypes checks the contestant's code, unless s is nil, with decls beside it.
func (l *Library) checkTypes(s *solution, decls []*decl) *checked {
	var files []*ast.File
	var nodes []ast.Decl // those whose errors count
	add := func(syntax *ast.File, chosen []ast.Decl, imports func(*ast.ImportSpec) bool) {
		header := &ast.GenDecl{Tok: token.IMPORT, TokPos: syntax.Package, Rparen: syntax.Package}
		for _, spec := range syntax.Imports {
			if imports(spec) {
				header.Specs = append(header.Specs, spec)
			}
		}
		file := *syntax
		file.Name, file.Decls = ast.NewIdent("solution"), append([]ast.Decl{header}, chosen...)
		files, nodes = append(files, &file), append(nodes, chosen...)
	}
	if s != nil && s.syntax != nil {
		var own []ast.Decl
		for _, d := range s.own {
			own = append(own, d.node)
		}
		add(s.syntax, own, func(*ast.ImportSpec) bool { return true })
	}
	for rest := slices.Clone(decls); len(rest) > 0; {
		file := rest[0].file
		var chosen []ast.Decl
		used := map[string]bool{}
		rest = slices.DeleteFunc(rest, func(d *decl) bool {
			if d.file == file {
				chosen = append(chosen, d.node)
				for _, ref := range d.references() {
					used[ref.name.Name] = true
				}
			}
			return d.file == file
		})
		add(file.syntax, chosen, func(spec *ast.ImportSpec) bool { return used[importOf(spec).name] })
	}

	c := &checked{selections: map[*ast.SelectorExpr]*types.Selection{}, uses: map[*ast.Ident]types.Object{}}
	config := types.Config{Importer: unreadImporter{}, Error: func(err error) {
		if e := err.(types.Error); !e.Soft && slices.ContainsFunc(nodes, func(node ast.Decl) bool { return holds(node, e.Pos) }) {
			c.errors = append(c.errors, e)
		}
	}}
	config.Check("solution", l.fset, files, &types.Info{Selections: c.selections, Uses: c.uses})
	return c
}

func holds(node ast.Node, pos token.Pos) bool {
	return node.Pos() <= pos && pos < node.End()
}

// checkOverrides fails if copied code does not compile with a declaration of the contestant's in place of the library's.
func (p *plan) checkOverrides(c *checked) error {
	for _, e := range c.errors {
		at := slices.IndexFunc(p.queue, func(d *decl) bool { return holds(d.node, e.Pos) })
		if at < 0 || len(p.overrides) == 0 {
			continue
		}
		d := p.queue[at]
		if d.kept || len(p.lib.checkTypes(nil, d.file.pkg.decls).errors) > 0 {
			continue // it may be broken by itself, which the compiler will explain
		}
		// Of several, blame the one that is named nearest before the error.
		culprit := p.overrides[0]
		for _, ref := range d.references() {
			if i := slices.IndexFunc(p.overrides, func(o override) bool { return o.name == ref.name.Name }); i >= 0 && ref.name.Pos() <= e.Pos {
				culprit = p.overrides[i]
			}
		}
		return p.solution.errorf(culprit.mine, "your %s is not the %s at %s, which %s needs: rename yours, or if it is an edited copy, mend it (%s)",
			culprit.name, culprit.name, place(p.lib.fset, culprit.theirs), d.title(), e.Msg)
	}
	return nil
}
