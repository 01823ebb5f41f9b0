package guess

import "grundy/lib/judge/internal/explore/input"

// A View is a column that is worked out from the others: a hint of the user's, or the depths of a tree.
type View struct {
	Name       string   // as a formula reads, such as "depths(t)"
	Definition []string // lines for the formula's statement, unless the name says it all
	IsList     bool     // otherwise it has one term
	Cost       int      // about how many bits it takes to choose it; a column costs 2 or 3
	// Most bounds the size of its terms, given the input's greatest length and largest number. It is nil if nothing is known.
	Most     func(length, largest float64) float64
	IsSigned bool // within that, its terms may be negative
	// Terms returns its value at an input, or false if it has none there.
	Terms func(in input.Input) ([]int, bool)
	// Code returns it as a Go expression in f's parameters, an int or a []int, and declares what that needs.
	Code func(f *Function) string
}
