package snippet

import (
	"fmt"
	"go/ast"
	"go/token"
	"slices"

	"grundy/lib/judge/internal/judging/settings"

	"grundy/lib/judge/internal/judging/build"
)

// A solution is a contestant's file, parsed. Apart from syntax, block and kept, it
// describes only the contestant's own code, the part outside the block.
type solution struct {
	filename string
	src      []byte
	fset     *token.FileSet
	syntax   *ast.File
	block    *block      // nil if there is none
	kept     *libPackage // the block's declarations

	own        []declared
	names      map[string]declared // by name; methods as Type.Method
	imports    map[string]*ast.ImportSpec
	dotImports []*ast.ImportSpec // of standard packages
	references []reference
	keep       []string         // the types that its //judge:keep line names
	qualified  map[string]*decl // what was written with its package, as game.Mex is
}

func (l *Library) readSolution(filename string, src []byte) (*solution, error) {
	s, err := l.parseSolution(filename, src)
	if err == nil {
		s.block, err = s.findBlock()
	}
	if err != nil {
		return nil, err
	}
	l.index(s)
	return s, nil
}

func (l *Library) parseSolution(filename string, src []byte) (*solution, error) {
	s := &solution{
		filename: filename,
		src:      src,
		fset:     l.fset,
		names:    map[string]declared{},
		imports:  map[string]*ast.ImportSpec{},
	}
	var err error
	s.syntax, err = Parse(s.fset, filename, src)
	return s, err
}

// index finds what a parsed solution declares, imports and uses.
func (l *Library) index(s *solution) {
	s.kept = l.blockPackage(s)
	s.keep = settings.Keep(s.src)
	for _, spec := range s.syntax.Imports {
		switch imp := importOf(spec); {
		case imp.name == "_" || l.packageAt(imp.path) != nil:
		case imp.name != ".":
			s.imports[imp.name] = spec
		case build.IsStandard(imp.path):
			s.dotImports = append(s.dotImports, spec)
		}
	}
	for _, node := range s.syntax.Decls {
		if isImport(node) || s.inBlock(node) {
			continue
		}
		d := describe(node)
		s.own = append(s.own, d)
		for _, id := range d.names {
			if d.receiver != "" {
				s.names[d.title()] = d
			} else {
				s.names[id.Name] = d
			}
		}
	}
	typeNamed := func(name string) ast.Expr {
		if d, ok := s.names[name]; ok {
			return d.typeNamed(name)
		}
		if found := l.newPlan(s).find(name); len(found) > 0 {
			return found[0].typeNamed(name)
		}
		return nil
	}
	for _, d := range s.own {
		s.references = append(s.references, freeNames(d.node, typeNamed)...)
	}
}

func (s *solution) inBlock(node ast.Node) bool {
	at := s.offset(node.Pos())
	return s.block != nil && s.block.start <= at && at < s.block.end
}

// packages returns the paths of the packages that the contestant's code uses, imported or not yet.
func (s *solution) packages() []string {
	var paths []string
	for _, spec := range s.dotImports {
		paths = append(paths, importOf(spec).path)
	}
	for _, ref := range s.references {
		if spec := s.imports[ref.name.Name]; spec != nil {
			paths = append(paths, importOf(spec).path)
		} else if path := guessImport(ref); path != "" && !s.declares(ref.name.Name) {
			paths = append(paths, path)
		}
	}
	return paths
}

// declares reports whether the contestant has a top-level declaration of name.
func (s *solution) declares(name string) bool {
	_, ok := s.names[name]
	return ok
}

// importing returns the import that brings name into the file, or nil.
func (s *solution) importing(name string) (*ast.ImportSpec, error) {
	if spec := s.imports[name]; spec != nil || !token.IsExported(name) {
		return spec, nil
	}
	for _, spec := range s.dotImports {
		exports, err := exportsOf(importOf(spec).path)
		if err != nil {
			return nil, s.errorf(spec, "cannot tell whether %s comes from this import: %v", name, err)
		}
		if exports[name] {
			return spec, nil
		}
	}
	return nil, nil
}

// selects reports whether the contestant's code has an expression x.name.
func (s *solution) selects(name string) bool {
	for _, d := range s.own {
		for node := range ast.Preorder(d.node) {
			if selector, ok := node.(*ast.SelectorExpr); ok && selector.Sel.Name == name {
				return true
			}
		}
	}
	return false
}

// withoutBlock returns the source with the block cut out.
func (s *solution) withoutBlock() []byte {
	if s.block == nil {
		return s.src
	}
	return apply(s.src, []edit{cutParagraph(s.src, s.block.start, s.block.end)})
}

// headerEnd returns the end of the package clause and the imports.
func (s *solution) headerEnd() token.Pos {
	end := s.syntax.Name.End()
	for _, node := range s.syntax.Decls {
		if !isImport(node) {
			break
		}
		end = node.End()
	}
	return end
}

func (s *solution) inDeclaration(comment *ast.Comment) bool {
	return slices.ContainsFunc(s.syntax.Decls, func(node ast.Decl) bool {
		return node.Pos() < comment.Pos() && comment.Pos() < node.End()
	})
}

func (s *solution) hasComment(from, to token.Pos) bool {
	return slices.ContainsFunc(s.syntax.Comments, func(group *ast.CommentGroup) bool {
		return from < group.Pos() && group.Pos() < to
	})
}

func (s *solution) offset(pos token.Pos) int {
	return s.fset.File(s.syntax.Package).Offset(pos)
}

func (s *solution) place(node ast.Node) string {
	return place(s.fset, node)
}

func (s *solution) errorf(at ast.Node, format string, args ...any) error {
	return fmt.Errorf("%s: %s", s.place(at), fmt.Sprintf(format, args...))
}
