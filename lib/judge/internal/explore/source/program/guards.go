package program

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/input"
	"slices"
)

// This file reads the conditions that a statement stands under. It leaves out what it cannot follow,
// so the result may allow more than the code does, and never less.

// A guardReader reads those of one statement.
type guardReader struct {
	*instrumenter
	counters map[types.Object]int // the variables of the loops around it, numbered after the columns
}

// guardOf returns what must hold for the last of some nested nodes to run.
func (in *instrumenter) guardOf(around []ast.Node) *expr.Expr {
	r := guardReader{instrumenter: in, counters: map[types.Object]int{}}
	conditions := []*expr.Expr{always}
	for i, node := range around[:len(around)-1] {
		switch node := node.(type) {
		case *ast.FuncLit: // it may run after the loop has moved on
			conditions = conditions[:1]
			clear(r.counters)
		case *ast.IfStmt:
			if around[i+1] == node.Body {
				conditions = append(conditions, r.truth(node.Cond))
			}
		case *ast.ForStmt:
			if around[i+1] == node.Body {
				conditions = append(conditions, r.start(node), r.truth(node.Cond))
			}
		}
	}
	return expr.Joined(expr.And, conditions...)
}

// start notes the variable of a loop that counts up by ones, and returns that it is at least its first value.
func (r guardReader) start(loop *ast.ForStmt) *expr.Expr {
	first, isSet := loop.Init.(*ast.AssignStmt)
	next, isStepped := loop.Post.(*ast.IncDecStmt)
	if !isSet || !isStepped || first.Tok != token.DEFINE || len(first.Lhs) != 1 || next.Tok != token.INC {
		return always
	}
	counter := r.variableOf(first.Lhs[0])
	if counter == nil || counter != r.variableOf(next.X) || r.isChanged(counter, loop.Body) {
		return always
	}
	least := r.read(first.Rhs[0])
	r.counters[counter] = input.MaxColumns + len(r.counters)
	return expr.New(expr.AtLeast, r.read(next.X), least)
}

// always stands for a condition of which nothing is known.
var always = expr.Leaf(expr.Truth, 1)

var (
	connectives = map[token.Token]*expr.Op{token.LAND: expr.And, token.LOR: expr.Or}
	comparisons = map[token.Token]*expr.Op{
		token.EQL: expr.Equal, token.NEQ: expr.Unequal, token.LSS: expr.Less,
		token.LEQ: expr.AtMost, token.GTR: expr.Greater, token.GEQ: expr.AtLeast,
	}
	arithmetic = map[token.Token]*expr.Op{token.ADD: expr.Add, token.SUB: expr.Subtract, token.REM: expr.Remainder}
)

// truth returns a condition as an expression.
func (r guardReader) truth(e ast.Expr) *expr.Expr {
	switch test, ok := ast.Unparen(e).(*ast.BinaryExpr); {
	case ok && connectives[test.Op] != nil:
		return expr.New(connectives[test.Op], r.truth(test.X), r.truth(test.Y))
	case ok && comparisons[test.Op] != nil:
		return expr.New(comparisons[test.Op], r.read(test.X), r.read(test.Y))
	}
	return always
}

// read returns a number as an expression.
func (r guardReader) read(e ast.Expr) *expr.Expr {
	e = ast.Unparen(e)
	known := r.info.Types[e]
	if known.Value != nil && known.Value.Kind() == constant.Int {
		if value, isExact := constant.Int64Val(known.Value); isExact {
			return expr.Number(int(value))
		}
	}
	if known.Type != types.Typ[types.Int] { // only an int has the arithmetic that a guard assumes
		return expr.Unknown
	}
	switch e := e.(type) {
	case *ast.BinaryExpr:
		if arithmetic[e.Op] != nil {
			return expr.New(arithmetic[e.Op], r.read(e.X), r.read(e.Y))
		}
	case *ast.CallExpr:
		if name, ok := e.Fun.(*ast.Ident); ok && r.info.Uses[name] == types.Universe.Lookup("min") {
			var args []*expr.Expr
			for _, arg := range e.Args {
				args = append(args, r.read(arg))
			}
			return expr.Joined(expr.Min, args...)
		}
	case *ast.Ident:
		if number, isCounter := r.counters[r.info.Uses[e]]; isCounter {
			return expr.Variable(number)
		}
	}
	if column := r.columnOf(e); column >= 0 && column < input.MaxColumns {
		return expr.Variable(column)
	}
	return expr.Unknown
}

// columnOf returns which column of the input an expression is, or -1.
func (r guardReader) columnOf(e ast.Expr) int {
	parameter := slices.Index(r.inputs, r.variableOf(e))
	if parameter < 0 || r.inputs[parameter] == nil {
		return -1
	}
	isInt := func(t types.Type) bool { return t == types.Typ[types.Int] }
	switch whole := r.inputs[parameter].Type().Underlying().(type) {
	case *types.Basic:
		return parameter
	case *types.Array:
		if at, ok := e.(*ast.IndexExpr); ok && isInt(whole.Elem()) && r.info.Types[at.Index].Value != nil {
			index, _ := r.value(at.Index)
			return index
		}
	case *types.Struct:
		field, ok := e.(*ast.SelectorExpr)
		// Up to its first field of another type, a struct has one column for each.
		for i := 0; ok && i < whole.NumFields() && isInt(whole.Field(i).Type()); i++ {
			if r.info.Uses[field.Sel] == whole.Field(i) {
				return i
			}
		}
	}
	return -1
}

// variableOf returns the variable that an expression is, or is a field or an element of; or nil.
func (c *Code) variableOf(e ast.Expr) types.Object {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		return c.info.ObjectOf(e)
	case *ast.SelectorExpr:
		return c.variableOf(e.X)
	case *ast.IndexExpr:
		return c.variableOf(e.X)
	}
	return nil
}

// isChanged reports whether some code may change a variable, or hands out its address.
func (c *Code) isChanged(variable types.Object, code ast.Node) bool {
	for node := range ast.Preorder(code) {
		var targets []ast.Expr
		switch node := node.(type) {
		case *ast.AssignStmt:
			targets = node.Lhs
		case *ast.RangeStmt:
			targets = []ast.Expr{node.Key, node.Value}
		case *ast.IncDecStmt:
			targets = []ast.Expr{node.X}
		case *ast.UnaryExpr:
			if node.Op == token.AND {
				targets = []ast.Expr{node.X}
			}
		case *ast.SliceExpr:
			targets = []ast.Expr{node.X}
		case *ast.SelectorExpr:
			if _, isMethod := c.info.Uses[node.Sel].(*types.Func); isMethod {
				targets = []ast.Expr{node.X}
			}
		}
		if slices.ContainsFunc(targets, func(e ast.Expr) bool { return c.variableOf(e) == variable }) {
			return true
		}
	}
	return false
}

// inputParameters returns the parameters through which only explore gives inputs, with nil for one that
// the code changes.
func (c *Code) inputParameters() (parameters []types.Object) {
	served := c.served()
	function, isLiteral := served.(*ast.FuncLit)
	if name, isNamed := served.(*ast.Ident); isNamed && c.uses(c.info.Uses[name]) == 1 {
		if declared, ok := c.declared[c.info.Uses[name]].(*ast.FuncDecl); ok && declared.Body != nil {
			function, isLiteral = &ast.FuncLit{Type: declared.Type, Body: declared.Body}, true
		}
	}
	if !isLiteral {
		return nil
	}
	for _, field := range function.Type.Params.List {
		for _, name := range field.Names {
			parameter := c.info.Defs[name]
			if c.isChanged(parameter, function.Body) {
				parameter = nil
			}
			parameters = append(parameters, parameter)
		}
	}
	return parameters
}

func (c *Code) uses(object types.Object) (count int) {
	for _, used := range c.info.Uses {
		if used == object {
			count++
		}
	}
	return count
}
