package snippet

import (
	"cmp"
	"fmt"

	"grundy/lib/judge/internal/judging/build"
)

// This file makes sure that every name in copied code means in the solution what it meant in the library.

// cite names a library declaration and its place.
func (p *plan) cite(d *decl) string {
	return fmt.Sprintf("%s (%s)", d.title(), place(p.lib.fset, d.node))
}

func (p *plan) refuse(d *decl, why string) error {
	return fmt.Errorf("cannot copy %s: %s", p.cite(d), why)
}

// claimNames reserves the top-level names that d declares.
func (p *plan) claimNames(d *decl) error {
	if d.receiver != "" {
		return nil
	}
	s := p.solution
	for _, id := range d.names {
		name, theirs := id.Name, place(p.lib.fset, id)
		if s.declares(name) {
			return s.errorf(s.names[name].ident(name), "your %s clashes with the %s at %s, whose group is needed and comes whole: rename yours, or move the whole group above the block",
				name, name, theirs)
		}
		if spec, err := s.importing(name); err != nil {
			return err
		} else if spec != nil {
			return s.errorf(spec, "this import brings in %s, and so does the copied code (%s): import the package under another name", name, theirs)
		}
		if other := p.taken[name]; other != nil {
			return p.lib.declaredTwice(name, other, d)
		}
		p.taken[name] = d
		p.addMethods(d, name)
	}
	return nil
}

// follow provides what one reference in the copied declaration d needs.
func (p *plan) follow(d *decl, ref reference) error {
	s, name := p.solution, ref.name.Name
	mine, isMine := s.names[name]
	target := p.resolve(d, name)
	path, isImported := d.file.imports[name]
	switch {
	case target != nil && ref.mayMean(target):
		if !isMine {
			p.add(target)
		} else if mine.kind == target.kind {
			p.override(target, name)
		} else {
			return s.errorf(mine.ident(name), "your %s %s clashes with the %s %s at %s, which %s needs: rename yours",
				mine.kind, name, target.kind, name, place(p.lib.fset, target.ident(name)), d.title())
		}
	case ref.unsure:
	case isImported:
		return p.needImport(d, imported{name, path})
	case d.kept && !isBuiltin(name): // its type or helper is now the contestant's, or its import has gone
		if path := guessImport(ref); path != "" && !isMine {
			return p.needImport(d, imported{name, path})
		}
	case !isBuiltin(name):
		return p.refuse(d, fmt.Sprintf("it uses %s, which its package does not declare", name))
	case isMine:
		return s.errorf(mine.ident(name), "your %s hides the builtin that %s uses at %s: rename yours",
			name, d.title(), place(p.lib.fset, ref.name))
	case s.imports[name] != nil:
		return s.errorf(s.imports[name], "this import hides the builtin %s that %s uses at %s: give it another name",
			name, d.title(), place(p.lib.fset, ref.name))
	default:
		p.builtins[name] = d
	}
	return nil
}

func (p *plan) needImport(d *decl, imp imported) error {
	s := p.solution
	if !build.IsStandard(imp.path) {
		return p.refuse(d, fmt.Sprintf("it uses %q, and a snippet may import only the standard library", imp.path))
	}
	if mine, ok := s.names[imp.name]; ok {
		return s.errorf(mine.ident(imp.name), "your %s %s clashes with the import %s, which %s needs: rename yours", mine.kind, imp.name, imp, p.cite(d))
	}
	if spec := s.imports[imp.name]; spec != nil && importOf(spec).path != imp.path {
		return s.errorf(spec, "your import %s clashes with the import %s, which %s needs: give yours another name", importOf(spec), imp, p.cite(d))
	}
	if other, ok := p.imports[imp.name]; ok && other.path != imp.path {
		return fmt.Errorf("%s means %q in %s but %q in %s: import one of them under another name", imp.name, other.path, p.cite(other.by), imp.path, p.cite(d))
	}
	p.imports[imp.name] = need{imp.path, d}
	return nil
}

// checkHidden fails if a copied name would hide a builtin or an import from
// the contestant's code or from another package's.
func (p *plan) checkHidden() error {
	for _, ref := range p.solution.references {
		name := ref.name.Name
		if d := p.taken[name]; d != nil && !ref.unsure && (isBuiltin(name) || guessImport(ref) != "") {
			return p.solution.errorf(ref.name, "the copied %s would hide the %s used here: rename it in the library", p.cite(d), name)
		}
	}
	for _, d := range p.queue {
		for _, id := range d.names {
			if user := cmp.Or(p.builtins[id.Name], p.imports[id.Name].by); user != nil && d.receiver == "" {
				return fmt.Errorf("the copied %s would hide the %s that %s uses: rename it in the library", p.cite(d), id.Name, p.cite(user))
			}
		}
	}
	return nil
}
