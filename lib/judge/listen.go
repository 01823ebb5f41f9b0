package main

import (
	"context"
	"flag"
	"fmt"

	"grundy/lib/judge/internal/cli"
	"grundy/lib/judge/internal/cli/term"
	"grundy/lib/judge/internal/judging/companion"
	"grundy/lib/judge/internal/judging/scaffold"
)

func listenCommand() cli.Command {
	return cli.Command{
		Name:    "listen",
		Args:    "[FLAGS]",
		Summary: "take problems from the Competitive Companion extension",
		Help: fmt.Sprintf(`
Waits for the Competitive Companion browser extension to send a problem or a contest, and
creates each problem as new does, with its samples, limits and address. Ctrl-C stops it.
It overwrites nothing, listens on loopback only, and refuses a request from a web page
or of more than %d MiB.`, companion.MaxBody>>20),
		Examples: []string{"listen", "listen --dir ~/contest --port 27121"},
		Setup: func(flags *flag.FlagSet) cli.Action {
			newMaker := makerFlags(flags)
			port := rangeFlag(flags, "port", companion.DefaultPort, 0, 65535, fmt.Sprintf("listen on port `P` (default %d)", companion.DefaultPort))
			return func(ctx context.Context, env *cli.Env, args []string) error {
				if len(args) > 0 {
					return cli.Usagef("listen takes only flags, not %q", args[0])
				}
				maker, err := newMaker()
				if err != nil {
					return err
				}
				return listen(ctx, env, maker, *port)
			}
		},
	}
}

func listen(ctx context.Context, env *cli.Env, maker *scaffold.Maker, port int) error {
	listeners, err := companion.Listen(port)
	if err != nil {
		return fmt.Errorf("%w; stop what uses the port, or give another with --port and in the extension's options", err)
	}
	fmt.Fprintf(env.Stdout, "Listening on %s. Click the extension's button on a problem or a contest; Ctrl-C stops.\n", listeners[0].Addr())
	inbox := companion.Inbox{Maker: maker, Reserved: env.Commands}
	received := map[string]int{} // by batch
	handler := companion.Handler{
		Refused: func(err error) { env.Notef("refused a request: %s", term.Escape(err.Error())) },
		Receive: func(task companion.Task) error {
			line, err := inbox.Receive(task)
			if err != nil {
				return err
			}
			if received[task.Batch]++; task.BatchSize > 1 {
				line = fmt.Sprintf("[%d/%d] %s", received[task.Batch], task.BatchSize, line)
			}
			fmt.Fprintln(env.Stdout, term.Escape(line))
			return nil
		},
	}
	return handler.Serve(ctx, listeners)
}
