//go:build unix

package snippet

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestTheOwnerSurvives(t *testing.T) {
	path := solutionFile(t, mexSolution)
	if os.Chown(path, 1234, 5678) != nil {
		t.Skip("only root can give a file away")
	}
	if _, err := toyLibrary(t).SyncFile(path); err != nil {
		t.Fatal(err)
	}
	var stat syscall.Stat_t
	if err := syscall.Stat(path, &stat); err != nil || stat.Uid != 1234 || stat.Gid != 5678 {
		t.Errorf("the owner is %d:%d (%v)", stat.Uid, stat.Gid, err)
	}
}

func TestABrokenHardLinkIsNoted(t *testing.T) {
	path := solutionFile(t, mexSolution)
	if err := os.Link(path, filepath.Join(t.TempDir(), "twin.go")); err != nil {
		t.Skip(err)
	}
	result, err := toyLibrary(t).SyncFile(path)
	if err != nil {
		t.Fatal(err)
	}
	mustContain(t, strings.Join(result.Notes, "\n"), "hard links")
}
