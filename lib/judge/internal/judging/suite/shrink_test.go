package suite

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"grundy/lib/judge/internal/judging/cache"
	"grundy/lib/judge/internal/judging/grade"
	"grundy/lib/judge/internal/judging/program"
	"grundy/lib/judge/internal/judging/settings"
	"grundy/lib/judge/internal/judging/workspace"
	"grundy/lib/judge/internal/tests/thorough"
)

// The solution is wrong on a list that begins with 13. Of the lists of one value, only seed 250's does.
var rareFailure = map[string]string{
	"main.go":  `var x int; fmt.Fscan(os.Stdin, &x); fmt.Println(x % 13)`,
	"brute.go": `var x int; fmt.Fscan(os.Stdin, &x); fmt.Println(x)`,
	"gen.go": `switch seed, size := os.Args[1], os.Args[2]; {
		case size != "1": fmt.Println(13, 7)
		case seed == "250": fmt.Println(13)
		default: fmt.Println(7)
		}`,
}

func TestShrinkTriesHundredsOfSeeds(t *testing.T) {
	thorough.Only(t)
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv(cache.Variable, t.TempDir())
	w := &workspace.Workspace{Dir: t.TempDir()}
	target := w.Problem(".")
	for name, body := range rareFailure {
		must(os.WriteFile(filepath.Join(w.Dir, name), []byte(`package main; import ("fmt"; "os"); func main() {`+body+"}"), 0o600))
	}
	session, err := program.Open(t.Context(), w, t.Logf)
	must(err)
	defer session.Close()
	problem, err := grade.Prepare(t.Context(), session, target, settings.Settings{Time: time.Minute})
	must(err)
	shrinking, stop := context.WithCancel(t.Context())
	defer stop()
	stopAtOneValue := func(format string, args ...any) {
		if strings.Contains(fmt.Sprintf(format, args...), "shorter than 3 bytes") {
			stop()
		}
	}
	tester, err := NewTester(t.Context(), problem, StressOptions{Cases: 2, Seed: 1, MaxSize: 2, Workers: 2, Progress: stopAtOneValue})
	must(err)
	summary, err := tester.Search(t.Context())
	must(err)
	if summary.Failure == nil {
		t.Fatal("the search found no failure")
	}
	c := tester.Shrink(shrinking, summary.Failure)
	if diff := cmp.Diff("13\n", string(c.Input)); diff != "" || c.Seed != 250 || c.Size != 1 {
		t.Errorf("shrunk to seed %d, size %d (-want +got):\n%s", c.Seed, c.Size, diff)
	}
}
