// Needs: mex_tree.go

package game

// A MexWindow holds a table that grows at its end, and gives the mex of any window
// that reaches that end. It serves games in which position i may move to each of
// the last few positions. Make one with NewMexWindow.
type MexWindow struct {
	latest       mexTree // for each value, the table's length just after it last came
	length, room int
}

// NewMexWindow returns an empty table with room for n values, where 0 <= n < 2^30.
// It takes at most 16 bytes for each, and each method takes O(log n) time.
func NewMexWindow(n int) *MexWindow {
	if n < 0 || n >= 1<<30 {
		panic("NewMexWindow: n is not in [0, 2^30)")
	}
	return &MexWindow{latest: mexNewTree(n), room: n}
}

// Append puts value, which must not be negative, at the end of the table.
func (w *MexWindow) Append(value int) {
	if value < 0 {
		panic("MexWindow.Append: the value is negative")
	}
	if w.length == w.room {
		panic("MexWindow.Append: the table already has the n values that NewMexWindow made room for")
	}
	// A mex of n values depends only on those below n.
	if w.length++; value < w.room {
		w.latest.set(value, int32(w.length))
	}
}

// Mex returns the mex of table[from:]. It needs 0 <= from <= the table's length.
func (w *MexWindow) Mex(from int) int {
	if from < 0 || from > w.length {
		panic("MexWindow.Mex: from is negative or beyond the table's length")
	}
	return w.latest.least(int32(from), 0)
}
