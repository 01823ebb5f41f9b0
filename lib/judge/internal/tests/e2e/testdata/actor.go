//go:build ignore

// Actor is a solution that does what the first line of its input says.
package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"time"
)

var kept [][]byte

func main() {
	if len(os.Args) > 1 { // a child of "spawn"
		time.Sleep(time.Hour)
	}
	in := bufio.NewReader(os.Stdin)
	line, _ := in.ReadString('\n')
	verb, arg, _ := strings.Cut(strings.TrimSpace(line), " ")
	switch verb {
	case "echo":
		io.Copy(os.Stdout, in)
	case "say":
		fmt.Println(arg)
	case "debug":
		fmt.Fprintln(os.Stderr, arg)
		fmt.Println(arg)
	case "exit":
		fmt.Println("ok")
		os.Exit(7)
	case "panic":
		for i := 0; i < 50000; i++ {
			fmt.Fprintln(os.Stderr, "debugging", i)
		}
		fmt.Println(kept[len(line)]) // panics here
	case "recurse":
		fmt.Println(depth(0))
	case "spawn", "spawn-spin":
		spawn(arg)
		if verb == "spawn-spin" {
			spin()
		}
		fmt.Println("ok")
	case "spin":
		spin()
	case "sleep":
		time.Sleep(time.Hour)
	case "flood", "flood-stderr":
		to := map[string]*os.File{"flood": os.Stdout, "flood-stderr": os.Stderr}[verb]
		for block := strings.Repeat("y\n", 1<<15); ; {
			to.WriteString(block)
		}
	case "drip":
		for {
			fmt.Println("one line at a time, with no buffer")
		}
	case "touch":
		n, _ := strconv.Atoi(arg)
		for i := 0; i != n; i++ {
			kept = append(kept, []byte(strings.Repeat("x", 1<<20)))
		}
		fmt.Println("ok")
	case "reserve":
		for {
			kept = append(kept, make([]byte, 1<<44))
		}
	}
}

func spin() {
	for n := 0; n >= 0; n = (n + 1) % 7 {
	}
}

func depth(n int) int {
	if n < 0 {
		return 0
	}
	return depth(n+1) + 1
}

// spawn starts one child in this process group and one outside it, and writes all three process ids to a file.
func spawn(file string) {
	pids := strconv.Itoa(os.Getpid())
	for _, escape := range []bool{false, true} {
		child := exec.Command(os.Args[0], "child")
		child.Stdout, child.SysProcAttr = os.Stdout, &syscall.SysProcAttr{Setsid: escape}
		if err := child.Start(); err != nil {
			panic(err)
		}
		pids += " " + strconv.Itoa(child.Process.Pid)
	}
	os.WriteFile(file+".new", []byte(pids), 0o600)
	os.Rename(file+".new", file)
}
