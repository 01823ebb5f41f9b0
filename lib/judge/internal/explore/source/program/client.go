package program

import (
	"context"
	"encoding/binary"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/source"
)

// A client is the source.Program of a built rule.go.
type client struct {
	*description
	ctx        context.Context
	executable string
	progress   func(calls int)
	calls      int

	// A call that is cut short may leave a memo half written, so main is then started again.
	// The other process gives only hints and whether an input is skipped.
	main, side connection

	samples   []sample // of main's calls, for Recheck
	untilNext int      // the calls to pass over before the next sample
}

// A connection starts a process whenever it needs one.
type connection struct {
	*process
	output  io.Writer
	charged int // the work that the calls of this process have been said to take
}

func (c *connection) close() {
	if c.process != nil {
		c.process.close()
		c.process, c.charged = nil, 0
	}
}

// A reply is a source.Reply with its result still encoded.
type reply struct {
	source.Reply
	failure string
	result  input.Varints
}

// Work is counted, so that it is the same on every run. Only a program that spends most of its time where nothing
// is counted, as in math/big or asleep, takes more than slack times its work and the grace. Then the clock counts too.
const (
	slack = 20
	grace = time.Second / 2
)

// ask makes one call of a function, by its number. If the call is cut short, the error is ErrTooCostly or a *Fault.
func (c *client) ask(on *connection, function int, in input.Input, isStart bool, work int) (r reply, err error) {
	r.Work = source.CallWork
	if on.process == nil {
		const startWork = 3 * source.Millisecond
		r.Work += startWork
		on.process, err = start(c.ctx, c.executable, on.output)
		if err != nil {
			return r, c.orStopped(err)
		}
	}
	var request []byte
	limit := time.Duration(work)
	if c.protocol > 1 {
		reached := 1
		if isStart {
			reached = 0
		}
		for _, x := range []int{function, reached, work} {
			request = binary.AppendVarint(request, int64(x))
		}
		limit = slack*limit + grace
	}
	began := time.Now()
	text, err := on.exchange(append(request, c.Columns.Key(in)...), limit)
	c.calls++
	c.progress(c.calls)
	if err != nil {
		p := on.process
		on.close()
		if p.isLate.Load() {
			r.Work += int(limit)
			return r, source.ErrTooCostly
		}
		const crashWork = 200 * source.Millisecond // it takes about that long to fill the stack or the heap
		r.Work += min(work, crashWork)
		return r, c.orStopped(&source.Fault{At: c.Columns.Brief(in), Cause: p.stderr.why()})
	}
	c.decode(input.Varints(text), &r)
	on.charged += r.Work
	if time.Since(began) > time.Duration(slack*r.Work)+time.Millisecond { // only then can there be much to add
		uncounted := max(0, int(on.time()-grace)-slack*on.charged)
		r.Work, on.charged = r.Work+uncounted, on.charged+uncounted/slack
	}
	if r.Steps > work {
		return r, source.ErrTooCostly
	}
	return r, nil
}

func (c *client) orStopped(err error) error {
	if c.ctx.Err() != nil {
		return c.ctx.Err()
	}
	return err
}

// decode fills in a reply.
func (c *client) decode(text input.Varints, r *reply) {
	const workOfByte = 5 // to send it, and to read it here
	r.Steps = text.Next()
	if c.protocol == 1 {
		const workOfMoveByte = 15
		r.Steps = 0 // it is a time on the clock
		r.Work += workOfMoveByte * len(text)
	} else {
		r.IsSkipped = text.Next() == 1
		r.Ran = make(source.Ran, min(text.Next(), len(text)))
		for i := range r.Ran {
			r.Ran[i] = text.Next()
		}
	}
	length := text.Next()
	length = min(length, len(text))
	r.failure, r.result = string(text[:length]), text[length:]
	r.Work += r.Steps + workOfByte*len(text)
}

func (c *client) Call(in input.Input, isStart bool, work int) (source.Reply, error) {
	const mostShown = 200 // bytes of a panic's message
	r, err := c.ask(&c.main, 0, in, isStart, work)
	if err == nil {
		c.keep(sample{in: in, isStart: isStart, reply: r})
	}
	switch {
	case err == nil && r.IsSkipped && isStart:
		return r.Reply, source.ErrSkipped
	case err == nil && r.failure != "":
		err = &source.Fault{At: c.Columns.Brief(in), Cause: fmt.Sprintf("%.*q", mostShown, r.failure)}
	}
	switch {
	case err != nil:
		c.main.close()
	case !c.isBrute:
		r.Moves = r.result
	case c.About.Sense == input.Choice:
		r.Answer, err = c.choice(input.Text(wordColumn.FromKey(string(r.result))[0]))
	default:
		r.Answer = r.result.Next()
	}
	return r.Reply, err
}

var wordColumn = input.Columns{{Kind: input.Word}}

// choice returns the answer that stands for a word.
func (c *client) choice(word string) (int, error) {
	const mostWords = 8
	words := &c.About.Words
	if !slices.Contains(*words, word) {
		*words = append(*words, word)
	}
	if len(*words) > mostWords {
		return 0, fmt.Errorf(
			"it returns more than %d different strings, such as %.40q; a number must be returned as an int", mostWords,
			word)
	}
	return slices.Index(*words, word), nil
}

func (c *client) Peek(in input.Input, work int) source.Reply {
	r, _ := c.ask(&c.side, 0, in, true, work)
	return r.Reply
}

// view returns a hint as the solvers see it.
func (c *client) view(h hint) *expr.View {
	const cost = 2 // the user thinks that it matters, so it comes as cheap as a column
	known := map[string][]int{}
	terms := func(env *expr.Env) ([]int, bool) {
		const work, mostKnown = source.Second, 200_000
		in := c.Columns.Normal(env.Input)
		key := c.Columns.Key(in)
		if terms, ok := known[key]; ok {
			return terms, terms != nil
		}
		var terms []int
		r, err := c.ask(&c.side, h.number, in, true, work)
		switch {
		case err != nil || r.failure != "":
		case h.isList:
			terms = input.Columns{{Kind: input.List}}.FromKey(string(r.result))[0]
		default:
			terms = []int{r.result.Next()}
		}
		if len(known) < mostKnown {
			known[key] = terms
		}
		return terms, terms != nil
	}
	call := h.name + "(" + strings.Join(c.Columns.Names(), ", ") + ")"
	code := func(f *guess.Function) string {
		var arguments []string
		for _, column := range c.Columns {
			argument := fmt.Sprintf(column.Kind.Go.Copy, column.Name)
			if column.Sorted {
				argument = "termSorted(" + column.Name + ")"
			}
			arguments = append(arguments, argument)
		}
		f.Takes("the time of " + strconv.Quote(h.name))
		return c.code.carry(f, h.name) + "(" + strings.Join(arguments, ", ") + ")"
	}
	return &expr.View{IsHint: true, Name: call, IsList: h.isList, Cost: cost, Terms: terms, Code: code}
}
