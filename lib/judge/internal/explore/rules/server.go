package rules

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"

	"grundy/lib/judge/internal/explore/table"
)

// A key is a position as the rule's program reads and writes it: varints, a list's after its length.
type key string

func (g *Game) keyOf(p table.Position) key {
	var text []byte
	for column, x := range p.Ints {
		values := []int{x}
		if g.Columns[column].IsList {
			values = append([]int{len(p.List)}, p.List...)
		}
		for _, value := range values {
			text = binary.AppendVarint(text, int64(value))
		}
	}
	return key(text)
}

// A decoder reads varints from the start of a text. Past its end it reads zeros.
type decoder string

func (d *decoder) next() int {
	x, size := binary.Varint([]byte((*d)[:min(len(*d), binary.MaxVarintLen64)]))
	*d = (*d)[max(size, min(1, len(*d))):]
	return int(x)
}

func (g *Game) positionOf(k key) table.Position {
	d, p := decoder(k), table.Position{Ints: make([]int, len(g.Columns))}
	for column := range p.Ints {
		if p.Ints[column] = d.next(); g.Columns[column].IsList {
			p.List, p.Ints[column] = make([]int, p.Ints[column]), 0
			for i := range p.List {
				p.List[i] = d.next()
			}
		}
	}
	return p
}

func (g *Game) format(k key) string { return g.Columns.Format(g.positionOf(k)) }

// A reply is what one call of the rule gave.
type reply struct {
	took    time.Duration
	failure string // its panic
	moves   decoder
}

// eachMove calls visit on each move of a reply. The parts are valid only during the call.
func (g *Game) eachMove(r reply, visit func(points int, parts []key)) {
	var parts []key
	for d := r.moves; len(d) > 0; {
		points := d.next()
		parts = parts[:0]
		for range d.next() {
			start := d
			for _, column := range g.Columns {
				for length := d.next(); column.IsList && length > 0; length-- {
					d.next()
				}
			}
			parts = append(parts, key(start[:len(start)-len(d)]))
		}
		visit(points, parts)
	}
}

// A Server gives the moves of positions, from a running rule.go.
type Server struct {
	*Game
	ctx        context.Context
	executable string
	stderr     io.Writer

	cmd      *exec.Cmd
	requests io.WriteCloser
	replies  *bufio.Reader
	solved   map[key]int // the answers found by search
}

// NewServer returns a Server for the game that a program has described. What the rule prints goes to stderr. The caller closes it.
func NewServer(ctx context.Context, g *Game, executable string, stderr io.Writer) *Server {
	return &Server{Game: g, ctx: ctx, executable: executable, stderr: stderr, solved: map[key]int{}}
}

func (s *Server) start() error {
	cmd := exec.CommandContext(s.ctx, s.executable)
	cmd.Env, cmd.Stderr, cmd.WaitDelay = append(os.Environ(), "GRUNDY_EXPLORE=1"), s.stderr, time.Second
	requests, err := cmd.StdinPipe()
	replies, err2 := cmd.StdoutPipe()
	if err = cmp.Or(err, err2); err == nil {
		err = cmd.Start()
	}
	if err != nil {
		return err
	}
	s.cmd, s.requests, s.replies = cmd, requests, bufio.NewReaderSize(replies, 1<<16)
	defer time.AfterFunc(startPatience, func() { cmd.Process.Kill() }).Stop()
	for line := ""; strings.TrimSpace(line) != Greeting; {
		if line, err = s.replies.ReadString('\n'); err != nil {
			s.Close()
			return errors.New("it did not reach its call of ExploreHeap or ExploreGame a second time; it must not read stdin")
		}
	}
	_, err = Describe(s.replies)
	return err
}

// Close stops the program. The next request starts it again.
func (s *Server) Close() {
	if s.cmd != nil {
		s.cmd.Process.Kill()
		s.cmd.Wait()
		s.cmd = nil
	}
}

// How long the program may take to start, and for a call of the rule at a small position and at a large one.
const (
	startPatience = 30 * time.Second
	smallPatience = 10 * time.Second
	largePatience = 2 * time.Second
)

// errNoReply means that a call of the rule ran out of time or memory, or ended the program.
var errNoReply = errors.New("no reply")

// ask returns the replies for some positions, which together must be far shorter than a pipe holds.
// With errNoReply it returns those that came.
func (s *Server) ask(patience time.Duration, positions ...key) ([]reply, error) {
	if s.cmd == nil {
		if err := s.start(); err != nil {
			return nil, cmp.Or(s.ctx.Err(), err)
		}
	}
	process := s.cmd.Process
	defer time.AfterFunc(patience, func() { process.Kill() }).Stop()
	var request bytes.Buffer
	for _, p := range positions {
		request.WriteString(string(p))
	}
	_, err := request.WriteTo(s.requests)
	var replies []reply
	for err == nil && len(replies) < len(positions) {
		var size int64
		var text strings.Builder
		if size, err = binary.ReadVarint(s.replies); err == nil {
			text.Grow(int(min(max(size, 0), 1<<20)))
			_, err = io.CopyN(&text, s.replies, size)
		}
		if d := decoder(text.String()); err == nil {
			r := reply{took: time.Duration(d.next())}
			length := d.next()
			length = min(length, len(d))
			r.failure, r.moves = string(d[:length]), d[length:]
			replies = append(replies, r)
		}
	}
	if err != nil {
		s.Close()
		return replies, cmp.Or(s.ctx.Err(), errNoReply)
	}
	return replies, nil
}
