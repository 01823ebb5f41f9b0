package program

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strconv"
	"strings"

	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/library"
	"grundy/lib/judge/internal/explore/source"
)

// A folder works out the numbers in the user's code: its constants, and the variables that are set once to one.
type folder struct {
	*Code
	first      map[types.Object]ast.Expr // what a variable is set to
	isSetAgain map[types.Object]bool
	sentinels  map[int]bool // the values that a changing variable starts from, as in "best := 1e9"
}

func (c *Code) folder() *folder {
	f := &folder{
		Code:       c,
		first:      map[types.Object]ast.Expr{},
		isSetAgain: map[types.Object]bool{},
		sentinels:  map[int]bool{},
	}
	set := func(target, value ast.Expr) {
		name, ok := target.(*ast.Ident)
		switch {
		case !ok:
		case c.info.Defs[name] != nil:
			f.first[c.info.Defs[name]] = value
		default:
			f.isSetAgain[c.info.Uses[name]] = true
		}
	}
	for node := range c.liveNodes {
		switch node := node.(type) {
		case *ast.AssignStmt:
			for i, target := range node.Lhs {
				set(target, node.Rhs[min(i, len(node.Rhs)-1)])
			}
		case *ast.ValueSpec:
			for i, value := range node.Values {
				set(node.Names[i], value)
			}
		case *ast.IncDecStmt:
			set(node.X, nil)
		}
	}
	for variable, start := range f.first {
		if value, ok := f.value(start); ok && f.isSetAgain[variable] && value >= leastSentinel {
			f.sentinels[value] = true
		}
	}
	return f
}

// leastSentinel is the least number that a contestant uses for "none yet". A smaller one is the start of a loop.
const leastSentinel = 1_000_000

// liveNodes gives the nodes that main may reach, except for the settings, whose numbers are not the game's.
func (c *Code) liveNodes(yield func(ast.Node) bool) {
	goOn := true
	for _, decl := range c.live {
		ast.Inspect(decl, func(node ast.Node) bool {
			if call, ok := node.(*ast.CallExpr); node == nil || !goOn || ok && calleeOf(call) == "ExploreRange" {
				return false
			}
			goOn = yield(node)
			return goOn
		})
	}
}

// calleeOf returns the name of the function or method that is called, or "".
func calleeOf(call *ast.CallExpr) string {
	switch callee := ast.Unparen(call.Fun).(type) {
	case *ast.Ident:
		return callee.Name
	case *ast.SelectorExpr:
		return callee.Sel.Name
	}
	return ""
}

// value returns the size of the whole number that an expression always is. A letter is no number.
func (f *folder) value(e ast.Expr) (int, bool) {
	exact := f.exact(e)
	if literal, ok := e.(*ast.BasicLit); exact == nil || ok && literal.Kind == token.CHAR {
		return 0, false
	}
	value, ok := constant.Int64Val(constant.ToInt(exact))
	return int(max(value, -value)), ok
}

func (f *folder) exact(e ast.Expr) constant.Value {
	if known := f.info.Types[e].Value; known != nil &&
		(known.Kind() == constant.Int || known.Kind() == constant.Float) {
		return known
	}
	switch e := e.(type) {
	case *ast.ParenExpr:
		return f.exact(e.X)
	case *ast.Ident:
		if variable := f.info.Uses[e]; f.first[variable] != nil && !f.isSetAgain[variable] && f.first[variable].End() < e.Pos() {
			return f.exact(f.first[variable])
		} else if f.first[variable] != nil && !f.isSetAgain[variable] {
			return f.info.Types[f.first[variable]].Value // it is declared further down, and may be in terms of itself
		}
	case *ast.BinaryExpr:
		x, y := f.exact(e.X), f.exact(e.Y)
		if x != nil && y != nil && x.Kind() == constant.Int && y.Kind() == constant.Int && (e.Op == token.ADD || e.Op == token.SUB || e.Op == token.MUL) {
			return constant.BinaryOp(x, e.Op, y)
		}
	}
	return nil
}

// limits returns the numbers that a node compares something with or divides it by, or for which it runs a loop;
// and the other operands.
func (f *folder) limits(node ast.Node) (values []int, others []ast.Expr) {
	var operands []ast.Expr
	switch node := node.(type) {
	case *ast.BinaryExpr:
		if isComparison := node.Op.Precedence() == token.EQL.Precedence(); isComparison || node.Op == token.REM || node.Op == token.QUO {
			operands = []ast.Expr{node.X, node.Y}
		}
	case *ast.CallExpr:
		if name := strings.ToLower(calleeOf(node)); name == "min" || name == "max" {
			operands = node.Args
		}
	case *ast.CaseClause:
		operands = node.List
	case *ast.RangeStmt:
		operands = []ast.Expr{node.X}
	}
	for len(operands) > 0 {
		operand := ast.Unparen(operands[0])
		operands = operands[1:]
		value, ok := f.value(operand)
		if sum, isSum := operand.(*ast.BinaryExpr); !ok && isSum && (sum.Op == token.ADD || sum.Op == token.SUB) {
			operands = append(operands, sum.X, sum.Y) // as in "left >= n-1000"
		} else if !ok {
			others = append(others, operand)
		} else if !f.sentinels[value] && value < input.MaxNumber {
			values = append(values, value)
		}
	}
	return values, others
}

// constants returns the numbers that the game may hinge on, the least first.
func (f *folder) constants() []source.Constant {
	found := map[int]source.Constant{}
	note := func(value int, node ast.Node, isLimit bool) {
		if old, isKnown := found[value]; 2 <= value && value < input.MaxNumber &&
			(!isKnown || isLimit && !old.IsLimit) {
			found[value] = source.Constant{Value: value, Line: f.line(node.Pos()), IsLimit: isLimit}
		}
	}
	for node := range f.liveNodes {
		if e, ok := node.(ast.Expr); ok {
			if value, ok := f.value(e); ok {
				note(value, node, false)
			}
		}
		limits, _ := f.limits(node)
		for _, value := range limits {
			note(value, node, true)
		}
	}
	return slices.SortedFunc(maps.Values(found), func(a, b source.Constant) int { return a.Value - b.Value })
}

// comparedLetters returns those of some letters that the code tests something for, as in s[i] == '?'.
func (c *Code) comparedLetters(letters string) string {
	compared := map[rune]bool{}
	for node := range c.liveNodes {
		if test, ok := node.(*ast.BinaryExpr); ok && (test.Op == token.EQL || test.Op == token.NEQ) {
			if literal, ok := test.Y.(*ast.BasicLit); ok && literal.Kind == token.CHAR {
				letter, _, _, _ := strconv.UnquoteChar(literal.Value[1:], '\'')
				compared[letter] = true
			}
		}
	}
	return strings.Map(func(letter rune) rune { return library.If(compared[letter], letter, -1) }, letters)
}
