package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"syscall"

	"grundy/lib/judge/internal/cli"
	"grundy/lib/judge/internal/judging/program"
	"grundy/lib/judge/internal/judging/workspace"
)

func runCommand() cli.Command {
	return cli.Command{
		Name:    "run",
		Args:    "TARGET | HELPER [ARG...]",
		Summary: "sync, build, and run on this terminal's stdin",
		Help: `
Syncs and builds a solution, and runs it here, with no limits. Only the solution
writes to stdout. End typed input with Ctrl-D (on Windows, Ctrl-Z and Enter).
A helper, such as gen.go, may be given arguments.`,
		Examples: []string{"run gra", "run a.go < big.in > big.out", "run gen.go 7 max"},
		Setup:    func(*flag.FlagSet) cli.Action { return runSolution },
	}
}

func runSolution(ctx context.Context, env *cli.Env, args []string) error {
	w, err := workspace.Open()
	if err != nil {
		return err
	}
	isHelper := len(args) > 0 && (workspace.IsHelper(args[0]) || workspace.IsCPP(args[0]))
	var target workspace.Target
	if isHelper {
		target, args = workspace.Target{Name: args[0], File: w.Abs(args[0])}, args[1:]
	} else if target, err = w.ResolveOne(args); err == nil {
		args = nil
	} else {
		return cli.Usagef("%w", err)
	}
	if _, err := os.Stat(target.File); err != nil {
		return cli.Usagef("%s does not exist", target.Name)
	}
	session, err := program.Open(ctx, w, env.Notef)
	if err != nil {
		return err
	}
	defer session.Close()
	var solution *program.Program
	if isHelper {
		solution, err = session.BuildHelper(ctx, target.File, target.HeaderDirs(target.File)...)
	} else {
		solution, err = session.Build(ctx, target.File)
	}
	if failed := new(program.CompileError); errors.As(err, &failed) {
		return fmt.Errorf("%s does not compile:\n%w", failed.Source, err)
	} else if err != nil {
		return err
	}
	cmd := exec.CommandContext(ctx, solution.Executable, args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = env.Stdin, env.Stdout, env.Stderr
	if err := cmd.Run(); interrupted(err) {
		return context.Canceled
	} else if err != nil {
		return fmt.Errorf("%s: %w", target.Name, err)
	}
	return nil
}

// interrupted reports whether a program died of Ctrl-C, which may reach it before it reaches the judge.
func interrupted(err error) bool {
	exit := new(exec.ExitError)
	if !errors.As(err, &exit) {
		return false
	}
	status, ok := exit.Sys().(syscall.WaitStatus)
	return ok && status.Signal() == syscall.SIGINT
}
