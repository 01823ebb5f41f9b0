package proc

import (
	"bufio"
	"bytes"
	_ "embed" // for LauncherSource
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"syscall"
	"time"
)

// Caveat says which limits this system cannot enforce.
const Caveat = ""

// LauncherSource is the program that Runner.Launcher must be built from.
//
//go:embed launcher/main.go
var LauncherSource string

const (
	pollInterval = 10 * time.Millisecond
	clockTick    = 10 * time.Millisecond // the unit of times in /proc
)

// A process is a program started through the launcher, whose source describes the two pipes.
type process struct {
	launcher *exec.Cmd
	reports  *os.File
	reader   *bufio.Reader
	lifeline *os.File
	procDir  string
}

func (r Runner) start(spec Spec) (*process, error) {
	reports, reportsEnd, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	lifelineEnd, lifeline, err := os.Pipe()
	if err != nil {
		reports.Close()
		reportsEnd.Close()
		return nil, err
	}
	stack := strconv.FormatInt(spec.Limits.Memory, 10) // as on a judge, the stack may use all the memory
	cmd := exec.Command(r.Launcher, append([]string{stack, spec.Path}, spec.Args...)...)
	cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = spec.Dir, spec.Stdin, spec.Stdout, spec.Stderr
	cmd.Env = spec.Env
	cmd.ExtraFiles = []*os.File{reportsEnd, lifelineEnd}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} // Ctrl-C must not kill it before it has cleaned up
	err = cmd.Start()
	reportsEnd.Close()
	lifelineEnd.Close()

	p := &process{launcher: cmd, reports: reports, reader: bufio.NewReaderSize(reports, 128), lifeline: lifeline}
	var pid, errno int
	if err == nil {
		if _, err = fmt.Fscanln(p.reader, &pid, &errno); err == nil && errno != 0 {
			err = syscall.Errno(errno)
		}
	}
	if err != nil {
		lifeline.Close()
		reports.Close()
		cmd.Wait()
		return nil, fmt.Errorf("cannot start %s: %w", spec.Path, err)
	}
	p.procDir = "/proc/" + strconv.Itoa(pid)
	return p, nil
}

func (p *process) wait() (Result, error) {
	defer p.reports.Close()
	var status syscall.WaitStatus
	var result Result
	_, err := fmt.Fscanln(p.reader, &status, &result.Time, &result.Memory)
	if waitErr := p.launcher.Wait(); err != nil {
		return Result{}, fmt.Errorf("the launcher ended without a report: %v", waitErr)
	}
	if result.Status = status.ExitStatus(); status.Signaled() {
		result.Signal = status.Signal().String()
	}
	return result, nil
}

func (p *process) kill() {
	p.lifeline.Close()
}

func (p *process) usage() usage {
	// The fields of proc_pid_stat(5), counted from the one after the program's name.
	const userTime, systemTime, residentPages = 11, 12, 21
	stat, _ := os.ReadFile(p.procDir + "/stat")
	fields := bytes.Fields(stat[bytes.LastIndexByte(stat, ')')+1:])
	return usage{
		time:   time.Duration(number(fields, userTime)+number(fields, systemTime)) * clockTick,
		memory: number(fields, residentPages) * int64(os.Getpagesize()),
	}
}

// isAlive reports whether the process is still there. Without /proc, it is taken to be.
func (p *process) isAlive() bool {
	_, err := os.Stat(p.procDir)
	_, noProc := os.Stat("/proc/self")
	return err == nil || noProc != nil
}

// schedule adds up those of the process's threads.
func (p *process) schedule() schedule {
	threads, _ := os.ReadDir(p.procDir + "/task")
	var total schedule
	for _, thread := range threads {
		s := scheduleAt(filepath.Join(p.procDir, "task", thread.Name()))
		total.ran += s.ran
		total.queued += s.queued
	}
	return total
}

// threadSchedule returns a function that measures the calling thread.
func threadSchedule() func() schedule {
	dir := "/proc/self/task/" + strconv.Itoa(syscall.Gettid())
	return func() schedule { return scheduleAt(dir) }
}

func scheduleAt(threadDir string) schedule {
	const runTime, runDelay = 0, 1 // the fields of schedstat, in nanoseconds
	stat, _ := os.ReadFile(threadDir + "/schedstat")
	fields := bytes.Fields(stat)
	return schedule{ran: time.Duration(number(fields, runTime)), queued: time.Duration(number(fields, runDelay))}
}

func number(fields [][]byte, i int) int64 {
	if i >= len(fields) {
		return 0
	}
	n, _ := strconv.ParseInt(string(fields[i]), 10, 64)
	return n
}
