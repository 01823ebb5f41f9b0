package program

import (
	"go/ast"
	"go/types"
	"go/version"
)

// This file makes a program take the same steps on every run, and count those that would show only on the clock.

// steadySource is added to the program. Go visits the keys of a map in a random order, and exploreInOrder
// in a fixed one.
const steadySource = `
func exploreSized(bytes, length int) int {
	const bytesPerWork = 8
	if 0 < length && length < 1<<40 {
		exploreStep(0, length*bytes/bytesPerWork)
	}
	return length
}

type exploreKey[K any] struct {
	key  K
	text string
}

func exploreInOrder[M ~map[K]V, K comparable, V any](m M) func(func(K, V) bool) {
	const workOfKey = 1000
	return func(yield func(K, V) bool) {
		exploreStep(0, workOfKey*len(m))
		keys := make([]exploreKey[K], 0, len(m))
		for key := range m {
			keys = append(keys, exploreKey[K]{key, exploreFmt.Sprintf("%#v", key)})
		}
		exploreSort.Slice(keys, func(i, j int) bool { return keys[i].text < keys[j].text })
		for _, k := range keys {
			if value, ok := m[k.key]; ok && !yield(k.key, value) {
				return
			}
		}
	}
}
`

// orderRange makes a loop over a map take its keys in a fixed order. An older Go cannot range over a function.
func (in *instrumenter) orderRange(loop *ast.RangeStmt) {
	isOld := in.file.GoVersion != "" && version.Compare(in.file.GoVersion, "go1.23") < 0
	if is[*types.Map](in.info.TypeOf(loop.X)) && !isOld {
		in.insert(loop.X.Pos(), "exploreInOrder(")
		in.insert(loop.X.End(), ")")
	}
}

// countAllocation counts the work of clearing the memory, if a node makes a slice.
func (in *instrumenter) countAllocation(node ast.Node) {
	call, ok := node.(*ast.CallExpr)
	if !ok || calleeOf(call) != "make" || len(call.Args) < 2 || !is[*types.Slice](in.info.TypeOf(call)) {
		return
	}
	length, bytes := call.Args[len(call.Args)-1], sizeOf(in.info.TypeOf(call).Underlying().(*types.Slice).Elem())
	in.insert(length.Pos(), "exploreSized(%d, int(", bytes)
	in.insert(length.End(), "))")
}

// sizeOf returns about how many bytes a value takes. A word is near enough for all but an array.
func sizeOf(t types.Type) int {
	if array, ok := t.Underlying().(*types.Array); ok {
		return int(array.Len()) * sizeOf(array.Elem())
	}
	return 8
}
