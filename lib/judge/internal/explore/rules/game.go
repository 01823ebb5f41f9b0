// Package rules works with a game's rules, which a running rule.go serves: it tabulates
// the small positions, and tests a guess at large ones.
package rules

import (
	"bufio"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"grundy/lib/judge/internal/explore/table"
)

// Greeting is the line with which a program that calls ExploreHeap or ExploreGame begins to describe its game.
const Greeting = "These are rules for judge.sh explore, protocol 1."

// A Question is what the table gives for a position.
type Question uint8

const (
	Winners Question = iota
	MisereWinners
	Values // Grundy's
	Scores
)

func (q Question) String() string {
	return [...]string{"who wins", "who wins in misère play", "the Grundy values", "the score"}[q]
}

// A Game is what a rule.go says of itself.
type Game struct {
	Columns  table.Columns
	Question Question
	isChosen bool // a setting has said which

	sorted, distinct bool   // the list is a multiset or a set; a set
	ranges           []span // of each column, or of the list's terms
	lengths          span
}

// A span is a range of numbers. Unless it is set, its start comes down to 0 if the moves lead there.
type span struct {
	lo, hi int
	isSet  bool
}

const mostNumber = 1_000_000_000_000_000_000

// Describe reads a game's description, from the line after the Greeting to "end".
func Describe(in *bufio.Reader) (*Game, error) {
	g := &Game{lengths: span{lo: 1, hi: math.MaxInt}}
	var settings []string
	for {
		line, err := in.ReadString('\n')
		if err != nil {
			return nil, errors.New("the description of the game is cut short")
		}
		var name, kind string
		if line = strings.TrimSpace(line); line == "end" {
			break
		} else if _, err := fmt.Sscanf(line, "column %q %s", &name, &kind); err == nil {
			g.addColumn(name, kind)
		} else {
			settings = append(settings, line)
		}
	}
	lists := len(slices.DeleteFunc(slices.Clone(g.Columns), func(c table.Column) bool { return !c.IsList }))
	if len(g.Columns) == 0 || lists > 1 || len(g.Columns)-lists > table.MaxInts {
		return nil, fmt.Errorf("a position may have up to %d integers and one list", table.MaxInts)
	}
	given := slices.Clone(g.Columns)
	g.Columns.Name()
	for _, setting := range settings {
		if err := g.apply(setting, given); err != nil {
			return nil, err
		}
	}
	return g, nil
}

func (g *Game) addColumn(name, kind string) {
	isList := kind == "list" || kind == "multiset" || kind == "set"
	values := span{lo: 1, hi: mostNumber}
	if bits, err := strconv.Atoi(strings.TrimLeft(kind, "uint")); err == nil && bits < 64 {
		values.hi = 1 << (bits - 3) // which leaves a move some room to add
	} else if kind == "bool" {
		values = span{0, 1, true}
	}
	if isList {
		g.sorted, g.distinct = kind != "list", kind == "set"
	}
	g.Columns, g.ranges = append(g.Columns, table.Column{Name: name, IsList: isList}), append(g.ranges, values)
}

// apply takes in a setting. A column answers to its name in the report, and to the one that it was given.
func (g *Game) apply(setting string, given table.Columns) error {
	var name string
	values := span{isSet: true}
	if _, err := fmt.Sscanf(setting, "range %q %d %d", &name, &values.lo, &values.hi); err != nil {
		question, ok := map[string]Question{"winners": Winners, "misere": MisereWinners, "values": Values}[setting]
		if !ok {
			return fmt.Errorf("%q is no setting", setting)
		} else if g.Question == MisereWinners && question == Values {
			return errors.New("misère play has no Grundy values; leave out ExploreValues")
		} else if g.Question != MisereWinners {
			g.Question, g.isChosen = question, true
		}
		return nil
	}
	isNamed := func(c table.Column) bool { return c.Name == name }
	column := max(slices.IndexFunc(g.Columns, isNamed), slices.IndexFunc(given, isNamed))
	switch values.hi = min(values.hi, mostNumber); {
	case values.lo > values.hi || values.lo < 0:
		return fmt.Errorf("ExploreRange(%q) must be from 0 up, and not empty", name)
	case column >= 0:
		g.ranges[column] = values
	case name == "len" && g.Columns.List() >= 0:
		g.lengths = values
	default:
		return fmt.Errorf("ExploreRange: the position has no %q, only %q", name, g.Columns.String())
	}
	return nil
}

// IsHeap reports whether a position is one integer.
func (g *Game) IsHeap() bool { return len(g.Columns) == 1 && g.Columns.List() < 0 }

// has reports whether a position is within the ranges.
func (g *Game) has(p table.Position) bool {
	for column, values := range g.ranges {
		numbers := p.Ints[column : column+1]
		if g.Columns[column].IsList {
			numbers = p.List
		}
		if slices.ContainsFunc(numbers, func(x int) bool { return x < values.lo || x > values.hi }) {
			return false
		}
	}
	return g.Columns.List() < 0 || g.lengths.lo <= len(p.List) && len(p.List) <= g.lengths.hi
}
