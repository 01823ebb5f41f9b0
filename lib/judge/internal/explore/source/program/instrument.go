package program

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"grundy/lib/judge/internal/explore/source"
)

// mostStatements is how many the program has bits for. Any further ones only count their work.
const mostStatements = 64*64 - 1

// An instrumenter puts a call of exploreStep before statements, on their own lines. Unlike go build -cover, that
// says which statements each call ran, and counts its work the same way on a busy machine as on a quiet one.
type instrumenter struct {
	*folder
	inputs     []types.Object        // the parameters that hold the input
	yields     map[types.Object]bool // the parameters through which iterators give their values
	statements []source.Statement
	insertions []insertion
}

type insertion struct {
	at   token.Pos
	text string
}

func (in *instrumenter) insert(at token.Pos, format string, args ...any) {
	in.insertions = append(in.insertions, insertion{at: at, text: fmt.Sprintf(format, args...)})
}

func (in *instrumenter) step(at token.Pos, statement, work int) {
	in.insert(at, "exploreStep(%d, %d);", statement, work)
}

// number returns the number of a new statement to watch.
func (in *instrumenter) number(node ast.Node, s source.Statement) int {
	if len(in.statements) == mostStatements {
		return 0
	}
	text, _, _ := bytes.Cut(in.text[in.offset(node.Pos()):in.offset(node.End())], []byte("\n"))
	s.Line, s.Text = in.line(node.Pos()), strings.Join(strings.Fields(string(text)), " ")
	in.statements = append(in.statements, s)
	return len(in.statements)
}

// watchSource is added to the program. exploreReach passes on the other side of a comparison with a limit,
// and exploreYield the result of a yield.
const watchSource = `
func exploreYield(statement int, goesOn bool) bool {
	exploreStep(statement, 0)
	return goesOn
}

func exploreReach[T ~int | ~int8 | ~int16 | ~int32 | ~int64 |
	~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~uintptr](statement, limit int, x T) T {
	if int(x) >= limit || int(x) <= -limit {
		exploreStep(statement, 0)
	}
	return x
}
`

// instrument returns the text to compile, and the statements that it watches.
func (c *Code) instrument() ([]byte, []source.Statement) {
	in := &instrumenter{folder: c.folder(), inputs: c.inputParameters(), yields: c.yieldParameters()}
	countsWork := c.declares("exploreStep")
	if countsWork {
		in.insert(c.file.Name.End(), `; import (exploreFmt "fmt"; exploreSort "sort")`)
		in.insert(c.file.FileEnd, "%s", watchSource+steadySource)
	}
	for _, decl := range c.file.Decls {
		function, ok := decl.(*ast.FuncDecl)
		switch {
		case ok && c.isServer(function):
			in.connectServer(function)
		case !countsWork:
		case slices.Contains(c.live, decl):
			in.watch(decl)
		case ok && !c.isOwn(decl) && !isServing(function):
			in.countLoops(function)
		}
	}
	slices.SortStableFunc(in.insertions, func(a, b insertion) int { return int(a.at - b.at) })
	var text bytes.Buffer
	done := 0
	for _, i := range in.insertions {
		fmt.Fprintf(&text, "%s%s", c.text[done:c.offset(i.at)], i.text)
		done = c.offset(i.at)
	}
	text.Write(c.text[done:])
	return text.Bytes(), in.statements
}

func isServing(function *ast.FuncDecl) bool {
	name := function.Name.Name
	if function.Recv != nil {
		name = strings.TrimPrefix(types.ExprString(function.Recv.List[0].Type), "*")
	}
	return strings.HasPrefix(strings.ToLower(name), "explore")
}

// countLoops counts the work of a snippet: that of its loops, and of the rest if it is heavy.
func (in *instrumenter) countLoops(function *ast.FuncDecl) {
	if work := in.work(function.Body.List); work >= workOfHeavy {
		in.step(function.Body.Lbrace+1, 0, work)
	}
	for node := range ast.Preorder(function) {
		var body *ast.BlockStmt
		switch loop := node.(type) {
		case *ast.ForStmt:
			body = loop.Body
		case *ast.RangeStmt:
			body = loop.Body
		default:
			continue
		}
		in.step(body.Lbrace+1, 0, in.work(body.List))
	}
}

// watch instruments one of the user's declarations.
func (in *instrumenter) watch(decl ast.Decl) {
	function := len(in.statements) + 1
	var around []ast.Node // the nodes that hold the one being visited
	ast.Inspect(decl, func(node ast.Node) bool {
		if node == nil {
			around = around[:len(around)-1]
			return true
		}
		switch node := node.(type) {
		case *ast.BlockStmt:
			switch around[len(around)-1].(type) {
			case *ast.SwitchStmt, *ast.TypeSwitchStmt, *ast.SelectStmt: // it holds only cases
			default:
				in.watchList(node.Lbrace+1, node.List, function, append(around, node))
			}
		case *ast.CaseClause:
			in.watchList(node.Colon+1, node.Body, function, append(around, node))
		case *ast.BinaryExpr, *ast.CallExpr:
			if !slices.ContainsFunc(around, isGuard(node)) {
				in.watchLimit(node, function)
			}
			in.watchYield(node, function, append(around, node))
			in.countAllocation(node)
		case *ast.RangeStmt:
			in.orderRange(node)
		}
		around = append(around, node)
		return true
	})
}

// watchList instruments each stretch of a list of statements that runs as one.
// The list is in the last of some nested nodes.
func (in *instrumenter) watchList(at token.Pos, list []ast.Stmt, function int, around []ast.Node) {
	parent, conditions := around[len(around)-1], in.guardOf(around)
	if _, isBlock := parent.(*ast.BlockStmt); isBlock {
		parent = around[len(around)-2]
	}
	if len(list) == 0 {
		in.step(at, 0, 1+in.workOfHead(parent))
	}
	for guard, work := parent, in.workOfHead(parent); len(list) > 0; work = 0 {
		length := 1
		for length < len(list) && !mayLeave(list[length-1]) && len(in.jumpsTo(list[length])) == 0 {
			length++
		}
		stretch, number := list[:length], 0
		if !in.followsStop(stretch[0], guard, around[len(around)-1]) {
			s := source.Statement{Function: function, Matters: in.matters(stretch, guard), Guard: conditions}
			number = in.number(stretch[0], s)
		}
		in.step(stretch[0].Pos(), number, work+in.work(stretch))
		// A label must stay next to its loop, so a goto takes the step itself.
		for _, jump := range in.jumpsTo(stretch[0]) {
			in.step(jump, number, in.work(stretch))
		}
		guard, list = stretch[length-1], list[length:]
	}
}

// jumpsTo returns the places of the gotos that lead to a statement.
func (c *Code) jumpsTo(statement ast.Stmt) (places []token.Pos) {
	labeled, ok := statement.(*ast.LabeledStmt)
	if !ok {
		return nil
	}
	for node := range c.liveNodes {
		jump, ok := node.(*ast.BranchStmt)
		if ok && jump.Tok == token.GOTO && c.info.Uses[jump.Label] == c.info.Defs[labeled.Label] {
			places = append(places, jump.Pos())
		}
	}
	return append(places, c.jumpsTo(labeled.Stmt)...)
}

// watchLimit notes whether what is compared with a large constant ever gets that large.
// Until it does, the constant has had no effect.
func (in *instrumenter) watchLimit(node ast.Node, function int) {
	const wordSize = 64 // up to here a constant counts bits or letters, and an input may never reach it
	limits, others := in.limits(node)
	others = slices.DeleteFunc(others, func(e ast.Expr) bool {
		basic, ok := in.info.TypeOf(e).(*types.Basic)
		return !ok || basic.Info()&types.IsInteger == 0 || basic.Info()&types.IsUntyped != 0 ||
			in.info.Types[e].Value != nil
	})
	if len(limits) == 0 || len(others) == 0 || slices.Max(limits) <= wordSize {
		return
	}
	number := in.number(node, source.Statement{Function: function, Matters: true, Limit: slices.Max(limits)})
	for _, e := range others {
		in.insert(e.Pos(), "exploreReach[%v](%d, %d, ", in.info.TypeOf(e), number, slices.Max(limits))
		in.insert(e.End(), ")")
	}
}

// isGuard returns whether a statement only refuses an input, on a condition that holds the given node.
func isGuard(node ast.Node) func(statement ast.Node) bool {
	return func(statement ast.Node) bool {
		test, ok := statement.(*ast.IfStmt)
		return ok && node.End() <= test.Body.Pos() && refuses(test.Body.List)
	}
}

// refuses reports whether some statements begin with a panic or a skip.
func refuses(list []ast.Stmt) bool {
	if len(list) == 0 {
		return false
	}
	first, ok := list[0].(*ast.ExprStmt)
	if !ok {
		return false
	}
	call, ok := first.X.(*ast.CallExpr)
	return ok && (calleeOf(call) == "panic" || calleeOf(call) == "ExploreSkip")
}

// mayLeave reports whether the statement after this one may not run.
func mayLeave(statement ast.Stmt) bool {
	for node := range ast.Preorder(statement) {
		if isJump(node) {
			return true
		}
	}
	return false
}

func isJump(node ast.Node) bool {
	switch node.(type) {
	case *ast.ReturnStmt, *ast.BranchStmt:
		return true
	}
	return false
}

// head returns the parts of a branching statement that decide whether its body runs.
func head(node ast.Node) (parts []ast.Node) {
	switch node := node.(type) {
	case *ast.IfStmt:
		parts = []ast.Node{node.Init, node.Cond}
	case *ast.ForStmt:
		parts = []ast.Node{node.Cond, node.Post}
	case *ast.CaseClause:
		parts = []ast.Node{&ast.CaseClause{List: node.List}}
	}
	return slices.DeleteFunc(parts, func(part ast.Node) bool { return part == nil })
}
