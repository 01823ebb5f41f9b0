// Package input describes what a game's answer depends on: typed columns with their ranges, inputs
// and cases, and how to list small inputs and draw large ones. Each Kind of column has a file.
package input

import (
	"cmp"
	"encoding/json"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// The limits of every input.
const (
	MaxNumber  = 1_000_000_000_000_000_000 // what statements allow at most; a sum of nine still fits 64 bits
	MaxLength  = 10_000_000                // ten times what a solution can read in a second or two
	MaxColumns = 7                         // six integers and a list
)

// A Kind is a type of input. A value of any kind is held as a slice of integers, its terms.
type Kind struct {
	Name      string // as a rule.go describes a parameter
	HasLength bool   // otherwise it has exactly one term
	HasValues bool   // its terms are numbers, which can be small or large
	Row       *Kind  // of a grid
	Go        Go

	spareNames []string
	format     func(terms []int) string
	// parse reads a value from the start of a text, and returns the rest.
	parse func(text string, number func(string) (int, error)) (terms []int, rest string, err error)
	// outside says how terms break the column's own range, or returns "".
	outside func(c Column, terms []int) string
	// rangeOf states that range in words, and gives the Go condition that it is broken.
	rangeOf func(c Column) (words, isBroken string)
	// choices returns the values that the next term of a small value may have.
	choices func(c Column, size Size, before []int) []int
	// count returns how many values choices leads to.
	count func(c Column, size Size) float64
	draw  func(d *Drawer, c Column, size Size) []int
}

// Go says how a kind is a parameter of term. In the formats, %s is the parameter.
type Go struct {
	Type      string
	Terms     string // its terms as a []int, or its one term as an int
	Length    string
	Copy      string // a value that the user's code may change
	FromTerms string // the body of a function that makes one from "terms []int"
}

// Kinds are those that a brute force may take.
var Kinds = []*Kind{Integer, Flag, List, Word, Tree, Grid, Board}

// A Range holds the numbers from Lo to Hi.
type Range struct{ Lo, Hi int }

// Has reports whether x is in the range.
func (r Range) Has(x int) bool { return r.Lo <= x && x <= r.Hi }

// Clamp returns the number of the range that is nearest to x.
func (r Range) Clamp(x int) int { return max(r.Lo, min(x, r.Hi)) }

// Window returns the width numbers of the range that are nearest to 0, or all of it.
func (r Range) Window(width int) Range {
	lo := max(r.Lo, min(-width/2, r.Hi-width+1))
	return Range{Lo: lo, Hi: min(r.Hi, lo+width-1)}
}

// A Column is one part of every input.
type Column struct {
	Name    string // fit for a Go parameter
	Kind    *Kind
	Values  Range    // of a number, or of a List's terms
	Lengths Range    // of a kind with a length
	Sides   [2]Range // of a grid; see SetSides
	Group   int      // columns of one Group other than 0 have one length

	// These say that the user has given the range, so a guess must cover it.
	DeclaresValues, DeclaresLengths bool
	// Sorted says that the order of a List does not matter. Cases hold it in rising order; a guess takes any.
	Sorted   bool
	Distinct bool // no value is twice in a List

	Letters      string // those of a Word or a Board
	NamedLetters string // those that the user's code compares something with
	LettersAlike bool   // renaming them has changed no answer
}

// Columns describe the inputs of one game. They have at most one Tree.
type Columns []Column

// Index returns the number of the first column of a kind, or -1.
func (c Columns) Index(kind *Kind) int {
	return slices.IndexFunc(c, func(column Column) bool { return column.Kind == kind })
}

// AreNumbers reports whether no column has a length.
func (c Columns) AreNumbers() bool {
	return !slices.ContainsFunc(c, func(column Column) bool { return column.Kind.HasLength })
}

// IsOneNumber reports whether the answers form a sequence.
func (c Columns) IsOneNumber() bool { return len(c) == 1 && c[0].Kind == Integer }

// Names lists the names.
func (c Columns) Names() []string {
	names := make([]string, len(c))
	for i, column := range c {
		names[i] = column.Name
	}
	return names
}

// String lists the names, with spaces between them.
func (c Columns) String() string { return strings.Join(c.Names(), " ") }

// Name gives every column a name that can be a parameter, keeping those that are fit already.
func (c Columns) Name() {
	numbers := len(slices.DeleteFunc(slices.Clone(c), func(column Column) bool { return column.Kind.HasLength }))
	for i, column := range c {
		wishes := []string{column.Name}
		switch {
		case len(c) == 1 && numbers == 1:
			wishes = append(wishes, "n")
		case numbers == 1 && !column.Kind.HasLength:
			wishes = append(wishes, "k")
		}
		c[i].Name = ""
		wishes = slices.Concat(wishes, column.Kind.spareNames, Integer.spareNames)
		c[i].Name = wishes[slices.IndexFunc(wishes, c.isFree)]
	}
}

func (c Columns) isFree(name string) bool {
	isHelper := strings.HasPrefix(name, "term") // as those of the printed code are
	return token.IsIdentifier(name) && name != "_" && types.Universe.Lookup(name) == nil && !isHelper &&
		!slices.Contains(c.Names(), name)
}

// MarshalText gives a kind by its name.
func (k *Kind) MarshalText() ([]byte, error) { return []byte(k.Name), nil }

// UnmarshalText reads only the name. Columns.UnmarshalJSON then finds the kind.
func (k *Kind) UnmarshalText(name []byte) error {
	k.Name = string(name)
	return nil
}

// UnmarshalJSON reads columns that json.Marshal has written.
func (c *Columns) UnmarshalJSON(text []byte) error {
	err := json.Unmarshal(text, (*[]Column)(c))
	for i, column := range *c {
		(*c)[i].Kind = cmp.Or(KindNamed(column.Kind.Name), Vertex)
	}
	return err
}

// KindNamed returns one of Kinds, or nil.
func KindNamed(name string) *Kind {
	if i := slices.IndexFunc(Kinds, func(kind *Kind) bool { return kind.Name == name }); i >= 0 {
		return Kinds[i]
	}
	return nil
}
