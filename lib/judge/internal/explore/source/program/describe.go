package program

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/source"
)

// greeting begins the line with which a program begins to describe its game. The number of the protocol follows.
const greeting = "These are rules for judge.sh explore, protocol "

// A description is what a rule.go says of itself.
type description struct {
	source.About
	protocol int // 1 has only rules, on integers and one list, and counts no work
	isBrute  bool
	floating []int // the columns with no range of their own
	hints    []hint

	code       *Code
	kinds      []string // of the columns, as the program gives them
	givenNames []string
	groups     int

	hasOwnLengths []side // those for which "len" does not count
}

// A hint is a function of the user's that the program serves too.
type hint struct {
	name   string
	number int
	isList bool
}

// A function is how a program describes a brute force or a hint.
type function struct {
	name, result, kinds string
	line                int
}

// readLines reads a description, from its greeting to "end".
func readLines(in *bufio.Reader) (protocol int, lines []string, err error) {
	var text string
	for !strings.HasSuffix(text, "\nend\n") {
		line, err := in.ReadString('\n')
		if err != nil {
			return 0, nil, errNoServer
		}
		text += line
	}
	lines = strings.Split(strings.TrimSpace(text), "\n")
	version := strings.TrimPrefix(lines[0], greeting)
	if version != "1." && version != "2." {
		return 0, nil, fmt.Errorf("it speaks protocol %s This judge is older than its snippets", version)
	}
	return int(version[0] - '0'), lines[1 : len(lines)-1], nil
}

// describe makes sense of a description.
func describe(protocol int, lines []string, code *Code) (*description, error) {
	d := &description{protocol: protocol, code: code}
	var settings [][]string
	for _, line := range lines {
		words := splitQuoted(line)
		switch words[0] {
		case "fault":
			return nil, errors.New(words[len(words)-1])
		case "column":
			d.givenNames, d.kinds = append(d.givenNames, words[1]), append(d.kinds, words[2])
		case "answer":
			if err := d.takeAnswer(functionOf(words)); err != nil {
				return nil, err
			}
		default:
			settings = append(settings, words)
		}
	}
	if err := d.makeColumns(); err != nil {
		return nil, err
	}
	// In protocol 1, this is how ExploreHeap asks for its default.
	if protocol == 1 && d.Columns.IsOneNumber() && len(settings) > 0 && settings[0][0] == "values" {
		settings[0] = []string{"heap"}
	}
	d.HasPoints = !d.isBrute && code.mentions("AddScored")
	if d.HasPoints {
		d.Play = source.Scores
	}
	for _, words := range settings {
		if err := d.apply(words); err != nil {
			return nil, err
		}
	}
	return d, d.finish()
}

// splitQuoted returns the words of a line, at least one. A word in quotes may hold anything.
func splitQuoted(line string) (words []string) {
	for line != "" || words == nil {
		word, rest, _ := strings.Cut(line, " ")
		if quoted, err := strconv.QuotedPrefix(line); err == nil {
			word, _ = strconv.Unquote(quoted)
			rest = line[len(quoted):]
		}
		words, line = append(words, word), strings.TrimSpace(rest)
	}
	return words
}

func functionOf(words []string) function {
	words = append(words, "", "", "", "") // a setting of the user's own making may be cut short
	line, _ := strconv.Atoi(words[2])
	return function{name: words[1], line: line, result: words[3], kinds: words[4]}
}

func goType(name string) string {
	if kind := input.KindNamed(name); kind != nil {
		return kind.Go.Type
	}
	return strings.ReplaceAll(strings.TrimPrefix(name, "type "), "main.", "")
}

func (d *description) takeAnswer(f function) error {
	const mostParameters = 6
	sense, ok := map[string]input.Sense{"bool": input.Truth, "int": input.Number, "string": input.Choice}[f.result]
	switch {
	case !ok:
		return fmt.Errorf("ExploreAnswer: the function returns %s, and must return bool, int or string",
			goType(f.result))
	case len(d.kinds) == 0 || len(d.kinds) > mostParameters || f.kinds == "...":
		return fmt.Errorf("ExploreAnswer: the function must have from 1 to %d parameters, and not be variadic",
			mostParameters)
	}
	d.isBrute, d.Sense, d.givenNames = true, sense, d.code.answerParameters(f, len(d.kinds))
	for i, kind := range d.kinds {
		if input.KindNamed(kind) == nil {
			return fmt.Errorf(
				"ExploreAnswer: the parameter %s has the type %s, and must be int, bool, []int, string, [][]int, []string or *Forest",
				d.givenNames[i], goType(kind))
		}
	}
	return nil
}

func (d *description) makeColumns() error {
	for i, kind := range d.kinds {
		c := input.Column{
			Name: d.givenNames[i], Kind: cmp.Or(input.KindNamed(kind), input.Integer),
			Values: input.Range{Lo: 1, Hi: input.MaxNumber}, Lengths: input.Range{Lo: 1, Hi: input.MaxLength},
		}
		if c.Kind.Row != nil {
			c.SetSides(c.Lengths, c.Lengths)
		}
		switch kind {
		case "multiset", "set":
			c.Kind, c.Sorted, c.Distinct = input.List, true, kind == "set"
		case "bool":
			c.Values = input.Range{Lo: 0, Hi: 1}
		}
		if bits, err := strconv.Atoi(strings.TrimLeft(kind, "uint")); err == nil && bits < 64 {
			const room = 3 // bits, for the sign and for a move to add something
			c.Values.Hi = 1 << (bits - room)
		}
		if c.Kind == input.Tree && d.Columns.Index(input.Tree) >= 0 {
			return errors.New("ExploreAnswer: the function may have only one tree")
		}
		if c.Kind.HasValues {
			d.floating = append(d.floating, i)
		}
		d.Columns = append(d.Columns, c)
	}
	if len(d.Columns) == 0 || len(d.Columns) > input.MaxColumns {
		return fmt.Errorf("a position must have from 1 to %d integers, strings and lists", input.MaxColumns)
	}
	d.Columns.Name()
	return nil
}

// finish checks what the settings have left open, and gives the columns of a group the lengths that all of them allow.
func (d *description) finish() error {
	if d.CountsMoves && d.Play == source.Scores {
		return errors.New("ExploreWinningMoves counts the moves that win, but this game is played for points")
	}
	for i := range d.Columns {
		c := &d.Columns[i]
		if (c.Kind == input.Word || c.Kind == input.Board) && c.Letters == "" {
			return fmt.Errorf(
				"the letters of %s are not known; add a setting such as ExploreLetters(%[1]q, \"01\")",
				c.Name)
		}
		c.NamedLetters = d.code.comparedLetters(c.Letters)
		for _, other := range d.Columns {
			if c.Group != 0 && other.Group == c.Group {
				c.Lengths = input.Range{
					Lo: max(c.Lengths.Lo, other.Lengths.Lo),
					Hi: min(c.Lengths.Hi, other.Lengths.Hi),
				}
			}
		}
		if c.Lengths.Lo > c.Lengths.Hi {
			return fmt.Errorf("the ranges leave no length for %s", c.Name)
		}
	}
	return nil
}
