package cli

import (
	"flag"
	"fmt"
	"strings"
	"text/tabwriter"
)

// writeHelp prints the help of command. That of the unnamed command also lists the others.
func writeHelp(env *Env, command Command, flags *flag.FlagSet, commands []Command) {
	w := tabwriter.NewWriter(env.Stdout, 0, 0, 3, ' ', 0)
	defer w.Flush()
	usage := strings.Join(strings.Fields(env.Program+" "+command.Name+" "+command.Args), " ")
	about := strings.TrimSpace(command.Help)
	if about == "" {
		about = command.Summary
	}
	fmt.Fprintf(env.Stdout, "Usage: %s\n\n%s\n", usage, about)

	heading := "\nFlags:\n"
	flags.VisitAll(func(f *flag.Flag) {
		value, text := flag.UnquoteUsage(f)
		switch f.DefValue {
		case "", "0", "0s", "false":
		default:
			text += " (default " + f.DefValue + ")"
		}
		fmt.Fprintf(w, "%s  %s\t%s\n", heading, strings.TrimSpace(dashed(f.Name)+" "+value), text)
		heading = ""
	})
	if command.Name == "" {
		fmt.Fprint(w, "\nOther commands, each with its own --help:\n")
		for _, other := range commands[1:] {
			fmt.Fprintf(w, "  %s\t%s\n", other.Name, other.Summary)
		}
	}
	fmt.Fprint(w, "\nExamples:\n")
	for _, example := range command.Examples {
		fmt.Fprintf(w, "  %s\n", strings.TrimSpace(env.Program+" "+example))
	}
}
