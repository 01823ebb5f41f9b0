package snippet

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// A plan is what one solution needs from the library.
type plan struct {
	lib      *Library
	solution *solution

	frozen  bool // the block's version of a declaration comes before the library's
	pasting bool // types come whole

	reachable map[*decl]bool   // no other method is copied
	queue     []*decl          // everything to copy, in the order found
	copied    map[*decl]bool   // the same, as a set
	taken     map[string]*decl // the top-level names that the block declares
	imports   map[string]need  // the packages that the block uses, by name
	builtins  map[string]*decl // the builtins that the block uses, each with a user
	overrides []override
	used      []string // the library names in the contestant's code
	notes     []string
}

// An override is a declaration of the contestant's that copied code uses in place of the library's.
type override struct {
	name         string
	mine, theirs ast.Node
}

// A need is an import, and a copied declaration that uses it.
type need struct {
	path string
	by   *decl
}

func (l *Library) newPlan(s *solution) *plan {
	return &plan{
		lib:      l,
		solution: s,
		copied:   map[*decl]bool{},
		taken:    map[string]*decl{},
		imports:  map[string]need{},
		builtins: map[string]*decl{},
	}
}

// planFor finds the snippets that a solution uses and all that they bring. A solution may
// lean on details that the library has changed since; it then keeps what its block has.
func (l *Library) planFor(s *solution) (*plan, error) {
	p := l.newPlan(s)
	err := p.fill()
	outdated := s.isOutdated(l)
	var faults []types.Error
	if err == nil && (outdated || len(p.overrides) > 0) {
		check := l.checkTypes(s, p.queue)
		faults, err = check.errors, p.checkOverrides(check)
	}
	if !outdated || err == nil && len(faults) == 0 {
		return p, err
	}
	old := l.newPlan(s)
	old.frozen = true
	if old.fill() != nil {
		return p, err
	}
	if left := len(l.checkTypes(s, old.queue).errors); left > 0 && left >= len(faults) {
		return p, err
	}
	if err == nil {
		err = faults[0]
	}
	old.notes = append(old.notes, fmt.Sprintf("%s keeps the older snippets in its block, since it does not fit today's: %v", s.filename, err))
	return old, nil
}

// isOutdated reports whether the block has a declaration that the library has not, or has in another form.
func (s *solution) isOutdated(l *Library) bool {
	return slices.ContainsFunc(s.kept.decls, func(old *decl) bool {
		return !slices.ContainsFunc(l.decls, func(d *decl) bool { return d.text == old.text })
	})
}

// fill plans the block for the names in the contestant's code.
func (p *plan) fill() error {
	s := p.solution
	var roots []*decl
	for _, ref := range s.references {
		name := ref.name.Name
		found := p.find(name)
		if len(found) == 0 || s.declares(name) || isBuiltin(name) || guessImport(ref) != "" || !ref.mayMean(found[0]) {
			continue
		}
		if spec, err := s.importing(name); err != nil {
			return err
		} else if spec != nil {
			continue
		}
		if len(found) > 1 {
			return s.errorf(ref.name, "%v", p.lib.declaredTwice(name, found[0], found[1]))
		}
		if own := p.lib.declaring(name, true); len(own) > 0 && !found[0].own && !slices.Contains(p.used, name) {
			p.notes = append(p.notes, fmt.Sprintf("%s: %s is Grundy's here, as the block has it; delete the block to use the one at %s",
				s.place(ref.name), name, place(p.lib.fset, own[0].ident(name))))
		}
		p.used, roots = append(p.used, name), append(roots, found[0])
	}
	slices.Sort(p.used)
	p.used = slices.Compact(p.used)
	for _, name := range s.keep {
		if found := p.find(name); len(found) == 0 && !s.declares(name) || len(found) > 0 && found[0].kind != token.TYPE {
			return fmt.Errorf("%s: //judge:keep wants the names of types, and %q is none%s", s.filename, name, p.lib.hint(name, token.TYPE))
		} else if !s.declares(name) {
			roots = append(roots, found[0])
		}
	}
	var adopted []*decl
	for _, d := range s.own {
		for _, id := range d.names {
			if found := p.find(id.Name); d.kind == token.TYPE && len(found) > 0 && p.isCopy(id.Name, found[0]) {
				adopted = append(adopted, p.methodsOf(found[0], id.Name)...)
			}
		}
	}
	return p.complete(roots, adopted)
}

// mayMean reports whether the reference can be to d, which has its name.
func (ref reference) mayMean(d *decl) bool {
	return !ref.unsure || d.kind == token.CONST || d.kind == token.VAR
}

func (l *Library) declaredTwice(name string, a, b *decl) error {
	return fmt.Errorf("%s is declared both at %s and at %s: names must be unique across the snippet packages",
		name, place(l.fset, a.ident(name)), place(l.fset, b.ident(name)))
}

// isCopy reports whether the contestant's type of this name is the library's, moved or pasted,
// and may still need its methods. An unrelated type that only shares the name gets none.
func (p *plan) isCopy(name string, original *decl) bool {
	s := p.solution
	if len(s.kept.methods[name]) > 0 && s.kept.byName[name] == nil {
		return true
	}
	lacks := func(m *decl) bool { return len(m.names) > 0 && !s.declares(m.title()) && s.selects(m.names[0].Name) }
	return hasFieldsOf(s.names[name].typeNamed(name), original.typeNamed(name)) && slices.ContainsFunc(p.methodsOf(original, name), lacks)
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

// addMethods copies the methods of a type that can be called, except those that the contestant has.
func (p *plan) addMethods(typ *decl, name string) {
	for _, d := range p.methodsOf(typ, name) {
		if p.reachable[d] {
			p.add(d)
		} else if mine, ok := p.solution.names[d.title()]; ok && !p.solution.declares(name) {
			p.note(override{d.title(), mine.node, d.node})
		}
	}
}

// override records that copied code uses the contestant's name in place of d's.
func (p *plan) override(d *decl, name string) {
	if p.note(override{name, p.solution.names[name].ident(name), d.ident(name)}) {
		p.addMethods(d, name)
	}
}

// note reports whether the override is a new one.
func (p *plan) note(o override) bool {
	if slices.ContainsFunc(p.overrides, func(other override) bool { return other.name == o.name }) {
		return false
	}
	p.overrides = append(p.overrides, o)
	p.notes = append(p.notes, fmt.Sprintf("%s: copied code uses your %s in place of the one at %s",
		p.solution.place(o.mine), o.name, place(p.lib.fset, o.theirs)))
	return true
}

// complete adds the roots, the adopted methods that can be called, and all that they depend on.
// It checks that every name in them will mean what it meant in the library.
func (p *plan) complete(roots, adopted []*decl) error {
	p.reachable = p.callable(roots, adopted)
	for _, d := range slices.Concat(roots, adopted) {
		if p.reachable[d] {
			p.add(d)
		}
	}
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
	var orphans []string
	for _, d := range p.decls() {
		if d.kept && !p.frozen {
			orphans = append(orphans, d.title())
		}
	}
	if len(orphans) > 0 {
		p.notes = append(p.notes, fmt.Sprintf("%s: the block keeps %s, which this library does not have", p.solution.filename, strings.Join(orphans, ", ")))
	}
	return p.checkHidden()
}

// decls returns the declarations to copy: in the library's order and then the block's, but the user's own last.
func (p *plan) decls() []*decl {
	var shipped, own []*decl
	for _, d := range slices.Concat(p.lib.decls, p.solution.kept.decls) {
		if p.copied[d] && d.own {
			own = append(own, d)
		} else if p.copied[d] {
			shipped = append(shipped, d)
		}
	}
	return append(shipped, own...)
}
