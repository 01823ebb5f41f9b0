package program

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// matters reports whether statements that never ran leave a guess in doubt: they may list a move,
// or wait for a size or a coincidence that was not met.
func (in *instrumenter) matters(stretch []ast.Stmt, guard ast.Node) bool {
	const tiny = 4 // every table goes beyond this
	if refuses(stretch) {
		return false
	}
	for _, part := range head(guard) {
		for node := range ast.Preorder(part) {
			limits, _ := in.limits(node)
			if slices.ContainsFunc(limits, func(limit int) bool { return limit > tiny }) || in.mayBeRare(node) {
				return true
			}
		}
	}
	for node := range ast.Preorder(&ast.BlockStmt{List: stretch}) {
		if call, ok := node.(*ast.CallExpr); ok && in.mayListMove(call) {
			return true
		}
	}
	return false
}

// mayBeRare reports whether a condition may hold too seldom to be drawn, though no constant says where:
// it asks whether two computed values are equal, or leaves the question to code of the user's.
func (in *instrumenter) mayBeRare(node ast.Node) bool {
	switch node := node.(type) {
	case *ast.BinaryExpr:
		isComputed := func(e ast.Expr) bool {
			return in.exact(e) == nil && in.info.Types[e].Value == nil && !in.info.Types[e].IsNil()
		}
		return (node.Op == token.EQL || node.Op == token.NEQ) && isComputed(node.X) && isComputed(node.Y)
	case *ast.CallExpr:
		return in.callsOwnCode(node) && in.info.TypeOf(node) == types.Typ[types.Bool]
	}
	return false
}

// mayListMove reports whether a call adds to the options or to a slice, or runs code of the user's.
func (in *instrumenter) mayListMove(call *ast.CallExpr) bool {
	name := calleeOf(call)
	return name == "Add" || name == "AddScored" || name == "append" || in.callsOwnCode(call)
}

func (in *instrumenter) callsOwnCode(call *ast.CallExpr) bool {
	name, ok := call.Fun.(*ast.Ident)
	if selector, isSelector := call.Fun.(*ast.SelectorExpr); isSelector {
		name, ok = selector.Sel, true
	}
	callee := in.info.Uses[name]
	return ok && callee != nil && callee.Pos().IsValid() && !in.info.Types[call.Fun].IsType() &&
		in.line(callee.Pos()) <= in.ownLines
}
