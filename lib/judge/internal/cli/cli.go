// Package cli turns a command line into a call of one command, and its error into an exit status.
package cli

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"strings"

	"grundy/lib/judge/internal/cli/suggest"
)

// The exit statuses.
const (
	StatusOK          = 0
	StatusFailed      = 1
	StatusMisused     = 2
	StatusInterrupted = 130
)

// Env is what a command knows of its caller.
type Env struct {
	Program        string   // how the user calls this program: "judge.sh" or "judge"
	Commands       []string // the words that name a command; Run sets it
	Stdin          io.Reader
	Stdout, Stderr io.Writer
}

// Notef tells the user something on stderr, apart from the command's result.
func (e *Env) Notef(format string, args ...any) {
	fmt.Fprintf(e.Stderr, "%s: %s\n", e.Program, fmt.Sprintf(format, args...))
}

// An Action runs a command on the arguments that are not flags. Ctrl-C cancels ctx.
type Action func(ctx context.Context, env *Env, args []string) error

// A Command is one verb of the command line.
type Command struct {
	Name     string   // empty for the command that runs when none is named
	Args     string   // what follows the name in the usage line, such as "[FLAGS] TARGET"
	Summary  string   // one line, for the list of commands
	Help     string   // paragraphs, for --help
	Examples []string // command lines without the program's name, such as "stress gra"

	// Setup declares the command's flags, and returns the action that uses them.
	// A `WORD` in back quotes in a flag's usage names its value.
	Setup func(flags *flag.FlagSet) Action
}

// ErrFailed gives exit status 1 without a message, for a command that has already shown what failed.
var ErrFailed = errors.New("failed")

type usageError struct{ error }

// Usagef returns an error that means the command was misused: exit status 2.
func Usagef(format string, args ...any) error {
	return usageError{fmt.Errorf(format, args...)}
}

// Run runs the command that args name, reports its error, and returns the exit status.
// The first of commands is the one without a name.
func Run(ctx context.Context, env *Env, commands []Command, args []string) int {
	env.Commands = append(names(commands), "help")
	command, args, err := choose(commands, args)
	if err == nil {
		flags := flag.NewFlagSet(command.Name, flag.ContinueOnError)
		action := command.Setup(flags)
		args, err = parse(flags, args)
		if errors.Is(err, flag.ErrHelp) {
			writeHelp(env, command, flags, commands)
			return StatusOK
		}
		if err == nil {
			err = action(ctx, env, args)
		}
	}
	switch {
	case err == nil:
		return StatusOK
	case errors.Is(err, ErrFailed):
		return StatusFailed
	case ctx.Err() != nil || errors.Is(err, context.Canceled):
		env.Notef("interrupted")
		return StatusInterrupted
	case errors.As(err, new(usageError)):
		env.Notef("%v", err)
		fmt.Fprintf(env.Stderr, "See '%s --help'.\n", strings.TrimSpace(env.Program+" "+command.Name))
		return StatusMisused
	}
	env.Notef("%v", err)
	return StatusFailed
}

// names returns the names of the commands that have one.
func names(commands []Command) []string {
	var names []string
	for _, command := range commands[1:] {
		names = append(names, command.Name)
	}
	return names
}

// choose finds the command, whose name is the first argument that is not a flag, and removes its name from args.
func choose(commands []Command, args []string) (Command, []string, error) {
	if len(args) > 0 && args[0] == "help" {
		if len(args) == 1 {
			return commands[0], []string{"--help"}, nil
		}
		command, _, _ := choose(commands, args[1:2])
		if command.Name == "" {
			return command, nil, Usagef("there is no command %q%s", args[1], suggest.Hint(args[1], names(commands)))
		}
		return command, []string{"--help"}, nil
	}
	for _, command := range commands[1:] {
		flags := flag.NewFlagSet(command.Name, flag.ContinueOnError)
		command.Setup(flags)
		if i := firstOperand(flags, args); i < len(args) && args[i] == command.Name {
			return command, append(args[:i:i], args[i+1:]...), nil
		}
	}
	return commands[0], args, nil
}
