package table

import (
	"encoding/binary"
	"fmt"
	gotoken "go/token"
	"go/types"
	"math"
	"slices"
	"strconv"
	"strings"
)

// MaxInts is how many integer columns a position may have, beside one list.
const MaxInts = 6

// A Column is a part of every position. Its name is fit for a Go parameter.
type Column struct {
	Name   string
	IsList bool
}

// A Position has a number in Ints for each column. That of the list column is 0.
type Position struct{ Ints, List []int }

// Clone returns a position that shares no memory with p.
func (p Position) Clone() Position { return Position{slices.Clone(p.Ints), slices.Clone(p.List)} }

// Key returns a text that only equal positions share.
func (p Position) Key() string {
	var key []byte
	for _, x := range p.Ints {
		key = binary.AppendVarint(key, int64(x))
	}
	for _, x := range p.List {
		key = binary.AppendVarint(key, int64(x))
	}
	return string(key)
}

// Size orders positions roughly as a person would, from small to large.
func (p Position) Size() float64 {
	size := float64(len(p.List))
	for _, values := range [][]int{p.Ints, p.List} {
		for _, x := range values {
			size += math.Abs(float64(x))
		}
	}
	return size
}

// Columns describe the positions of a table.
type Columns []Column

// List returns the number of the list column, or -1.
func (c Columns) List() int {
	return slices.IndexFunc(c, func(column Column) bool { return column.IsList })
}

// Format writes a position as a table has it.
func (c Columns) Format(p Position) string {
	words := make([]string, len(c))
	for i, column := range c {
		if words[i] = strconv.Itoa(p.Ints[i]); column.IsList {
			words[i] = fmt.Sprint(p.List)
		}
	}
	return strings.Join(words, " ")
}

// String lists the names.
func (c Columns) String() string {
	names := make([]string, len(c))
	for i, column := range c {
		names[i] = column.Name
	}
	return strings.Join(names, " ")
}

// Name gives every column a name that can be a parameter, keeping those that are fit already.
func (c Columns) Name() {
	spare := []string{"x", "y", "z", "u", "v", "w", "p", "q", "r", "s", "t", "m", "k"}
	if list := c.List(); len(c) == 1 && list < 0 || len(c) == 2 && list >= 0 {
		spare = append([]string{map[bool]string{true: "n", false: "k"}[list < 0]}, spare...)
	}
	for i, column := range c {
		taken := func(name string) bool {
			return slices.ContainsFunc(c, func(other Column) bool { return other.Name == name })
		}
		c[i].Name = ""
		candidates := []string{column.Name}
		if column.IsList {
			candidates = append(candidates, "a")
		}
		for _, name := range append(candidates, spare...) {
			// The printed code has helpers that begin with "term".
			if gotoken.IsIdentifier(name) && name != "_" && types.Universe.Lookup(name) == nil && !strings.HasPrefix(name, "term") && !taken(name) {
				c[i].Name = name
				break
			}
		}
	}
}

// Parse reads a position such as "[5 9 12] 4". It reads each number with parseNumber.
func (c Columns) Parse(text string, parseNumber func(string) (int, error)) (Position, error) {
	wrong := fmt.Errorf("want a position with the columns %q, a list being in brackets; got %q", c.String(), text)
	spaced := strings.NewReplacer("[", " [ ", "]", " ] ", "{", " [ ", "}", " ] ", ",", " ", "(", " ", ")", " ").Replace(text)
	words := strings.Fields(spaced)
	var p Position
	for _, column := range c {
		if len(words) == 0 || column.IsList != (words[0] == "[") {
			return p, wrong
		}
		numbers, rest := words[:1], words[1:]
		if column.IsList {
			last := slices.Index(words, "]")
			if last < 0 {
				return p, wrong
			}
			numbers, rest = words[1:last], words[last+1:]
		}
		values := make([]int, len(numbers))
		for i, number := range numbers {
			var err error
			if values[i], err = parseNumber(number); err != nil {
				return p, err
			}
		}
		if words = rest; column.IsList {
			p.Ints, p.List = append(p.Ints, 0), values
		} else {
			p.Ints = append(p.Ints, values[0])
		}
	}
	if len(words) > 0 {
		return p, wrong
	}
	return p, nil
}

// Cases are different positions, each with its answer.
type Cases struct {
	Columns Columns
	Answers []int
	Winners bool // an answer is 1 where the player to move wins, and otherwise 0

	ints  []int
	lists [][]int
}

// Len returns the number of cases.
func (c *Cases) Len() int { return len(c.Answers) }

// At returns position i, which the caller must not change.
func (c *Cases) At(i int) Position {
	width := len(c.Columns)
	p := Position{Ints: c.ints[i*width : (i+1)*width : (i+1)*width]}
	if c.lists != nil {
		p.List = c.lists[i]
	}
	return p
}

// Add adds a case. It keeps the position's list.
func (c *Cases) Add(p Position, answer int) {
	c.ints, c.Answers = append(c.ints, p.Ints...), append(c.Answers, answer)
	if c.Columns.List() >= 0 {
		c.lists = append(c.lists, p.List)
	}
}

// Sequence returns the cases whose one column, n, runs up from the given index.
func Sequence(from int, terms []int, winners bool) *Cases {
	c := &Cases{Columns: Columns{{Name: "n"}}, Answers: terms, Winners: winners, ints: make([]int, len(terms))}
	for i := range terms {
		c.ints[i] = from + i
	}
	return c
}

// Grid returns the cases of a table of two heaps, whose first row and column are number from.
func Grid(from int, rows [][]int, winners bool) *Cases {
	c := &Cases{Columns: Columns{{Name: "x"}, {Name: "y"}}, Winners: winners}
	for x, row := range rows {
		for y, answer := range row {
			c.Add(Position{Ints: []int{from + x, from + y}}, answer)
		}
	}
	return c
}
