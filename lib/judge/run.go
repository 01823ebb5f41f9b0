package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os/exec"
	"syscall"

	"grundy/lib/judge/internal/cli"
	"grundy/lib/judge/internal/judging/program"
)

func runCommand() cli.Command {
	return cli.Command{
		Name:    "run",
		Args:    "TARGET",
		Summary: "sync, build, and run on this terminal's stdin",
		Help: `
Syncs and builds a solution, and runs it here, with no limits. Only the solution
writes to stdout. End typed input with Ctrl-D (on Windows, Ctrl-Z and Enter).`,
		Examples: []string{"run gra", "run a.go < big.in > big.out"},
		Setup:    func(*flag.FlagSet) cli.Action { return runSolution },
	}
}

func runSolution(ctx context.Context, env *cli.Env, args []string) error {
	w, target, err := resolveTarget(args)
	if err != nil {
		return err
	}
	session, err := program.Open(ctx, w, env.Notef)
	if err != nil {
		return err
	}
	defer session.Close()
	solution, err := session.Build(ctx, target.File)
	if failed := new(program.CompileError); errors.As(err, &failed) {
		return fmt.Errorf("%s does not compile:\n%w", failed.Source, err)
	} else if err != nil {
		return err
	}
	cmd := exec.CommandContext(ctx, solution.Executable)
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
