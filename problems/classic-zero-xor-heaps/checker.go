//go:build ignore

// checker INPUT OUTPUT ANSWER accepts any losing split, and -1 where the answer has it.
package main

import (
	"fmt"
	"os"
	"strconv"
	"strings"
)

func main() {
	input, heaps, answer := numbers(os.Args[1]), numbers(os.Args[2]), numbers(os.Args[3])
	left, m, low := input[0], input[1], input[2]
	if len(heaps) == 1 && heaps[0] == -1 {
		if answer[0] != -1 {
			reject("printed -1, but there is a split")
		}
		return
	}
	if len(heaps) != m {
		reject("printed %d heaps, not %d", len(heaps), m)
	}
	xor := 0
	for _, size := range heaps {
		if size < low || size > left {
			reject("a heap of %d is below %d, or above the %d stones left", size, low, left)
		}
		left, xor = left-size, xor^size
	}
	if left != 0 || xor != 0 {
		reject("%d stones are left over, and the xor is %d; both must be 0", left, xor)
	}
}

// numbers returns the integers in a file.
func numbers(path string) []int {
	text, err := os.ReadFile(path)
	if err != nil {
		panic(err)
	}
	var values []int
	for _, word := range strings.Fields(strings.TrimPrefix(string(text), "\ufeff")) {
		value, err := strconv.Atoi(word)
		if err != nil {
			reject("%.40q is not an integer", word)
		}
		values = append(values, value)
	}
	return values
}

func reject(format string, args ...any) {
	fmt.Fprintf(os.Stderr, format+"\n", args...)
	os.Exit(1)
}
