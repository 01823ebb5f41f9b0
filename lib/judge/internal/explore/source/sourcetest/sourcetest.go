// Package sourcetest fakes a user's program in process.
package sourcetest

import (
	"encoding/binary"
	"fmt"
	"testing"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/source"
)

// A Call is what a fake program can do besides computing.
type Call struct {
	columns input.Columns
	isStart bool
	work    int
	reply   source.Reply
	moves   []byte
}

// Add lists a move.
func (c *Call) Add(parts ...input.Input) { c.AddScored(0, parts...) }

// AddScored lists a move that earns points.
func (c *Call) AddScored(points int, parts ...input.Input) {
	const workOfMove = 200
	c.Spend(workOfMove)
	move := binary.AppendVarint(binary.AppendVarint(nil, int64(points)), int64(len(parts)))
	for _, part := range parts {
		move = append(move, c.columns.Key(c.columns.Normal(part))...)
	}
	c.moves = append(c.moves, move...)
}

// Spend counts work, and does not return if that is too much.
func (c *Call) Spend(work int) {
	c.reply.Steps += min(work, c.work+1)
	c.reply.Work = source.CallWork + c.reply.Steps
	if c.reply.Steps > c.work {
		panic(source.ErrTooCostly)
	}
}

// Skip is ExploreSkip.
func (c *Call) Skip() {
	c.reply.IsSkipped = true
	if c.isStart {
		panic(source.ErrSkipped)
	}
}

// Ran notes that some statements ran.
func (c *Call) Ran(statements ...int) {
	for _, number := range statements {
		c.reply.Ran.Add(source.Ran{1 << number})
	}
}

type program struct {
	columns input.Columns
	run     func(in input.Input, c *Call) int
}

func (p program) Call(in input.Input, isStart bool, work int) (reply source.Reply, err error) {
	c := &Call{columns: p.columns, isStart: isStart, work: work, reply: source.Reply{Work: source.CallWork}}
	defer func() {
		switch cause := recover(); cause {
		case nil:
			c.reply.Moves = input.Varints(c.moves)
		case source.ErrTooCostly, source.ErrSkipped:
			err = cause.(error)
		default:
			err = &source.Fault{At: p.columns.Brief(in), Cause: fmt.Sprint("panic: ", cause)}
		}
		reply = c.reply
	}()
	c.reply.Answer = p.run(in, c)
	return
}

func (p program) Peek(in input.Input, work int) source.Reply {
	reply, _ := p.Call(in, true, work)
	return reply
}

func (p program) Recheck() error { return nil }

// Brute returns the source of a brute force.
func Brute(about source.About, answer func(in input.Input, c *Call) int) (source.Source, error) {
	return source.NewBrute(&about, program{columns: about.Columns, run: answer})
}

// Rules returns the source of a rule.
func Rules(about source.About, rule func(position input.Input, c *Call)) (source.Game, error) {
	return source.NewRules(&about, program{columns: about.Columns, run: func(in input.Input, c *Call) int {
		rule(in, c)
		return 0
	}}, nil)
}

// Cases returns the first table of a source.
func Cases(t testing.TB, s source.Source) *input.Cases {
	t.Helper()
	cases, err := s.Cases(0, nil)
	if err != nil {
		t.Fatal(err)
	}
	return cases
}

// About describes a source with these columns, which it names.
func About(columns ...input.Column) source.About {
	input.Columns(columns).Name()
	return source.About{Name: "rule.go", Question: input.Question{Columns: columns}}
}

// Number returns a column of integers from lo up.
func Number(lo int) input.Column {
	return input.Column{Kind: input.Integer, Values: input.Range{Lo: lo, Hi: input.MaxNumber}}
}

// List returns a column of lists whose terms are from lo up.
func List(lo int) input.Column {
	return input.Column{
		Kind:    input.List,
		Values:  input.Range{Lo: lo, Hi: input.MaxNumber},
		Lengths: input.Range{Lo: 1, Hi: input.MaxLength},
	}
}

// A Guess is a function that stands for a guess.
type Guess func(in input.Input) int

func (g Guess) Name() string                   { return "a fake" }
func (g Guess) Statement() []string            { return []string{fmt.Sprintf("the function at %p", g)} }
func (g Guess) At(in input.Input) (int, error) { return g(in), nil }
func (g Guess) Limits() guess.Limits           { return guess.NoLimits }
func (g Guess) Write(f *guess.Function)        { f.ReturnAnswer(0) }

func (g Guess) Traits() guess.Traits { return guess.Traits{} }
