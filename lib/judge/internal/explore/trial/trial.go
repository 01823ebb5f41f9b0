// Package trial builds the function term as the user will get it, alone in a new program, and runs it on some cases.
// A guess is checked through its method At, so this is what shows that its Go is the same function.
package trial

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"

	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/judging/program"
)

// patience ends only a term that never returns: all the cases together take milliseconds.
const patience = time.Minute

// Run returns an error that says what fails and where, unless the function with a name compiles, gives the
// answer of each case, and leaves its arguments as they were.
func Run(ctx context.Context, session *program.Session, function, name string, cases *input.Cases) error {
	executable, err := session.BuildText(ctx, "term.go",
		programAround(function+"\nvar termCalled = "+name, cases.Columns))
	if err != nil {
		return fmt.Errorf("term does not compile:\n%w", err)
	}
	outcomes, err := outcomesOf(ctx, session, executable, cases)
	if err != nil {
		return err
	}
	for i, answer := range cases.Answers {
		outcome := "crashes, or never returns"
		if i < len(outcomes) {
			outcome = outcomes[i]
		}
		if want := cases.Say(answer); outcome != gives+want {
			return fmt.Errorf("at %s, where the answer is %s, term %s", cases.Columns.Brief(cases.At(i)), want, outcome)
		}
	}
	return nil
}

// outcomesOf runs the program, and returns what term did in each case that it finished.
func outcomesOf(ctx context.Context, s *program.Session, executable string, cases *input.Cases) ([]string, error) {
	var inputs bytes.Buffer
	for i := range cases.Len() {
		for _, terms := range cases.At(i) {
			fmt.Fprintln(&inputs, len(terms), strings.Trim(fmt.Sprint(terms), "[]"))
		}
	}
	path, err := s.TempFile(nil)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	cmd := exec.CommandContext(ctx, executable, path)
	cmd.Stdin = &inputs
	// A program that has started and failed shows that by the outcomes that it lacks.
	if err := cmd.Run(); cmd.ProcessState == nil {
		return nil, err
	}
	text, err := os.ReadFile(path)
	var outcomes []string
	for line := range strings.Lines(string(text)) {
		outcome, _ := strconv.Unquote(strings.TrimSpace(line))
		outcomes = append(outcomes, outcome)
	}
	return outcomes, err
}
