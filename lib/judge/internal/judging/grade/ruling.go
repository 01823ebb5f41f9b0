package grade

import (
	"fmt"
	"regexp"
	"strconv"

	"grundy/lib/judge/internal/judging/proc"
	"grundy/lib/judge/internal/judging/program"
)

// The exit statuses of a checker or interactor that are no plain rejection.
const (
	testlibFail    = 3 // it admits its own fault
	testlibPoints  = 7
	kattisAccepted = 42
	kattisRejected = 43
)

// What testlib prints for quitf(_pc(n), ...), whose exit status is n, and for quitp.
var (
	partialMessage = regexp.MustCompile(`partially correct \((-?\d+)\)`)
	pointsMessage  = regexp.MustCompile(`\bpoints (?:points_info=\S+ )?(-?\d+(?:\.\d+)?(?:e[-+]?\d+)?)`)
)

// scoreOf returns the score with which a checker or interactor ended, or "" if it gave none.
func scoreOf(run *program.Run) string {
	if run.Exceeded != proc.NoLimit || run.Signal != "" || run.Crash() != "" {
		return ""
	}
	m := partialMessage.FindStringSubmatch(run.Stderr)
	if m == nil && run.Status == testlibPoints {
		m = pointsMessage.FindStringSubmatch(run.Stderr)
	}
	if m == nil {
		return ""
	}
	return m[1]
}

// mayBeFull reports whether a helper's score may be full marks: it is above 0, and is not called partial.
func mayBeFull(run *program.Run) bool {
	score, _ := strconv.ParseFloat(scoreOf(run), 64)
	return score > 0 && !partialMessage.MatchString(run.Stderr)
}

// accepts reports whether a checker or interactor ended by saying yes.
func accepts(run *program.Run) bool {
	return run.OK() && scoreOf(run) == ""
}

// objection says why a checker or interactor did not accept what it judged.
// It is an error if the helper broke instead, or if its verdict is unknown.
func objection(run *program.Run, judged string) (string, error) {
	name := run.Program.Name()
	switch score := scoreOf(run); {
	case score != "" && mayBeFull(run):
		return "", fmt.Errorf("%s gives %s a score of %s, and the full score is unknown", name, judged, score)
	case score != "":
		return fmt.Sprintf("%s gives %s a score of %s; that is no pass", name, judged, shortLine(score)), nil
	case run.Status == kattisAccepted || run.Status == kattisRejected:
		return "", fmt.Errorf("%s ended with exit status %d, as a Kattis validator does; those are not supported", name, run.Status)
	case run.Exceeded != proc.NoLimit || run.Status < 0 || run.Status == testlibFail || run.Crash() != "":
		return "", helperError(run)
	}
	return name + " rejects " + judged, nil
}
