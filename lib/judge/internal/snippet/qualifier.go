package snippet

import (
	"slices"
	"strings"
)

// packageAt returns the snippet package with the given import path, or nil.
func (l *Library) packageAt(importPath string) *libPackage {
	if dir, ok := strings.CutPrefix(importPath, importPrefix); ok {
		for _, pkg := range l.packages {
			if pkg.dir == dir {
				return pkg
			}
		}
	}
	return nil
}

// qualifiedBy returns the snippet package that ref, as in game.Mex, selects
// from, or nil. The package need not be imported if it has that name.
func (l *Library) qualifiedBy(s *solution, ref reference) *libPackage {
	name := ref.name.Name
	if ref.member == nil || s.declares(name) || s.imports[name] != nil {
		return nil
	}
	for _, spec := range s.syntax.Imports {
		imp := importOf(spec)
		if pkg := l.packageAt(imp.path); pkg != nil && (spec.Name == nil && pkg.name == name || spec.Name != nil && imp.name == name) {
			return pkg
		}
	}
	for _, pkg := range l.packages {
		if pkg.name == name && pkg.byName[ref.member.Name] != nil {
			return pkg
		}
	}
	return nil
}

// dropQualifiers returns the edits that turn game.Mex into Mex, and notes the
// choice in s.qualified. It fails wherever the bare name would mean something else.
func (l *Library) dropQualifiers(s *solution) ([]edit, error) {
	var edits []edit
	chosen := map[string]*decl{}
	for _, ref := range s.references {
		pkg := l.qualifiedBy(s, ref)
		if pkg == nil {
			continue
		}
		name := ref.member.Name
		written := ref.name.Name + "." + name
		d := pkg.byName[name]
		if d == nil {
			return nil, s.errorf(ref.name, "%s: package %s has no snippet %s%s", written, pkg.name, name, l.hint(name))
		}
		spec, err := s.importing(name)
		if err != nil {
			return nil, err
		}
		other, rival := "", chosen[name]
		if slices.ContainsFunc(s.references, func(bare reference) bool { return bare.name.Name == name }) {
			rival = l.newPlan(s).find(name)[0]
		}
		chosen[name] = d
		switch {
		case ref.hider != nil:
			other = "your " + name + " at " + s.place(ref.hider)
		case s.declares(name):
			other = "your " + name + " at " + s.place(s.names[name].ident(name))
		case spec != nil:
			other = "the one imported at " + s.place(spec)
		case rival != nil && rival != d:
			other = "the one at " + place(l.fset, rival.ident(name))
		case isBuiltin(name):
			other = "the builtin"
		case s.hasComment(ref.name.Pos(), ref.member.Pos()):
			return nil, s.errorf(ref.name, "a comment stands in the middle of %s: move it", written)
		}
		if other != "" {
			return nil, s.errorf(ref.name, "%s (%s) must become plain %s, which here means %s: rename that, or drop %q to use it",
				written, place(l.fset, d.ident(name)), name, other, ref.name.Name+".")
		}
		edits = append(edits, edit{start: s.offset(ref.name.Pos()), end: s.offset(ref.member.Pos())})
	}
	s.qualified = chosen
	return edits, nil
}
