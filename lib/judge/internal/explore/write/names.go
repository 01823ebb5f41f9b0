package write

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
	"unicode"

	"grundy/lib/judge/internal/snippet"
)

// A namespace holds the names that a solution has outside its region.
type namespace struct {
	function string // whose region it is
	own      map[string]definition
	imported map[string]string // the paths of the packages
}

func (f *file) namespace(r region) namespace {
	n := namespace{function: r.name, own: map[string]definition{}, imported: snippet.ImportedNames(f.syntax)}
	for _, decl := range f.syntax.Decls {
		for _, d := range f.definitions(decl) {
			if d.offset < r.start || d.offset >= r.end {
				n.own[d.name] = d
			}
		}
	}
	return n
}

func (n namespace) declares(name string) bool { return n.own[name].sum != "" }

func (n namespace) lacks(d definition) bool { return !n.declares(d.name) }

// isTaken reports whether a new declaration of a name would clash, or would change what the solution's code means.
func (n namespace) isTaken(name string) bool {
	return n.declares(name) || n.imported[name] != "" || types.Universe.Lookup(name) != nil
}

// clause makes a file of some declarations.
const clause = "package main\n"

// withSnippets parses source, with a copy of each snippet function that it calls and the solution declares.
// The solution's function of that name may be another, and term was checked with the snippet.
func (n namespace) withSnippets(library *snippet.Library, source string) (*file, error) {
	offered, err := parseFile("term", []byte(clause+source))
	if err != nil {
		return nil, err
	}
	inSource := offered.namespace(region{})
	isSelected := map[*ast.Ident]bool{}
	for node := range ast.Preorder(offered.syntax) {
		if selector, ok := node.(*ast.SelectorExpr); ok {
			isSelected[selector.Sel] = true
		}
		id, ok := node.(*ast.Ident)
		if !ok || isSelected[id] || !id.IsExported() || !n.declares(id.Name) || inSource.declares(id.Name) {
			continue
		}
		_, code, _ := library.Paste(id.Name) // there is no code for a name that is no snippet
		pasted, err := parseFile("snippet", []byte(clause+code))
		if err != nil {
			return nil, err
		}
		for _, decl := range pasted.syntax.Decls {
			if function, ok := decl.(*ast.FuncDecl); ok && function.Recv == nil && function.Name.Name == id.Name {
				return n.withSnippets(library, source+"\n"+pasted.text(decl)+"\n")
			}
		}
	}
	return offered, nil
}

// canShare reports whether the solution has each declaration of another file in the same words, or leaves it room.
// A variable is never shared, since the solution may change it.
func (n namespace) canShare(offered *file) bool {
	for _, decl := range offered.syntax.Decls {
		wanted := offered.definitions(decl)
		general, isGeneral := decl.(*ast.GenDecl)
		isVariable := isGeneral && general.Tok == token.VAR
		isTaken := slices.ContainsFunc(wanted, func(d definition) bool { return n.isTaken(d.name) })
		differs := slices.ContainsFunc(wanted, func(d definition) bool { return n.own[d.name].sum != d.sum })
		if isTaken && (differs || isVariable) {
			return false
		}
	}
	return true
}

// fit returns the text of another file with new names for the declarations and packages whose names are taken.
// It also returns the imports that this text needs and sync would not add, by name.
func (n namespace) fit(offered *file) (text []byte, packages map[string]string) {
	info := &types.Info{Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{}}
	config := types.Config{Error: func(error) {}} // the packages and the snippets stay unknown
	checked, _ := config.Check("main", offered.set, []*ast.File{offered.syntax}, info)

	packages = snippet.ImportedNames(offered.syntax)
	canShare := n.canShare(offered)
	isQualifier := map[ast.Expr]bool{}
	from := 0
	for node := range ast.Preorder(offered.syntax) {
		if selector, ok := node.(*ast.SelectorExpr); ok {
			isQualifier[selector.X] = true
		}
		id, ok := node.(*ast.Ident)
		if !ok || !n.isTaken(id.Name) {
			continue
		}
		object, topLevel := info.ObjectOf(id), checked.Scope().Lookup(id.Name)
		field, isField := object.(*types.Var)
		isTopLevel := topLevel != nil && (object == topLevel || isField && field.Embedded())
		path := snippet.CommonPackage(id.Name)
		name := id.Name
		switch {
		case isTopLevel && !canShare:
			name = n.newName(name, offered)
		case object == nil && isQualifier[id] && path != "" && path != n.imported[name]:
			name = n.newName(name, offered)
			packages[name] = path
		}
		text = append(text, offered.src[from:offered.offset(id.Pos())]...)
		text = append(text, name...)
		from = offered.offset(id.End())
	}
	return append(text, offered.src[from:]...), packages
}

// newName returns a name in the place of one that is taken: termTable for table, and term_Table for Table.
func (n namespace) newName(old string, offered *file) string {
	letters := []rune(old)
	name := n.function + "_" + old
	if unicode.IsLower(letters[0]) {
		name = n.function + string(unicode.ToUpper(letters[0])) + string(letters[1:])
	}
	for n.declares(name) || strings.Contains(string(offered.src), name) {
		name += "_"
	}
	return name
}
