package program

import (
	"fmt"
	"io"
	"strings"
)

// This file filters what a rule.go prints.

// A floodFilter passes on the start of what is written, and drops the rest.
type floodFilter struct {
	to      io.Writer
	written int
}

func (f *floodFilter) Write(text []byte) (int, error) {
	const most = 8 << 10 // bytes: a few screens
	room := most - f.written
	f.written += len(text)
	switch {
	case len(text) <= room:
		f.to.Write(text)
	case room >= 0:
		fmt.Fprintf(f.to, "%s\n(The rest of what the program prints is not shown.)\n", text[:room])
	}
	return len(text), nil
}

// A crashFilter passes on what a program prints, but of Go's report on a crash keeps only the cause.
type crashFilter struct {
	to      io.Writer
	crashed bool
	cause   string
}

func (f *crashFilter) Write(text []byte) (int, error) {
	for line := range strings.Lines(string(text)) {
		for _, start := range []string{"runtime: ", "fatal error: ", "panic: "} {
			f.crashed = f.crashed || strings.HasPrefix(line, start)
		}
		if !f.crashed {
			io.WriteString(f.to, line)
		} else if len(f.cause) < 1<<12 { // the cause comes first, but may arrive in pieces
			f.cause += line
		}
	}
	return len(text), nil
}

// why says why a program ended, once it has been closed.
func (f *crashFilter) why() string {
	switch _, fatal, _ := strings.Cut(f.cause, "fatal error: "); {
	case strings.Contains(f.cause, "stack exceeds"):
		return "its recursion is endless, or too deep"
	case fatal != "":
		return strings.SplitN(fatal, "\n", 2)[0]
	case f.cause != "":
		return strings.SplitN(f.cause, "\n", 2)[0]
	}
	return "it ends the program"
}
