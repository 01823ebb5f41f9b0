package program

import (
	"go/ast"
	"go/token"
	"go/types"

	"grundy/lib/judge/internal/explore/source"
)

// An iterator must have code for a yield that returns false, though most loops never stop early. That code is not
// watched, since the loop's own break is. The yields are watched in its place.

// yieldParameters returns the parameters that are named yield, or are the only one of a function with no result.
func (c *Code) yieldParameters() map[types.Object]bool {
	yields := map[types.Object]bool{}
	for node := range c.liveNodes {
		function, ok := node.(*ast.FuncType)
		if !ok {
			continue
		}
		isSeq := function.Params.NumFields() == 1 && function.Results == nil
		for _, field := range function.Params.List {
			for _, name := range field.Names {
				if is[*types.Signature](c.info.TypeOf(name)) && (isSeq || name.Name == "yield") {
					yields[c.info.Defs[name]] = true
				}
			}
		}
	}
	return yields
}

// isYield reports whether a node is a call of yield, or a call that is given yield and returns a bool.
func (in *instrumenter) isYield(node ast.Node) bool {
	call, ok := node.(*ast.CallExpr)
	if !ok || in.info.TypeOf(call) != types.Typ[types.Bool] {
		return false
	}
	for _, e := range append([]ast.Expr{call.Fun}, call.Args...) {
		if in.yields[in.variableOf(e)] {
			return true
		}
	}
	return false
}

// watchYield notes whether a yield runs, as it may stand behind a condition: "if n > 9 && !yield(0)".
func (in *instrumenter) watchYield(node ast.Node, function int, around []ast.Node) {
	if in.isYield(node) {
		number := in.number(node, source.Statement{Function: function, Matters: true, Guard: in.guardOf(around)})
		in.insert(node.Pos(), "exploreYield(%d, ", number)
		in.insert(node.End(), ")")
	}
}

// followsStop reports whether a statement of a block can run only after a yield has returned false.
// The guard is the statement before it, or the one that holds the block.
func (in *instrumenter) followsStop(statement ast.Stmt, guard, block ast.Node) bool {
	test, ok := guard.(*ast.IfStmt)
	switch {
	case !ok || len(in.jumpsTo(statement)) > 0:
		return false
	case block == test.Body:
		return in.isAlways(test.Cond, false)
	case block == test.Else:
		return in.isAlways(test.Cond, true)
	}
	return in.isAlways(test.Cond, true) && len(test.Body.List) == 1 && isJump(test.Body.List[0])
}

// isAlways reports whether a condition has a value for as long as every yield returns true.
func (in *instrumenter) isAlways(condition ast.Expr, value bool) bool {
	switch e := ast.Unparen(condition).(type) {
	case *ast.Ident:
		variable := in.info.Uses[e]
		return value && !in.isSetAgain[variable] && in.isYield(in.first[variable])
	case *ast.UnaryExpr:
		return e.Op == token.NOT && in.isAlways(e.X, !value)
	case *ast.BinaryExpr:
		x, y := in.isAlways(e.X, value), in.isAlways(e.Y, value)
		if e.Op == token.LAND && !value || e.Op == token.LOR && value {
			return x || y
		}
		return (e.Op == token.LAND || e.Op == token.LOR) && x && y
	default:
		return value && in.isYield(e)
	}
}
