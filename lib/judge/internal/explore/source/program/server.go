package program

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"
)

// This file finds where a program meets explore.

// entryPoints are the functions that make a program a server.
var entryPoints = []string{"ExploreHeap", "ExploreGame", "ExploreAnswer"}

// served returns what the program gives to an entry point, or nil unless it calls exactly one.
func (c *Code) served() ast.Expr {
	var served []ast.Expr
	for node := range c.liveNodes {
		call, ok := node.(*ast.CallExpr)
		if ok && len(call.Args) > 0 && slices.Contains(entryPoints, calleeOf(call)) {
			served = append(served, call.Args[0])
		}
	}
	if len(served) != 1 {
		return nil
	}
	return served[0]
}

// answerParameters returns the names of a brute force's parameters. A method value and an instance of a generic
// function run as wrappers that the compiler has made, so only their types have the names.
func (c *Code) answerParameters(f function, count int) []string {
	names := c.parameters(f, count)
	signature, ok := c.info.TypeOf(c.served()).(*types.Signature)
	if ok && names[0] == "" && signature.Params().Len() == count {
		for i := range names {
			names[i] = signature.Params().At(i).Name()
		}
	}
	return names
}

// pipeSource is added to a server. It returns the pipe that takes the place of a standard stream.
const pipeSource = `
func explorePipe(stream string, _ *os.File) *os.File {
	var descriptor uintptr
	fmt.Sscan(os.Getenv("GRUNDY_"+stream), &descriptor)
	return os.NewFile(descriptor, stream)
}
`

// isServer reports whether a function is the one that speaks the protocol, in any version of the snippets.
func (c *Code) isServer(function *ast.FuncDecl) bool {
	text := c.text[c.offset(function.Pos()):c.offset(function.End())]
	return isServing(function) && strings.Contains(string(text), greeting)
}

// isPastedServing reports whether a declaration is part of a server that was pasted among the user's own code.
func (c *Code) isPastedServing(decl ast.Decl) bool {
	function, ok := decl.(*ast.FuncDecl)
	step := c.function("exploreStep")
	return ok && isServing(function) && step != nil && c.isOwn(step)
}

// connectServer gives the server its pipes, where it passes os.Stdin or os.Stdout to a function.
func (in *instrumenter) connectServer(server *ast.FuncDecl) {
	for node := range ast.Preorder(server) {
		call, ok := node.(*ast.CallExpr)
		if !ok || len(call.Args) == 0 {
			continue
		}
		stream, ok := call.Args[0].(*ast.SelectorExpr)
		if ok && (stream.Sel.Name == "Stdin" || stream.Sel.Name == "Stdout") {
			in.insert(stream.Pos(), "explorePipe(%q, ", stream.Sel.Name)
			in.insert(stream.End(), ")")
		}
	}
	in.insert(in.file.FileEnd, pipeSource)
}
