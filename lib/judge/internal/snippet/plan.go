package snippet

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// A plan is what one solution needs from the library.
type plan struct {
	lib      *Library
	solution *solution

	queue      []*decl          // everything to copy, in the order found
	copied     map[*decl]bool   // the same, as a set
	taken      map[string]*decl // the top-level names that the block declares
	imports    map[string]need  // the packages that the block uses, by name
	builtins   map[string]*decl // the builtins that the block uses, each with a user
	overridden map[string]bool  // the contestant's declarations that the block uses
	used       []string         // the library names in the contestant's code
	notes      []string
}

// A need is an import, and a copied declaration that uses it.
type need struct {
	path string
	by   *decl
}

func (l *Library) newPlan(s *solution) *plan {
	return &plan{
		lib:        l,
		solution:   s,
		copied:     map[*decl]bool{},
		taken:      map[string]*decl{},
		imports:    map[string]need{},
		builtins:   map[string]*decl{},
		overridden: map[string]bool{},
	}
}

// planFor finds the snippets that a solution uses and all that they bring.
func (l *Library) planFor(s *solution) (*plan, error) {
	p := l.newPlan(s)
	for _, ref := range s.references {
		name := ref.name.Name
		found := l.byName[name]
		if len(found) == 0 || s.declares(name) || isBuiltin(name) || guessImport(ref) != "" || !ref.mayMean(found[0]) {
			continue
		}
		if spec, err := s.importing(name); err != nil {
			return nil, err
		} else if spec != nil {
			continue
		}
		if len(found) > 1 {
			return nil, s.errorf(ref.name, "%v", l.declaredTwice(name, found[0], found[1]))
		}
		p.used = append(p.used, name)
		p.add(found[0])
	}
	slices.Sort(p.used)
	p.used = slices.Compact(p.used)
	for _, pkg := range l.packages {
		for _, d := range pkg.decls {
			if d.receiver != "" && p.lostItsType(d) {
				p.override(pkg.byName[d.receiver], d.receiver)
			}
		}
	}
	return p, p.complete()
}

// mayMean reports whether the reference can be to d, which has its name.
func (ref reference) mayMean(d *decl) bool {
	return !ref.unsure || d.kind == token.CONST || d.kind == token.VAR
}

func (l *Library) declaredTwice(name string, a, b *decl) error {
	return fmt.Errorf("%s is declared both at %s and at %s: names must be unique across the snippet packages",
		name, place(l.fset, a.ident(name)), place(l.fset, b.ident(name)))
}

// lostItsType reports whether the contestant's type of the same name as the
// method's is the library's, moved or pasted, and still needs the method.
// An unrelated type that only shares the name gets no methods.
func (p *plan) lostItsType(method *decl) bool {
	s, name := p.solution, method.receiver
	mine, theirs := s.names[name].typeNamed(name), method.file.pkg.typeNamed(name)
	if mine == nil || theirs == nil || len(method.names) == 0 || s.declares(method.title()) {
		return false
	}
	if s.block != nil {
		hasMethod := slices.ContainsFunc(s.block.pieces, func(q piece) bool { return q.receiver == name })
		hasType := slices.ContainsFunc(s.block.pieces, func(q piece) bool { return q.typeNamed(name) != nil })
		if hasMethod && !hasType {
			return true
		}
	}
	return hasFieldsOf(mine, theirs) && s.selects(method.names[0].Name)
}

// hasFieldsOf reports whether both types are structs, and mine has a field
// named like each of theirs.
func hasFieldsOf(mine, theirs ast.Expr) bool {
	have, want := fieldNames(mine), fieldNames(theirs)
	return len(want) > 0 && !slices.ContainsFunc(want, func(name string) bool { return !slices.Contains(have, name) })
}

func fieldNames(typ ast.Expr) (names []string) {
	if typ, ok := typ.(*ast.StructType); ok {
		for _, field := range typ.Fields.List {
			if len(field.Names) == 0 {
				names = append(names, types.ExprString(field.Type))
			}
			for _, id := range field.Names {
				names = append(names, id.Name)
			}
		}
	}
	return names
}

func (p *plan) add(d *decl) {
	if !p.copied[d] {
		p.copied[d] = true
		p.queue = append(p.queue, d)
	}
}

// addMethods copies the methods of a type, except those that the contestant has.
func (p *plan) addMethods(pkg *libPackage, typeName string) {
	methods := pkg.methods[typeName]
	isMine := func(d *decl) bool { return p.solution.declares(d.title()) }
	if p.solution.declares(typeName) && !slices.ContainsFunc(methods, func(d *decl) bool { return !isMine(d) }) {
		return // the whole type is the contestant's, and one note has said so
	}
	for _, d := range methods {
		if isMine(d) {
			p.note(d.title(), p.solution.names[d.title()].node, d.node)
		} else {
			p.add(d)
		}
	}
}

// override records that copied code uses the contestant's name in place of d's.
func (p *plan) override(d *decl, name string) {
	if !p.overridden[name] {
		p.note(name, p.solution.names[name].ident(name), d.ident(name))
		p.addMethods(d.file.pkg, name)
	}
}

func (p *plan) note(name string, mine, theirs ast.Node) {
	p.overridden[name] = true
	p.notes = append(p.notes, fmt.Sprintf("%s: copied code uses your %s in place of the one at %s",
		p.solution.place(mine), name, place(p.lib.fset, theirs)))
}

// complete adds all that the queued declarations depend on, and checks that
// every name in them will mean what it meant in the library.
func (p *plan) complete() error {
	for i := 0; i < len(p.queue); i++ {
		d := p.queue[i]
		if refusal := cmp.Or(d.refusal, d.file.refusal); refusal != "" {
			return p.refuse(d, refusal)
		}
		if err := p.claimNames(d); err != nil {
			return err
		}
		for _, ref := range d.references() {
			if err := p.follow(d, ref); err != nil {
				return err
			}
		}
		for _, companion := range d.companions {
			if !p.solution.declares(companion.title()) {
				p.add(companion)
			}
		}
	}
	return p.checkHidden()
}

// decls returns the declarations to copy, in the library's order.
func (p *plan) decls() []*decl {
	return slices.DeleteFunc(slices.Clone(p.lib.decls), func(d *decl) bool { return !p.copied[d] })
}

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
		p.addMethods(d.file.pkg, name)
	}
	return nil
}

// follow provides what one reference in the copied declaration d needs.
func (p *plan) follow(d *decl, ref reference) error {
	s, name := p.solution, ref.name.Name
	mine, isMine := s.names[name]
	target := d.file.pkg.byName[name]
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
	if !isStandard(imp.path) {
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
