package game

// A Move replaces part At of a position by the parts in To.
//
// In a sum of heaps, At is the heap's index and To holds what is left of it:
// one size, or several after a split. Where a move removes a part outright, as
// when an edge is cut, To is empty. A game that is not a sum has one part: At
// is 0, and To is the whole new position, in the order of the arguments that
// gave the old one. In a coin-turning game the parts are the heads, and To holds
// the other coins that turn, or for a run of them only its far end.
type Move[S any] struct {
	At int
	To []S
}
