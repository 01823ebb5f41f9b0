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
	"grundy/lib/judge/internal/judging/workspace"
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
