package program

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// This file estimates how long statements take. It need only be right within a factor of about three.

func (in *instrumenter) workOfHead(parent ast.Node) (work int) {
	if _, isLoop := parent.(*ast.ForStmt); isLoop {
		for _, part := range head(parent) {
			work += in.workOf(part)
		}
	}
	return work
}

func (in *instrumenter) work(list []ast.Stmt) int {
	work := 1
	for _, statement := range list {
		work += in.workOf(statement)
	}
	return work
}

// About how many nanoseconds some steps take.
const (
	workOfCall   = 3
	workOfHeavy  = 40   // an allocation, a map's look-up, or a call of the standard library
	bytesPerWork = 32   // to clear an array
	workOfPrint  = 3000 // a write to a pipe
)

// workOf estimates the work of a node, without the blocks inside it, which count their own.
func (in *instrumenter) workOf(root ast.Node) (work int) {
	ast.Inspect(root, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.BlockStmt:
			return false
		case *ast.FuncLit:
			work += workOfHeavy / 2
		case *ast.ArrayType:
			if t := in.info.TypeOf(node); is[*types.Array](t) {
				work += sizeOf(t) / bytesPerWork
			}
		case *ast.IndexExpr:
			if is[*types.Map](in.info.TypeOf(node.X)) {
				work += workOfHeavy
			}
		case *ast.CompositeLit:
			if is[*types.Map](in.info.TypeOf(node)) {
				work += workOfHeavy * (1 + len(node.Elts))
			}
		case *ast.BinaryExpr:
			if node.Op == token.ADD && types.Identical(in.info.TypeOf(node), types.Typ[types.String]) {
				work += 3 * workOfHeavy // the new string is hashed and collected too
			} else if node.Op == token.QUO || node.Op == token.REM {
				work += workOfCall
			}
		case *ast.CallExpr:
			work += in.workOfCalling(node)
		}
		return true
	})
	return work + 1
}

func (in *instrumenter) workOfCalling(call *ast.CallExpr) int {
	switch name := calleeOf(call); {
	case name == "len" || name == "min" || name == "max" || name == "int":
		return 0
	case strings.HasPrefix(strings.ToLower(name), "print"):
		return workOfPrint
	case name == "make" || name == "new" || name == "string":
		return workOfHeavy
	case slices.Contains([]string{"With", "Without", "Plus", "Values", "NewList", "NewMultiset", "NewSet"}, name):
		return 2 * workOfHeavy
	}
	if selector, ok := call.Fun.(*ast.SelectorExpr); ok && in.info.Uses[selector.Sel] == nil &&
		types.ExprString(selector.X) != "bits" {
		return workOfHeavy
	}
	return workOfCall
}

func is[T types.Type](t types.Type) bool {
	if t == nil {
		return false
	}
	_, ok := t.Underlying().(T)
	return ok
}
