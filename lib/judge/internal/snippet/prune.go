package snippet

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// This file finds the methods that a solution could call. Only those of shipped types are ever left out.

// plainPackages are those that reach a value's methods only through the names in unseenCalls.
// Code that uses any other, such as reflect or text/template, gets whole types.
var plainPackages = strings.Fields(`bufio bytes cmp container/heap container/list container/ring encoding/binary
	encoding/hex errors fmt hash/maphash index/suffixarray io io/ioutil iter log maps math math/big math/bits math/cmplx
	math/rand math/rand/v2 os regexp runtime runtime/debug runtime/pprof slices sort strconv strings sync sync/atomic
	syscall time unicode unicode/utf8 unsafe`)

// unseenCalls are the methods that the language and the plain packages may call with no selector in sight.
var unseenCalls = strings.Fields(`As Close Error Format GoString Int63 Is Len Less Lock Pop Push Read ReadAt ReadByte
	ReadFrom ReadRune Scan Seed Seek String Swap Unlock UnreadByte UnreadRune Unwrap Write WriteAt WriteByte WriteString WriteTo`)

// randomCall is unseen too, but only where a solution uses package rand.
const randomCall = "Uint64"

// A reach is a growing set of the declarations that a solution could run.
type reach struct {
	plan  *plan
	found map[*decl]bool
	queue []*decl

	methods []*decl         // those of every type found so far
	whole   map[string]bool // the types that keep every method
	names   map[string]bool // methods that may be called on any type
	check   *checked        // nil while every type is whole
	byPlace map[token.Pos]*decl
}

// callable returns what the roots bring, when types bring only the methods that could be called.
// The methods of the adopted types, which the contestant declares, are candidates too.
func (p *plan) callable(roots, adopted []*decl) map[*decl]bool {
	all := p.newReach(nil)
	all.grow(roots, adopted)
	if p.wholeTypes() || !slices.ContainsFunc(all.methods, p.mayLeaveOut) {
		return all.found
	}
	r := p.newReach(p.lib.checkTypes(p.solution, all.queue))
	for _, m := range all.methods {
		r.byPlace[m.node.(*ast.FuncDecl).Name.Pos()] = m
	}
	for _, name := range unseenCalls {
		r.names[name] = true
	}
	r.names[randomCall] = slices.ContainsFunc(p.solution.packages(), func(path string) bool { return defaultName(path) == "rand" })
	for _, name := range p.solution.keep {
		r.whole[name] = true
	}
	for _, d := range p.solution.own {
		r.inspect(d.node)
	}
	r.grow(roots, adopted)
	return r.found
}

func (p *plan) wholeTypes() bool {
	return p.pasting || slices.ContainsFunc(p.solution.packages(), func(path string) bool {
		return !slices.Contains(plainPackages, path) && p.lib.packageAt(path) == nil
	})
}

// mayLeaveOut reports whether a method is copied only on need: one of a shipped type,
// or one that the library has dropped since the block was written.
func (p *plan) mayLeaveOut(method *decl) bool {
	if !method.kept {
		return !method.own
	}
	found := p.find(method.receiver)
	return len(found) > 0 && !found[0].kept
}

func (p *plan) newReach(check *checked) *reach {
	return &reach{
		plan: p, check: check,
		found: map[*decl]bool{}, whole: map[string]bool{}, names: map[string]bool{}, byPlace: map[token.Pos]*decl{},
	}
}

func (r *reach) add(d *decl) {
	if !r.found[d] && (d.receiver == "" || !r.plan.solution.declares(d.title())) {
		r.found[d] = true
		r.queue = append(r.queue, d)
	}
}

func (r *reach) grow(roots, adopted []*decl) {
	r.methods = append(r.methods, adopted...)
	for _, d := range roots {
		r.add(d)
	}
	for done := 0; ; {
		for _, m := range r.methods {
			if r.check == nil || !r.plan.mayLeaveOut(m) || r.whole[m.receiver] || len(m.names) > 0 && r.names[m.names[0].Name] {
				r.add(m)
			}
		}
		if done == len(r.queue) {
			return
		}
		for ; done < len(r.queue); done++ {
			r.follow(r.queue[done])
		}
	}
}

func (r *reach) follow(d *decl) {
	p := r.plan
	offer := func(typ *decl, name string) {
		for _, m := range p.methodsOf(typ, name) {
			if !slices.Contains(r.methods, m) {
				r.methods = append(r.methods, m)
			}
		}
	}
	for _, id := range d.names {
		if d.kind == token.TYPE {
			offer(d, id.Name)
		}
	}
	for _, ref := range d.references() {
		name := ref.name.Name
		switch target := p.resolve(d, name); {
		case target == nil || !ref.mayMean(target):
		case !p.solution.declares(name):
			r.add(target)
		case target.kind == token.TYPE:
			offer(target, name)
		}
	}
	for _, companion := range d.companions {
		if !p.solution.declares(companion.title()) {
			r.add(companion)
		}
	}
	if r.check != nil {
		r.inspect(d.node)
	}
}

// inspect notes the methods that some code may call.
func (r *reach) inspect(code ast.Node) {
	for node := range ast.Preorder(code) {
		switch node := node.(type) {
		case *ast.SelectorExpr:
			if selection := r.check.selections[node]; selection == nil {
				r.names[node.Sel.Name] = r.names[node.Sel.Name] || !r.isStandard(node.X)
			} else if m := r.byPlace[selection.Obj().Pos()]; m != nil {
				r.add(m)
			}
		case *ast.InterfaceType: // this covers type assertions and the constraints of type parameters
			for _, method := range node.Methods.List {
				for _, id := range method.Names {
					r.names[id.Name] = true
				}
			}
		case *ast.StructType: // an embedded type may complete any interface for the struct
			for _, field := range node.Fields.List {
				if len(field.Names) == 0 {
					r.keepWhole(field.Type)
				}
			}
		}
	}
}

// isStandard reports whether e is a package, or something that a package declares, as binary.LittleEndian is.
func (r *reach) isStandard(e ast.Expr) bool {
	if selector, ok := e.(*ast.SelectorExpr); ok {
		e = selector.X
	}
	id, ok := e.(*ast.Ident)
	if !ok {
		return false
	}
	if _, isPackage := r.check.uses[id].(*types.PkgName); isPackage {
		return true
	}
	// The solution may not import it yet.
	s := r.plan.solution
	return !s.declares(id.Name) && slices.ContainsFunc(s.references, func(ref reference) bool { return ref.name == id && guessImport(ref) != "" })
}

func (r *reach) keepWhole(typ ast.Expr) {
	base, _ := splitReceiver(typ)
	id, ok := base.(*ast.Ident)
	if !ok {
		return
	}
	r.whole[id.Name] = true
	if object := r.check.uses[id]; object != nil { // it may be an alias
		actual := types.Unalias(object.Type())
		if pointer, ok := actual.(*types.Pointer); ok {
			actual = types.Unalias(pointer.Elem())
		}
		if named, ok := actual.(*types.Named); ok {
			r.whole[named.Obj().Name()] = true
		}
	}
}
