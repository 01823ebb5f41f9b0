package snippet

import (
	"bytes"
	"go/ast"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"grundy/lib/judge/internal/judging/build"
)

// An imported is a package and the name that a file knows it by.
type imported struct{ name, path string }

func importOf(spec *ast.ImportSpec) imported {
	path, _ := strconv.Unquote(spec.Path.Value)
	if spec.Name != nil {
		return imported{spec.Name.Name, path}
	}
	return imported{defaultName(path), path}
}

// ImportedNames returns the names that a file's imports declare, each with the path of its package.
// Those of a dot import are known only for a standard package.
func ImportedNames(file *ast.File) map[string]string {
	paths := map[string]string{}
	for _, spec := range file.Imports {
		switch imp := importOf(spec); {
		case imp.name == "." && build.IsStandard(imp.path):
			exports, _ := exportsOf(imp.path) // the compiler reports a package that does not exist
			for name := range exports {
				paths[name] = imp.path
			}
		case imp.name != "." && imp.name != "_":
			paths[imp.name] = imp.path
		}
	}
	return paths
}

// defaultName returns the name of a standard package: rand for math/rand/v2.
func defaultName(importPath string) string {
	return path.Base(strings.TrimSuffix(importPath, "/v2"))
}

// String returns the import as it is written in Go.
func (i imported) String() string {
	if i.name == defaultName(i.path) {
		return strconv.Quote(i.path)
	}
	return i.name + " " + strconv.Quote(i.path)
}

// importLines returns the imports in paths, which maps names to paths, sorted.
func importLines(paths map[string]string) []string {
	var lines []string
	for name, path := range paths {
		lines = append(lines, imported{name, path}.String())
	}
	slices.Sort(lines)
	return lines
}

func importDecl(lines []string) string {
	if len(lines) == 1 {
		return "import " + lines[0]
	}
	return tidyImports("import (\n" + strings.Join(lines, "\n") + "\n)")
}

// tidyImports indents and sorts an import declaration.
func tidyImports(text string) string {
	if formatted, err := gofmt([]byte(text)); err == nil {
		return string(bytes.TrimSpace(formatted))
	}
	return text
}

// importChanges returns the imports that the solution's own code and the planned block lack,
// and a test for those that must go: the unused ones, and snippet packages.
func (p *plan) importChanges() (add []string, unwanted func(ast.Spec) bool) {
	s := p.solution
	used, missing := map[string]bool{}, map[string]string{}
	for _, ref := range s.references {
		name := ref.name.Name
		if s.declares(name) || p.taken[name] != nil {
			continue
		}
		used[name] = true
		if path := guessImport(ref); path != "" && !strings.HasSuffix(missing[name], "/v2") {
			missing[name] = path
		}
	}
	for name, need := range p.imports {
		used[name], missing[name] = true, need.path
	}
	maps.DeleteFunc(missing, func(name, _ string) bool { return s.imports[name] != nil })
	return importLines(missing), func(spec ast.Spec) bool {
		imp := importOf(spec.(*ast.ImportSpec))
		return p.lib.packageAt(imp.path) != nil || build.IsStandard(imp.path) && imp.name != "." && imp.name != "_" && !used[imp.name]
	}
}

// mendImports returns the edits that make the importChanges.
func (p *plan) mendImports() ([]edit, error) {
	s := p.solution
	add, unwanted := p.importChanges()
	if spec := s.commentedWithin(unwanted); spec != nil {
		return nil, s.errorf(spec, "this import must go, but a comment stands in the middle of it: move that")
	}

	var edits []edit
	home := s.importHome()
	for _, node := range s.syntax.Decls {
		if node == ast.Decl(home) {
			edits = append(edits, s.editImports(home, unwanted, add)...)
		} else if isImport(node) {
			edits = append(edits, s.editImports(node.(*ast.GenDecl), unwanted, nil)...)
		}
	}
	if home == nil && len(add) > 0 {
		at := s.pastLineComment(s.offset(s.headerEnd()))
		edits = append(edits, edit{at, at, "\n\n" + importDecl(add)})
	}
	return edits, nil
}

// commentedWithin returns an unwanted import that would take a comment with it, or nil.
func (s *solution) commentedWithin(unwanted func(ast.Spec) bool) ast.Spec {
	for _, node := range s.syntax.Decls {
		if !isImport(node) {
			break
		}
		gen := node.(*ast.GenDecl)
		for _, spec := range gen.Specs {
			start := gen.Pos()
			if gen.Lparen.IsValid() {
				start = spec.Pos()
			}
			if unwanted(spec) && s.hasComment(start, spec.End()) {
				return spec
			}
		}
	}
	return nil
}

// importHome returns the declaration that new imports should join, or nil.
func (s *solution) importHome() (home *ast.GenDecl) {
	for _, node := range s.syntax.Decls {
		if !isImport(node) {
			break
		}
		gen := node.(*ast.GenDecl)
		if gen.Lparen.IsValid() {
			return gen
		}
		if home == nil && importOf(gen.Specs[0].(*ast.ImportSpec)).path != "C" {
			home = gen
		}
	}
	return home
}

// pastLineComment returns the end of the line if nothing but a // comment
// follows offset on it, and otherwise offset.
func (s *solution) pastLineComment(offset int) int {
	end := lineEnd(s.src, offset)
	if rest := bytes.TrimSpace(s.src[offset:end]); len(rest) == 0 || bytes.HasPrefix(rest, []byte("//")) {
		return end
	}
	return offset
}

// editImports drops the unwanted imports of one declaration and adds others.
// Comments stay.
func (s *solution) editImports(node *ast.GenDecl, unwanted func(ast.Spec) bool, add []string) []edit {
	kept := slices.DeleteFunc(slices.Clone(node.Specs), unwanted)
	if len(kept) == len(node.Specs) && len(add) == 0 {
		return nil
	}
	start, end := s.offset(node.Pos()), s.offset(node.End())
	if len(kept) == 0 && !s.hasComment(node.Pos(), node.End()) {
		if len(add) > 0 {
			return []edit{{start, end, importDecl(add)}}
		}
		return append(cutSemicolon(s.src, end), cutParagraph(s.src, start, end))
	}

	var open string // the declaration up to its closing parenthesis
	if node.Lparen.IsValid() {
		var cuts []edit
		for _, spec := range node.Specs {
			if unwanted(spec) {
				from, to := s.offset(spec.Pos()), s.offset(spec.End())
				cuts = append(append(cuts, cutLines(s.src, from, to)), cutSemicolon(s.src, to)...)
			}
		}
		open = string(apply(s.src[:s.offset(node.Rparen)], cuts)[start:])
	} else {
		end = s.pastLineComment(end)
		open = "import (\n" + string(s.src[start+len("import"):end])
	}
	lines := slices.Concat([]string{strings.TrimSpace(open)}, add, []string{")"})
	return []edit{{start, end, tidyImports(strings.Join(lines, "\n"))}}
}
