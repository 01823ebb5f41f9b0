// Package program builds and runs a user's Go file: one that prints a table, or a rule.go that serves
// rules or a brute force.
//
// The other end of the protocol is exploreServer in lib/game. A file with its own older copy of that speaks protocol 1.
// As it is built, the server is moved from stdin and stdout to pipes of its own, which the user's code cannot reach.
package program

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"slices"
	"time"

	"grundy/lib/judge/internal/explore/source"
	"grundy/lib/judge/internal/judging/program"
)

// A Built program is ready to run.
type Built struct {
	Name string      // as messages give it
	Text []byte      // with its snippets
	Play source.Play // what to ask of rules whose settings do not say

	executable string
	code       *Code
	statements []source.Statement
}

// Build compiles a Go file with its snippets. The result is valid until the session is closed.
func Build(ctx context.Context, session *program.Session, path string) (*Built, error) {
	b := new(Built)
	p, err := session.BuildEdited(ctx, path, func(p *program.Program) []byte {
		b.Text = p.Text
		b.code = ParseCode(p.Text, p.Lines)
		if b.code == nil {
			return p.Text
		}
		var text []byte
		text, b.statements = b.code.instrument()
		return text
	})
	if errors.As(err, new(*program.CompileError)) {
		// The steps have moved the columns in the compiler's messages.
		_, plainErr := session.BuildHelper(ctx, path)
		if failed := new(program.CompileError); errors.As(plainErr, &failed) {
			return nil, fmt.Errorf("%s does not compile:\n%w", failed.Source, failed)
		}
	}
	if err != nil {
		return nil, err
	}
	b.Name, b.executable = p.Source, p.Executable
	return b, nil
}

// Streams are where a program reads and prints, and what is told after each call of it.
type Streams struct {
	Stdin    io.Reader
	Stderr   io.Writer
	Progress func(calls int)
}

// Open runs the program. If it prints a table, read gets that as it comes, so that one that prints junk or
// prints for ever is stopped, and the source is nil. Otherwise the caller calls stop when it is done with the source.
func (b *Built) Open(ctx context.Context, streams Streams, read func(table io.Reader) error) (s source.Source,
	stop func(), err error) {
	c := &client{ctx: ctx, executable: b.executable, progress: streams.Progress}
	c.main.output, c.side.output = &floodFilter{to: streams.Stderr}, io.Discard
	stop = func() {
		c.main.close()
		c.side.close()
	}
	err = errNoServer
	if slices.ContainsFunc(entryPoints, b.code.mentions) {
		c.side.process, err = start(ctx, b.executable, c.side.output)
	}
	if err == errNoServer {
		return nil, stop, b.printTable(ctx, streams, read)
	} else if err != nil {
		return nil, stop, err
	}
	d, err := describe(c.side.protocol, c.side.description, b.code)
	if err != nil {
		return nil, stop, err
	}
	c.description = d
	about := &d.About
	about.Play = cmp.Or(about.Play, b.Play)
	about.Name, about.Statements, about.Constants = b.Name, b.statements, b.code.folder().constants()
	about.CanSkip = b.code.mentions("ExploreSkip") && d.protocol > 1
	for _, h := range d.hints {
		about.Hints = append(about.Hints, c.view(h).Expr())
	}
	if d.isBrute {
		s, err = source.NewBrute(about, c)
	} else {
		s, err = source.NewRules(about, c, d.floating)
	}
	if err != nil {
		err = cmp.Or(c.Recheck(), err)
	}
	return s, stop, err
}

// printTable runs a program that serves nothing, and gives read its output.
func (b *Built) printTable(ctx context.Context, streams Streams, read func(table io.Reader) error) error {
	running, stop := context.WithCancel(ctx)
	output, input := io.Pipe()
	cmd := exec.CommandContext(running, b.executable)
	cmd.Stdin, cmd.Stdout, cmd.Stderr, cmd.WaitDelay = streams.Stdin, input, streams.Stderr, time.Second
	ended := make(chan struct{})
	go func() {
		// A failure reaches the reader in the place of the end, so half a table never passes for a whole one.
		input.CloseWithError(cmd.Run())
		close(ended)
	}()
	defer func() {
		stop()
		output.Close()
		<-ended
	}()
	return read(output)
}
