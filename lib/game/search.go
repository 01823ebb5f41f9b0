// Needs: rule.go, search_hash.go, search_table.go

package game

import "fmt"

// searchEngine drives every search: a memoised depth-first walk that gives each position an int.
// It keeps its own stack, so a deep game costs a few words for each move listed along the line of play.
type searchEngine[S comparable] struct {
	caller string
	rule   Rule[S]
	// combine returns the value of the position whose moves are those of options
	// from number first on. Their parts have the given values, which it may overwrite.
	combine func(options *Options[S], first int, values []int) int
	// If lazy is set, a negative value settles a position: the parts after it are not searched, and have no values.
	lazy bool

	table searchTable[S]
	lines []*searchLine[S]
	found []int // the values known so far of the parts along the line of play
	busy  bool
}

// A searchLine is a stretch of the line of play. A long line is many stretches, so that it is never copied to grow.
type searchLine[S comparable] struct {
	steps   []searchStep
	options Options[S] // the moves of each step, one step after another
}

const searchLineParts = 1 << 13 // a stretch takes no more steps once it lists so many parts

// A searchStep is a position on the line of play.
type searchStep struct {
	number int32 // in the table
	first  int32 // its first move in the options
	next   int32 // its first part whose value is not yet known
}

// value returns the value of a position, and searches for it if it is new.
func (e *searchEngine[S]) value(position S) int {
	if e.busy {
		panic(e.caller + ": used by its own rule, or after a panic")
	}
	number, cell := e.table.find(e.caller, position)
	if cell != searchUnseen {
		return e.table.decode(cell)
	}
	e.busy = true
	value := e.solve(position, number, 0)
	e.busy = false
	return value
}

// solve searches from a new position, on the stretch at level.
func (e *searchEngine[S]) solve(position S, number int32, level int) int {
	line := e.lineAt(level)
	options := &line.options
	step, value := e.enter(position, number, options), 0
	for {
		if int(step.next) < len(options.parts) && (!e.lazy || value >= 0) {
			part := options.parts[step.next]
			switch number, cell := e.table.find(e.caller, part); {
			case cell == searchOnLine:
				panic(fmt.Sprintf("%s: the game has a cycle through %v; use a LoopySearch, or a Graph with SmithGrundy or LoopyScores", e.caller, part))
			case cell != searchUnseen:
				value = e.table.decode(cell)
			case len(options.parts) >= searchLineParts:
				value = e.solve(part, number, level+1)
			default:
				line.steps = append(line.steps, step)
				step, value = e.enter(part, number, options), 0
				continue
			}
		} else {
			value = e.leave(step, options)
			depth := len(line.steps) - 1
			if depth < 0 {
				return value
			}
			step, line.steps = line.steps[depth], line.steps[:depth]
		}
		e.found = append(e.found, value)
		step.next++
	}
}

// enter lists the moves of a new position.
func (e *searchEngine[S]) enter(position S, number int32, options *Options[S]) searchStep {
	step := searchStep{number, int32(len(options.ends)), int32(len(options.parts))}
	*e.table.cell(number) = searchOnLine
	e.rule(position, options)
	return step
}

// leave works out the value of the last step, records it, and drops the step's moves.
func (e *searchEngine[S]) leave(step searchStep, options *Options[S]) int {
	first := int(step.first)
	known := int(step.next) - options.start(first)
	others := len(e.found) - known
	value := e.combine(options, first, e.found[others:])
	*e.table.cell(step.number) = e.table.encode(value)
	e.found = e.found[:others]
	options.keep(first)
	return value
}

// lineAt returns a stretch. A new one is given as much room as the one before has needed.
func (e *searchEngine[S]) lineAt(level int) *searchLine[S] {
	if level == len(e.lines) {
		line := new(searchLine[S])
		if level > 0 {
			full := e.lines[level-1]
			line.steps = make([]searchStep, 0, len(full.steps))
			line.options.parts = make([]S, 0, len(full.options.parts))
			line.options.ends = make([]int, 0, len(full.options.ends))
			line.options.points = make([]int, 0, len(full.options.points))
		}
		e.lines = append(e.lines, line)
	}
	return e.lines[level]
}
