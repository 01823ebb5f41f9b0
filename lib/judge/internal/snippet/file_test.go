package snippet

import (
	"bufio"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func solutionFile(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "main.go")
	writeFile(t, path, text)
	return path
}

// mustBeAlone checks a file's contents, and that its directory holds nothing else.
func mustBeAlone(t *testing.T, path, want string) {
	t.Helper()
	got, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want, string(got)); diff != "" {
		t.Errorf("%s (-want +got):\n%s", path, diff)
	}
	if entries, err := os.ReadDir(filepath.Dir(path)); err != nil || len(entries) != 1 {
		t.Errorf("the directory holds %v (%v)", entries, err)
	}
}

func TestSyncFileWritesOnlyAChange(t *testing.T) {
	l := toyLibrary(t)
	path := solutionFile(t, mexSolution)
	if result, err := l.SyncFile(path); err != nil || !result.Changed {
		t.Fatal(result.Changed, err)
	}
	mustBeAlone(t, path, synced(t, l, mexSolution))

	long := time.Unix(1e9, 0)
	if err := os.Chtimes(path, long, long); err != nil {
		t.Fatal(err)
	}
	if result, err := l.SyncFile(path); err != nil || result.Changed {
		t.Fatal(result.Changed, err)
	}
	if info, err := os.Stat(path); err != nil || !info.ModTime().Equal(long) {
		t.Errorf("an unchanged file was written (%v)", err)
	}
}

func TestSyncFileKeepsModeAndLinks(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs Unix modes and links")
	}
	l := toyLibrary(t)
	path, link := solutionFile(t, mexSolution), filepath.Join(t.TempDir(), "link.go")
	if err := errors.Join(os.Chmod(path, 0o751), os.Symlink(path, link)); err != nil {
		t.Fatal(err)
	}
	if _, err := l.SyncFile(link); err != nil {
		t.Fatal(err)
	}
	mustBeAlone(t, path, synced(t, l, mexSolution))
	if target, err := os.Readlink(link); err != nil || target != path {
		t.Errorf("the link leads to %q (%v)", target, err)
	}
	if info, err := os.Stat(path); err != nil || info.Mode() != 0o751 {
		t.Errorf("the file is now %v (%v)", info, err)
	}
}

func TestSyncFileLeavesAFileThatItRefuses(t *testing.T) {
	l := toyLibrary(t)
	for _, text := range []string{mexSolution + "func", replaced(t, synced(t, l, mexSolution), "mex++", "mex--")} {
		path := solutionFile(t, text)
		if _, err := l.SyncFile(path); err == nil {
			t.Errorf("no error for\n%s", text)
		}
		mustBeAlone(t, path, text)
	}
}

func TestAFileThatChangedMeanwhileIsLeft(t *testing.T) {
	path := solutionFile(t, "saved since")
	if err := ReplaceFile(path, []byte("as read"), []byte("synced")); !errors.Is(err, errChangedMeanwhile) {
		t.Errorf("got %v", err)
	}
	mustBeAlone(t, path, "saved since")
}

func TestSyncFileInAReadOnlyDirectory(t *testing.T) {
	l := toyLibrary(t)
	want := synced(t, l, mexSolution)
	stale, fresh := solutionFile(t, mexSolution), solutionFile(t, want)
	for _, dir := range []string{filepath.Dir(stale), filepath.Dir(fresh)} {
		if err := os.Chmod(dir, 0o555); err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { os.Chmod(dir, 0o755) })
		if os.Mkdir(filepath.Join(dir, "probe"), 0o755) == nil {
			t.Skip("this user may write anywhere")
		}
	}
	if _, err := l.SyncFile(fresh); err != nil {
		t.Errorf("a file that is up to date: %v", err)
	}
	result, err := l.SyncFile(stale)
	if !errors.Is(err, fs.ErrPermission) || strings.Contains(err.Error(), ".sync-") || string(result.Source) != want {
		t.Errorf("got %v and\n%s", err, result.Source)
	}
	mustBeAlone(t, stale, mexSolution)
}

func TestSyncsOfOneFileAtOnceAllSucceed(t *testing.T) {
	l := toyLibrary(t)
	want := synced(t, l, mexSolution)
	for range 10 {
		path := solutionFile(t, mexSolution)
		var group sync.WaitGroup
		for range 4 {
			group.Add(1)
			go func() {
				defer group.Done()
				if _, err := l.SyncFile(path); err != nil {
					t.Error(err)
				}
			}()
		}
		group.Wait()
		mustBeAlone(t, path, want)
	}
}

// TestAKilledSyncLosesNothing kills a process that rewrites a file without pause.
func TestAKilledSyncLosesNothing(t *testing.T) {
	const variable = "GRUNDY_TEST_REWRITE"
	padding := strings.Repeat("// a long file takes a while to write\n", 5000)
	versions := [2]string{mexSolution + padding, padding + mexSolution}
	if path := os.Getenv(variable); path != "" {
		fmt.Println("started")
		for i, start := 0, time.Now(); time.Since(start) < time.Minute; i ^= 1 {
			if err := ReplaceFile(path, []byte(versions[i]), []byte(versions[i^1])); err != nil {
				t.Fatal(err)
			}
		}
		return
	}

	path := solutionFile(t, "")
	for round := range 10 {
		writeFile(t, path, versions[0])
		cmd := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		cmd.Env = append(os.Environ(), variable+"="+path)
		stdout, err := cmd.StdoutPipe()
		if err = errors.Join(err, cmd.Start()); err != nil {
			t.Fatal(err)
		}
		line, _ := bufio.NewReader(stdout).ReadString('\n')
		time.Sleep(time.Duration(round) * time.Millisecond)
		cmd.Process.Kill()
		cmd.Wait()
		if line != "started\n" {
			t.Fatalf("the process printed %q", line)
		}
		if !contains(path, []byte(versions[0])) && !contains(path, []byte(versions[1])) {
			t.Fatalf("round %d left the file damaged", round)
		}
	}

	// The next sync clears up after all of them.
	writeFile(t, filepath.Join(filepath.Dir(path), ".main.go.sync-12345"), "half a fi")
	result, err := toyLibrary(t).SyncFile(path)
	if err != nil {
		t.Fatal(err)
	}
	mustBeAlone(t, path, string(result.Source))
}

func TestASaveAtTheLastMomentIsPutBack(t *testing.T) {
	path := solutionFile(t, "saved after the last look")
	temp := filepath.Join(t.TempDir(), "temp")
	writeFile(t, temp, "synced")
	if err := displace(temp, path, []byte("as read"), []byte("synced")); !errors.Is(err, errChangedMeanwhile) {
		t.Errorf("got %v", err)
	}
	mustBeAlone(t, path, "saved after the last look")
}

func TestASaveUnderWayIsNotLost(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux shows who has a file open")
	}
	path := solutionFile(t, "as read")
	editor, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		t.Fatal(err)
	}
	done := make(chan error)
	go func() { done <- ReplaceFile(path, []byte("as read"), []byte("synced")) }()
	for contains(path, []byte("as read")) {
		runtime.Gosched()
	}
	editor.WriteString("saved in place")
	editor.Close()
	if err := <-done; !errors.Is(err, errChangedMeanwhile) {
		t.Errorf("got %v", err)
	}
	mustBeAlone(t, path, "saved in place")
}

func TestAReadOnlyFileIsRefused(t *testing.T) {
	path := solutionFile(t, mexSolution)
	if err := os.Chmod(path, 0o444); err != nil {
		t.Fatal(err)
	}
	if _, err := toyLibrary(t).SyncFile(path); !errors.Is(err, errReadOnly) {
		t.Errorf("got %v", err)
	}
	mustBeAlone(t, path, mexSolution)
}

func TestRestoreFile(t *testing.T) {
	l := toyLibrary(t)
	want := synced(t, l, mexSolution)
	path := solutionFile(t, "")
	for i, edited := range []string{strings.ReplaceAll(want, "value", "v"), strings.ReplaceAll(want, "in", "input ")[len("package mainput "):]} {
		if i == 1 { // the block no longer parses, and its markers are hit too
			edited = mexSolution + edited[strings.Index(edited, "\n// ===="):]
		}
		writeFile(t, path, edited)
		result, err := l.RestoreFile(path)
		saved := path + []string{".old", ".old2"}[i]
		if err != nil || !contains(path, []byte(want)) || !contains(saved, []byte(edited)) {
			t.Errorf("case %d: %v, and the file is\n%s", i, err, result.Source)
		}
		mustContain(t, strings.Join(result.Notes, "\n"), saved)
	}
	if result, err := l.RestoreFile(path); err != nil || result.Changed || len(result.Notes) > 0 {
		t.Errorf("with nothing to discard: %v, %+v", err, result.Notes)
	}
}
