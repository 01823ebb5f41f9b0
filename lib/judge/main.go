// Judge is the command behind judge.sh: it copies snippets into solutions, judges them on their samples,
// stresses and times them, and explores games. README.md in this directory is its manual.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"

	"grundy/lib/judge/internal/cli"
	"grundy/lib/judge/internal/workspace"
)

// commands returns the table of commands. The first runs when none is named.
func commands() []cli.Command {
	return []cli.Command{
		judgeCommand(),
		runCommand(),
		syncCommand(),
		snippetCommand(),
		newCommand(),
		listenCommand(),
		stressCommand(),
		benchCommand(),
		exploreCommand(),
	}
}

// interruptGrace is how long a command has to clean up after Ctrl-C.
const interruptGrace = 3 * time.Second

func main() {
	env := &cli.Env{Program: "judge", Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr}
	if os.Getenv(workspace.CheckoutVariable) != "" {
		env.Program = "judge.sh"
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	go func() {
		<-ctx.Done()
		stop() // a second Ctrl-C ends the program at once
		time.Sleep(interruptGrace)
		os.Exit(cli.StatusInterrupted)
	}()
	os.Exit(cli.Run(ctx, env, commands(), os.Args[1:]))
}

// resolveTargets opens the workspace and finds the solutions that args name.
func resolveTargets(args []string) (*workspace.Workspace, []workspace.Target, error) {
	w, err := workspace.Open()
	if err != nil {
		return nil, nil, err
	}
	targets, err := w.Resolve(args, cli.Names(commands())...)
	if err != nil {
		return nil, nil, cli.Usagef("%w", err)
	}
	return w, targets, nil
}

// resolveTarget is resolveTargets for a command that takes one solution.
func resolveTarget(args []string) (*workspace.Workspace, workspace.Target, error) {
	w, err := workspace.Open()
	if err != nil {
		return nil, workspace.Target{}, err
	}
	target, err := w.ResolveOne(args)
	if err != nil {
		return nil, workspace.Target{}, cli.Usagef("%w", err)
	}
	return w, target, nil
}
