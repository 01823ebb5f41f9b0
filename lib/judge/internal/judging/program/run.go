package program

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"grundy/lib/judge/internal/judging/proc"
	"grundy/lib/judge/internal/judging/settings"
)

// stderrKept is how much of the end of stderr a Run holds: enough for the longest stack trace.
const stderrKept = 64 << 10

// A Job is what to run a program on.
type Job struct {
	Args   []string
	Input  string // the file for stdin; none if empty
	Limits proc.Limits
	Stop   <-chan struct{} // closing it kills the program, which is still measured
	Team   *proc.Team      // those that it waits for, if any

	// Stdin and Stdout, if set, take the place of Input and of the output file. The caller closes them.
	Stdin, Stdout *os.File
}

// A Run is a finished run of a program.
type Run struct {
	proc.Result
	Program    *Program
	Limits     proc.Limits
	OutputFile string // what it printed, until Discard
	Stderr     string // the end of it

	// For a program that should write a named file: it made none, and it printed to stdout.
	NoFile, UsedStdout bool

	disk *diskWatch
}

// Run runs a program. How the program ended is in the result; an error means that it could not be run.
func (s *Session) Run(ctx context.Context, p *Program, job Job) (*Run, error) {
	runner, err := s.runner()
	if err != nil {
		return nil, err
	}
	run := &Run{Program: p, Limits: job.Limits, disk: &s.disk}
	spec := proc.Spec{Path: p.Executable, Args: job.Args, Dir: s.cache.WorkDir(), Env: p.environment(),
		Stdin: job.Stdin, Stdout: job.Stdout, Limits: job.Limits, Stop: job.Stop, Team: job.Team}
	if files := p.Settings.Files; files != (settings.Files{}) {
		spec.Dir = s.cache.TempPath("")
		defer os.RemoveAll(spec.Dir)
		if err := makeCaseDir(spec.Dir, files.Input, job.Input); err != nil {
			return nil, err
		}
		if files.Input != "" {
			job.Input = ""
		}
		if files.Output != "" {
			spec.OutputFile = filepath.Join(spec.Dir, files.Output)
		}
	}
	if spec.Stdin == nil {
		if spec.Stdin, err = os.Open(cmp.Or(job.Input, os.DevNull)); err != nil {
			return nil, err
		}
		defer spec.Stdin.Close()
	}
	if spec.Stderr, err = os.Create(s.cache.TempPath(".err")); err != nil {
		return nil, err
	}
	defer os.Remove(spec.Stderr.Name())
	defer spec.Stderr.Close()
	if spec.Stdout == nil {
		run.OutputFile = s.cache.TempPath(".out")
		if spec.Stdout, err = os.Create(run.OutputFile); err != nil {
			return nil, err
		}
		defer spec.Stdout.Close()
	}
	began := time.Now()
	run.Result, err = runner.Run(ctx, spec)
	if err == nil && spec.OutputFile != "" {
		spec.Stdout.Close()
		err = run.collect(spec.OutputFile)
	}
	s.disk.try(cmp.Or(run.OutputFile, spec.Stderr.Name()))
	if err == nil && run.Exceeded != proc.OutputLimit {
		err = s.disk.since(began)
	}
	if err != nil {
		run.Discard()
		return nil, err
	}
	run.Stderr = s.shorten(tail(spec.Stderr))
	if run.Exceeded == proc.NoLimit && outOfMemory.MatchString(run.Crash()) {
		run.Exceeded = proc.MemoryLimit // the system refused before the pages were touched
	}
	return run, nil
}

// makeCaseDir makes a directory that holds nothing but, if it has a name, a copy of the file input.
func makeCaseDir(dir, name, input string) error {
	if err := os.Mkdir(dir, 0o700); err != nil || name == "" {
		return err
	}
	text, err := os.ReadFile(cmp.Or(input, os.DevNull))
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, name), text, 0o600)
}

// collect makes the named file that the program wrote its output, in place of what it printed.
func (r *Run) collect(file string) error {
	r.UsedStdout = r.OutputSize() > 0
	if info, err := os.Lstat(file); err != nil || !info.Mode().IsRegular() {
		r.NoFile = true
		return os.Truncate(r.OutputFile, 0)
	}
	return cmp.Or(os.Chmod(file, 0o600), os.Rename(file, r.OutputFile))
}

// tail returns the last lines of a file, at most stderrKept bytes of them.
func tail(f *os.File) string {
	size, _ := f.Seek(0, io.SeekEnd)
	text := make([]byte, min(size, stderrKept))
	n, _ := f.ReadAt(text, size-int64(len(text)))
	if _, rest, _ := strings.Cut(string(text[:n]), "\n"); size > stderrKept && rest != "" {
		return rest
	}
	return string(text[:n])
}

// Output returns what the program printed.
func (r *Run) Output() ([]byte, error) {
	return os.ReadFile(r.OutputFile)
}

// OutputSize returns how many bytes the program printed.
func (r *Run) OutputSize() int64 {
	if info, err := os.Stat(r.OutputFile); err == nil {
		return info.Size()
	}
	return 0
}

// Discard removes the output file.
func (r *Run) Discard() {
	if r.OutputFile != "" {
		r.disk.try(r.OutputFile)
		os.Remove(r.OutputFile)
	}
}

var (
	crashHeading = regexp.MustCompile(`(panic|fatal error): .*`)
	outOfMemory  = regexp.MustCompile(`^fatal error: .*(out of memory|cannot allocate memory)`)
)

// Crash returns stderr from where the Go runtime reports a panic or a fatal error, or "" if it reports none.
func (r *Run) Crash() string {
	const crashStatus = 2
	at := crashHeading.FindStringIndex(r.Stderr)
	if r.Status != crashStatus || at == nil || !strings.Contains(r.Stderr[at[0]:], "\ngoroutine ") {
		return ""
	}
	return r.Stderr[at[0]:]
}

// Ending says in a few words how the run ended, such as "exit status 3". It may quote the program.
func (r *Run) Ending() string {
	switch r.Exceeded {
	case proc.TimeLimit:
		return "over the time limit of " + settings.FormatTime(r.Limits.Time)
	case proc.WallLimit:
		if r.Time < r.Wall/4 {
			return "still waiting or asleep after " + settings.FormatTime(r.Limits.Wall)
		}
		return "still running after " + settings.FormatTime(r.Limits.Wall)
	case proc.MemoryLimit:
		if r.Limits.Memory == 0 {
			return "out of memory"
		}
		return "over the memory limit of " + settings.FormatSize(r.Limits.Memory)
	case proc.OutputLimit:
		if r.OutputSize() <= r.Limits.Output {
			return "over " + settings.FormatSize(r.Limits.Output) + " of output on stderr"
		}
		return "over " + settings.FormatSize(r.Limits.Output) + " of output"
	}
	if crash := r.Crash(); crash != "" {
		message, trace, _ := strings.Cut(crash, "\n")
		frame := regexp.MustCompile(`(?m)^\t(?:.*[/\\])?(` + regexp.QuoteMeta(strings.ToValidUTF8(r.Program.Name(), "?")) + `:\d+)`)
		if m := frame.FindStringSubmatch(trace); m != nil {
			return m[1] + ": " + message
		}
		return message
	}
	if r.Signal != "" {
		return "ended by a signal: " + r.Signal
	}
	return fmt.Sprintf("exit status %d", r.Status)
}
