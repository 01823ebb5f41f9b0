//go:build linux

package e2e

import (
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"grundy/lib/judge/internal/tests/thorough"
)

// figures returns the time and the memory in a sample's row.
func (c *call) figures(name string) (ms, mib float64) {
	c.Helper()
	m := regexp.MustCompile(name + ` +(\d+) ms +([\d.]+) MiB`).FindStringSubmatch(c.text())
	if m == nil {
		c.Fatalf("no figures for %s in:\n%s", name, c.text())
	}
	ms, _ = strconv.ParseFloat(m[1], 64)
	mib, _ = strconv.ParseFloat(m[2], 64)
	return ms, mib
}

func TestEndlessPrinting(t *testing.T) {
	d := newDesk(t, cases(actor(t), "flood", "y", "flood-stderr", "y"))
	d.run(1, "--time", "30s").rows("OLE 1.in", "OLE 2.in").says("over 64MiB of output$", "over 64MiB of output on stderr")

	// With the build cached, and a limit far above the judge's own size, its peak shows that it holds no output.
	d.write(files{"2.in": "say y", "3.in": "spawn-spin " + d.path("pids"), "3.out": "ok"})
	c := d.prepare("--jobs", "1", "--time", "1m", "--output", "200MiB").start().awaitText("AC")
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", c.cmd.Process.Pid))
	d.must(err)
	if kib, _ := strconv.Atoi(string(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1])); kib > 100<<10 {
		t.Errorf("the judge has used %d KiB", kib)
	}
	c.signal(syscall.SIGINT).wait(130).says("over 200MiB of output")
}

func TestTimeLimit(t *testing.T) {
	c := newDesk(t, cases("//judge:time 200ms\n\n"+actor(t), "spin", "ok", "sleep", "ok", "drip", "ok")).run(1).
		rows("TLE 1.in", "TLE 2.in", "OLE 3.in").says("2.in.*asleep after 200ms")
	if ms, _ := c.figures("1.in"); ms < 150 || ms > 2500 {
		t.Errorf("an endless loop was stopped after %v ms", ms)
	}
}

// survivors returns those of the processes named in a file that still run.
func (d *desk) survivors(file string) []string {
	var alive []string
	for _, pid := range strings.Fields(d.read(file)) {
		if stat, err := os.ReadFile("/proc/" + pid + "/stat"); err == nil && !strings.Contains(string(stat), ") Z ") {
			alive = append(alive, pid)
		}
	}
	return alive
}

func TestNothingIsLeftRunning(t *testing.T) {
	thorough.Only(t)
	d := newDesk(t, files{"main.go": actor(t), "1.out": "ok", "2.out": "ok"})
	d.write(files{"1.in": "spawn " + d.path("ended"), "2.in": "spawn-spin " + d.path("stopped")})
	d.run(1, "--time", "1s").rows("AC 1.in", "TLE 2.in")

	d.write(files{"2.in": "spawn-spin " + d.path("interrupted")})
	c := d.prepare("--time", "1m").start()
	d.awaitFile("interrupted")
	c.signal(syscall.SIGINT).wait(130).says("interrupted").omits("^(RE|TLE|ERR)")
	for _, file := range []string{"ended", "stopped", "interrupted"} {
		if alive := d.survivors(file); len(alive) > 0 {
			t.Errorf("%s: processes %v still run", file, alive)
		}
	}

	d.write(files{"2.in": "spawn-spin " + d.path("killed")})
	c = d.prepare("--time", "1m").start()
	d.awaitFile("killed")
	c.signal(syscall.SIGKILL).wait(-1)
	d.await("the solution to end after the judge was killed", func() bool { return len(d.survivors("killed")) == 0 })
}

func TestUnreadInput(t *testing.T) {
	newDesk(t, cases(actor(t), "say ok\n"+strings.Repeat("123456789\n", 1e6), "ok")).run(0)
}

func TestMemory(t *testing.T) {
	thorough.Only(t)
	big := strings.Repeat(strings.Repeat("x", 999)+"\n", 30000)
	c := newDesk(t, cases(actor(t),
		"touch 100", "ok", "echo\n"+big, big, "say ok", "ok", "touch -1", "ok", "recurse", "ok", "reserve", "ok",
	)).run(1, "--jobs", "1", "--time", "30s").
		rows("AC 1.in", "AC 2.in", "AC 3.in", "MLE 4.in", "MLE 5.in", "MLE 6.in").says("limit of 256MiB")
	for name, want := range map[string][2]float64{"1.in": {100, 250}, "3.in": {1, 4.5}, "4.in": {256, 2000}} {
		if _, mib := c.figures(name); mib < want[0] || mib > want[1] {
			t.Errorf("%s used %v MiB, want %v to %v", name, mib, want[0], want[1])
		}
	}
}

func TestMemorySetting(t *testing.T) {
	d := newDesk(t, cases("//judge:memory 16MiB\n\n"+actor(t), "touch 20", "ok"))
	d.run(1).rows("MLE 1.in")
	d.run(0, "--memory", "100MB")
}

func TestRuntimeErrors(t *testing.T) {
	program := actor(t)
	line := strings.Count(program[:strings.Index(program, "// panics here")], "\n") + 1
	newDesk(t, cases(program, "panic", "ok", "exit", "ok")).run(1, "--time", "30s").rows("RE 1.in", "RE 2.in").
		says(fmt.Sprintf(`1.in.* main.go:%d: panic: .*index out of range`, line), "debugging 49999", "2.in.*exit status 7").omits("debugging 1$")
}
