package main

import (
	"context"

	"grundy/lib/judge/internal/cli"
	"grundy/lib/judge/internal/cli/term"
	"grundy/lib/judge/internal/judging/program"
	"grundy/lib/judge/internal/judging/suite"
	"grundy/lib/judge/internal/judging/workspace"
)

// resolveTargets opens the workspace and finds the solutions that args name.
func resolveTargets(env *cli.Env, args []string) (*workspace.Workspace, []workspace.Target, error) {
	w, err := workspace.Open()
	if err != nil {
		return nil, nil, err
	}
	targets, err := w.Resolve(args, env.Commands...)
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

// withSuite calls passes on the suite of the targets that args name.
func withSuite(ctx context.Context, env *cli.Env, args []string, passes func(*suite.Suite) bool) error {
	w, targets, err := resolveTargets(env, args)
	if err != nil {
		return err
	}
	screen := term.NewScreen(env.Stdout)
	defer screen.Clear()
	session, err := openSession(ctx, env, w, screen)
	if err != nil {
		return err
	}
	defer session.Close()
	passed := passes(&suite.Suite{Workspace: w, Session: session, Screen: screen, Targets: targets, Command: env.Program})
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case !passed:
		return cli.ErrFailed
	}
	return nil
}

// openSession returns a session whose notes do not get mixed into the screen's line of progress.
func openSession(ctx context.Context, env *cli.Env, w *workspace.Workspace, screen *term.Screen) (*program.Session, error) {
	return program.Open(ctx, w, func(format string, args ...any) {
		screen.Interject(func() { env.Notef(format, args...) })
	})
}
