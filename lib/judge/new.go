package main

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"os"
	"slices"

	"grundy/lib/judge/internal/cli"
	"grundy/lib/judge/internal/judging/program"
	"grundy/lib/judge/internal/judging/scaffold"
	"grundy/lib/judge/internal/judging/workspace"
)

const templateVariable = "GRUNDY_TEMPLATE"

func newCommand() cli.Command {
	return cli.Command{
		Name:    "new",
		Args:    "[FLAGS] NAME...",
		Summary: "start a problem from the template",
		Help: `
Creates a main.go with fast input and output, and an empty pair of samples: in the
checkout's problems/ and samples/, or, with no checkout, under the current directory.
It overwrites nothing, so its flags can add their files to a problem later.`,
		Examples: []string{"new abc300-d", "new --explore --stress abc300-d", "new --interactive abc278-g", "new a b c --dir ~/contest --template ~/start.go"},
		Setup: func(flags *flag.FlagSet) cli.Action {
			newMaker := makerFlags(flags)
			interactive := flags.Bool("interactive", false, "start from a game that is played, with an interactor.go that plays best")
			return func(_ context.Context, env *cli.Env, names []string) error {
				if len(names) == 0 {
					return cli.Usagef("name the new problem")
				}
				for _, name := range names {
					if slices.Contains(env.Commands, name) {
						return cli.Usagef("%q is a command; give the problem another name", name)
					}
					if err := scaffold.CheckName(name); err != nil {
						return cli.Usagef("%w", err)
					}
				}
				maker, err := newMaker()
				if err != nil {
					return err
				}
				maker.Interactive = *interactive
				return createProblems(env, maker, names)
			}
		},
	}
}

func createProblems(env *cli.Env, maker *scaffold.Maker, names []string) error {
	var failure error
	for _, name := range names {
		created, err := maker.Create(scaffold.Problem{Name: name})
		for _, path := range created {
			fmt.Fprintln(env.Stdout, "created", maker.Workspace.Show(path))
		}
		if err != nil {
			return err
		}
		if len(created) == 0 {
			env.Notef("%s exists already, and was left alone", maker.Workspace.Show(maker.Workspace.ProblemIn(maker.Dir, name).File))
			failure = cli.ErrFailed
		}
	}
	return failure
}

// makerFlags declares the flags that new and listen share, and returns the function that acts on them.
func makerFlags(flags *flag.FlagSet) func() (*scaffold.Maker, error) {
	stress := flags.Bool("stress", false, "also create brute.go and gen.go")
	explore := flags.Bool("explore", false, "also create rule.go, which gives the rules to explore")
	dir := flags.String("dir", "", "create problems under `DIR`, each with its samples inside")
	template := flags.String("template", "", "start from the file or directory `PATH` (default: $"+templateVariable+")")
	return func() (*scaffold.Maker, error) {
		w, err := workspace.Open()
		if err != nil {
			return nil, err
		}
		maker := &scaffold.Maker{Workspace: w, Dir: w.Abs(cmp.Or(*dir, w.ProblemsDir())), Stress: *stress, Explore: *explore}
		if maker.Template, err = scaffold.LoadTemplate(cmp.Or(*template, os.Getenv(templateVariable))); err != nil {
			return nil, cli.Usagef("%w", err)
		}
		maker.Library, err = program.Library(w)
		return maker, err
	}
}
