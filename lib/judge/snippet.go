package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path"
	"regexp"
	"strings"

	"grundy/lib/judge/internal/cli"
	"grundy/lib/judge/internal/judging/program"
	"grundy/lib/judge/internal/judging/workspace"
	"grundy/lib/judge/internal/snippet"
)

func snippetCommand() cli.Command {
	return cli.Command{
		Name:    "snippet",
		Args:    "[--for FILE] [NAME...]",
		Summary: "print snippets ready to paste, or list them",
		Help: `Print the named snippets and all that they depend on, ready to paste into package main.
Their imports come first, apart from the code. With no NAME, list the snippets.

A file that you judge or sync needs no pasting: just use the name.`,
		Examples: []string{"snippet", "snippet Mex NimWinningMove", "snippet --for template.go GrundyTable", "snippet | grep -i wythoff"},
		Setup: func(flags *flag.FlagSet) cli.Action {
			file := flags.String("for", "", "print only what the Go file `FILE` lacks")
			return func(_ context.Context, env *cli.Env, names []string) error { return printSnippets(env, *file, names) }
		},
	}
}

func printSnippets(env *cli.Env, file string, names []string) error {
	src := []byte("package main")
	if file != "" {
		var err error
		if src, err = os.ReadFile(file); err != nil {
			return cli.Usagef("--for: %w", err)
		} else if len(names) == 0 {
			return cli.Usagef("name the snippets to print for %s", file)
		}
	}
	w, err := workspace.Open()
	if err != nil {
		return err
	}
	library, err := program.Library(w)
	if err != nil {
		return err
	}
	if len(names) == 0 {
		return listSnippets(env.Stdout, library.Entries())
	}
	imports, code, err := library.PasteFor(file, src, names...)
	if errors.As(err, new(snippet.UnknownError)) {
		return cli.Usagef("%w", err)
	} else if err != nil {
		return err
	}
	if code == "" {
		env.Notef("%s has all of that already", file)
	}
	if imports != "" {
		imports += "\n"
	}
	_, err = io.WriteString(env.Stdout, imports+code)
	return err
}

// listSnippets prints a line for each name, under its package and topic.
func listSnippets(out io.Writer, entries []snippet.Entry) error {
	width := 0
	for _, entry := range entries {
		width = max(width, len(entry.Name))
	}
	var list strings.Builder
	topic := ""
	for _, entry := range entries {
		// game/nim_losing.go goes under the heading of game/nim.go.
		if stem := strings.TrimSuffix(entry.File, ".go"); stem != topic && !strings.HasPrefix(stem, topic+"_") {
			topic = stem
			fmt.Fprintf(&list, "\n%s: %s\n", path.Dir(topic), strings.ReplaceAll(path.Base(topic), "_", " "))
		}
		line := fmt.Sprintf("  %-*s  %s", width, entry.Name, snippetPurpose(entry))
		fmt.Fprintln(&list, strings.TrimRight(line, " "))
	}
	_, err := io.WriteString(out, strings.TrimPrefix(list.String(), "\n"))
	return err
}

// firstSentence matches up to a full stop, but not one of an ellipsis.
var firstSentence = regexp.MustCompile(`^(.*?[^.])\.( |$)`)

// snippetPurpose shortens a doc comment to a line: its first sentence without the name,
// and if that is long, without its last clauses.
func snippetPurpose(entry snippet.Entry) string {
	const shortest, longest = 30, 100
	paragraph, _, _ := strings.Cut(entry.Doc, "\n\n")
	sentence := strings.Join(strings.Fields(paragraph), " ")
	if match := firstSentence.FindStringSubmatch(sentence); match != nil {
		sentence = match[1]
	}
	for _, article := range []string{"", "A ", "An "} {
		sentence = strings.TrimPrefix(sentence, article+entry.Name+" ")
	}
	for _, verb := range []string{"returns ", "reports ", "is "} {
		sentence = strings.TrimPrefix(sentence, verb)
	}
	runes := []rune(strings.TrimRight(sentence, " :"))
	if len(runes) <= longest {
		return string(runes)
	}
	start := string(runes[:longest])
	for _, pause := range []string{": ", "; ", " (see "} {
		if end := strings.LastIndex(start, pause); end >= shortest {
			return start[:end]
		}
	}
	if end := strings.LastIndex(start, " "); end >= shortest {
		start = start[:end]
	}
	return strings.TrimRight(start, ",") + "..."
}
