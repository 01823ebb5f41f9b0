package snippet

import (
	"go/ast"
	"go/token"
	"slices"
)

// This file decides where the block may stand. Go initialises an imported package before the program's own variables.
// Within one file it takes, again and again, the first variable that waits for no other. So below a block's
// variables the contestant's keep their order, but above them one that reaches a snippet's variable is overtaken.

// blockMustPrecede returns the declaration of the contestant's above which the block must stand
// for the program to start as it would with the library imported, or nil if anywhere will do.
func (p *plan) blockMustPrecede() ast.Decl {
	whole, own := p.asOnePackage()
	var active []*decl
	initialisers := 0
	for _, d := range own {
		if n := whole.activeInitialisers(d); n > 0 {
			active, initialisers = append(active, d), initialisers+n
		}
	}
	switch {
	case initialisers == 0:
		return nil
	case slices.ContainsFunc(p.queue, func(d *decl) bool { return whole.activeInitialisers(d) > 0 }):
		return active[0].node
	case initialisers > 1 && slices.ContainsFunc(whole.mayWaitFor(active), func(d *decl) bool { return p.copied[d] && d.kind == token.VAR }):
		return active[0].node
	}
	return nil
}

// asOnePackage indexes the finished file, with its methods under their own names, and returns the contestant's part too.
func (p *plan) asOnePackage() (whole *libPackage, own []*decl) {
	s := p.solution
	for _, d := range s.own {
		references := func() []reference {
			return slices.DeleteFunc(slices.Clone(s.references), func(ref reference) bool { return !holds(d.node, ref.name.Pos()) })
		}
		own = append(own, &decl{declared: d, references: references})
	}
	whole = newPackage("")
	for _, d := range slices.Concat(own, p.queue) {
		for _, id := range d.names {
			if d.receiver == "" {
				whole.byName[id.Name] = d
			} else {
				whole.methods[id.Name] = append(whole.methods[id.Name], d)
			}
		}
	}
	return whole, own
}

// activeInitialisers counts the values in a declaration of variables for which it may matter when they are computed.
func (p *libPackage) activeInitialisers(d *decl) (count int) {
	if d.kind != token.VAR {
		return 0
	}
	references := d.references()
	for _, spec := range d.node.(*ast.GenDecl).Specs {
		for _, value := range spec.(*ast.ValueSpec).Values {
			if p.firstCall(value) != nil || p.readsVariable(value, references) {
				count++
			}
		}
	}
	return count
}

// readsVariable reports whether evaluating e may read a variable. The references include those in e.
func (p *libPackage) readsVariable(e ast.Expr, references []reference) bool {
	inFunction := func(ref reference) (within bool) {
		for node := range ast.Preorder(e) {
			_, isFunc := node.(*ast.FuncLit)
			within = within || isFunc && holds(node, ref.name.Pos())
		}
		return within
	}
	return slices.ContainsFunc(references, func(ref reference) bool {
		name := ref.name.Name
		// What the file does not declare is the language's or a package's. Package math has no variables.
		mayVary := !isBuiltin(name) && name != "math"
		if d := p.byName[name]; d != nil {
			mayVary = d.kind == token.VAR
		}
		return mayVary && holds(e, ref.name.Pos()) && !inFunction(ref)
	})
}

// mayWaitFor returns all that the declarations mention, however indirectly. Any method of the right name counts.
func (p *libPackage) mayWaitFor(decls []*decl) []*decl {
	all := slices.Clone(decls)
	add := func(next ...*decl) {
		for _, d := range next {
			if d != nil && !slices.Contains(all, d) {
				all = append(all, d)
			}
		}
	}
	for i := 0; i < len(all); i++ {
		for _, ref := range all[i].references() {
			add(p.byName[ref.name.Name])
		}
		for node := range ast.Preorder(all[i].node) {
			if selector, ok := node.(*ast.SelectorExpr); ok {
				add(p.methods[selector.Sel.Name]...)
			}
		}
	}
	return all
}
