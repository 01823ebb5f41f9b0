//go:build linux

package e2e

import (
	"os"
	"testing"

	"grundy/lib/judge/internal/tests/thorough"
)

// The interactor passes the first word of its input on, to choose how the solution behaves, and answers guesses of the second.
var interactor = source(`
	input, _ := os.Open(os.Args[1])
	var mode, word string
	var secret, guess int
	fmt.Fscan(input, &mode, &secret)
	fmt.Println(mode)
	for asked := 0; ; asked++ {
		if _, err := fmt.Scan(&word, &guess); err != nil {
			for mode == "silent" {} // as one that does not expect its input to end
			fmt.Fprintln(os.Stderr, "no final answer")
			os.Exit(1)
		}
		switch {
		case mode == "stuck":
			for {}
		case mode == "break":
			panic("the interactor's bug")
		case word == "!" && guess == secret:
			return
		case word == "!" || mode == "greedy" && asked == 3:
			fmt.Fprintln(os.Stderr, "wrong, or too many questions")
			os.Exit(1)
		}
		fmt.Println(guess < secret)
	}`)

var guesser = source(`
	var mode string
	fmt.Scan(&mode)
	low, high := 1, 100
	for low < high || mode == "endless" || mode == "greedy" {
		middle := (low + high) / 2
		if mode == "crash" && low > 1 { panic("the solution's bug") }
		if mode == "quit" { return }
		if mode != "silent" || low == 1 { fmt.Println("?", middle) }
		var more bool
		if _, err := fmt.Scan(&more); err != nil { panic(err) }
		if more { low = middle + 1 } else { high = middle }
	}
	if mode == "wrong" { low++ }
	fmt.Println("!", low)`) + "//judge:interactive\n"

func TestInteractive(t *testing.T) {
	d := newDesk(t, files{"main.go": guesser, "1.in": "fair 73"})
	d.run(1).says("^ERR.*interactive.*no interactor.go").omits("^WA")
	d.write(files{"interactor.go": interactor})
	d.run(0).rows("AC 1.in")

	d.write(files{"1.in": "wrong 73", "2.in": "crash 73", "3.in": "break 73", "4.in": "greedy 73", "5.in": "quit 73"})
	d.run(1).rows("WA 1.in", "RE 2.in", "ERR 3.in", "WA 4.in", "WA 5.in").
		says("solution: +! 74", "wrong, or too many", "2.in.*the solution's bug", "3.in.*interactor.go failed.*the interactor's bug")
}

func TestInteractiveRunsThatDoNotEnd(t *testing.T) {
	thorough.Only(t)
	newDesk(t, files{"main.go": guesser, "interactor.go": interactor, "1.in": "silent 73", "2.in": "endless 73", "3.in": "stuck 73"}).
		run(1, "--time", "1s").rows("TLE 1.in", "TLE 2.in", "ERR 3.in").
		says("1.in.*flushed", "3.in.*interactor.go is too slow", `solution: +\? 50\n +interactor: true\n`, `\.\.\.\n( +(solution: +\? 73|interactor: false)\n){10}`)
}

func TestInteractiveStressAndBench(t *testing.T) {
	thorough.Only(t)
	d := newDesk(t, files{
		"main.go": guesser, "interactor.go": interactor,
		"gen.go": source(`size, _ := strconv.Atoi(os.Args[2]); fmt.Println("fair", 100+size/9)`),
	})
	d.run(0, "bench", "--seeds", "1").rows("OK seed")
	d.stressToFailure("--cases", "20", "--size", "10").says("^WA .*size 9", "Saved as samples/1.in")
	d.holds("samples", "1.in")
}

// recorder is an interactor that asks its input, and writes the reply down. It gives a reply of 0 no points.
var recorder = source(`
	question, _ := os.ReadFile(os.Args[1])
	fmt.Println(string(question))
	var reply string
	fmt.Scan(&reply)
	if reply == "0" { fmt.Fprintln(os.Stderr, "partially correct (0)") }
	os.WriteFile(os.Args[2], []byte(reply), 0o600)`)

func TestADialogueWhoseCheckerReadsTheAnswer(t *testing.T) {
	thorough.Only(t)
	d := newDesk(t, files{"main.go": double, "interactor.go": recorder, "checker.go": sameBytes, "gen.go": source("fmt.Println(os.Args[2])"), "1.in": "1", "2.in": "0"})
	d.run(1).rows("SKIP 1.in", "WA 2.in").says("2.in.*interactor.go gives the dialogue a score of 0")
	d.run(1, "stress").says("^ERR .*write a brute.go").omits("Saved")
	d.write(files{"brute.go": double})
	d.run(0, "stress", "--cases", "3")

	// One that does not read it needs none.
	d.write(files{"checker.go": source(`os.Open(os.Args[3]); if reply, _ := os.ReadFile(os.Args[2]); string(reply) != "2" { os.Exit(1) }`), "2.in": "2"})
	d.run(1).rows("AC 1.in", "WA 2.in")
}

// crowded is an interactor that shares one CPU with six busy loops for 1.2 s before it speaks.
const crowded = `package main
import ("fmt"; "os"; "os/exec"; "runtime"; "syscall"; "time"; "unsafe")
func main() {
	for len(os.Args) == 1 {}
	runtime.LockOSThread()
	var cpus [16]uint64
	syscall.RawSyscall(syscall.SYS_SCHED_GETAFFINITY, 0, unsafe.Sizeof(cpus), uintptr(unsafe.Pointer(&cpus)))
	cpus[0] &= -cpus[0]
	syscall.RawSyscall(syscall.SYS_SCHED_SETAFFINITY, 0, 8, uintptr(unsafe.Pointer(&cpus)))
	for i := 0; i < 6; i++ { exec.Command(os.Args[0]).Start() }
	for began := time.Now(); time.Since(began) < 1200*time.Millisecond; {}
	fmt.Println(1)
	fmt.Scan(new(int))
}`

func TestAnInteractorsWaitForACPUDoesNotCount(t *testing.T) {
	thorough.Only(t)
	if _, err := os.Stat("/proc/self/schedstat"); err != nil {
		t.Skip("this kernel does not tell how long a thread has waited")
	}
	newDesk(t, files{"main.go": double, "interactor.go": crowded, "1.in": "-"}).run(0, "--time", "400ms").rows("AC 1.in")
}
