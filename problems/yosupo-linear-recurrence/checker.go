//go:build ignore

// checker INPUT OUTPUT ANSWER accepts any recurrence that fits and is no longer than the answer's.
package main

import (
	"fmt"
	"os"
	"strconv"
	"strings"
)

const mod = 998244353

func main() {
	terms, output, answer := numbers(os.Args[1])[1:], numbers(os.Args[2]), numbers(os.Args[3])
	if len(output) == 0 || output[0] != len(output)-1 {
		reject("expected d and then d coefficients")
	}
	coefs := output[1:]
	if len(coefs) > answer[0] {
		reject("%d coefficients, where %d are enough", len(coefs), answer[0])
	}
	for _, c := range coefs {
		if c < 0 || c >= mod {
			reject("the coefficient %d is not reduced", c)
		}
	}
	for i := len(coefs); i < len(terms); i++ {
		sum := 0
		for j, c := range coefs {
			sum = (sum + c*terms[i-1-j]) % mod
		}
		if sum != terms[i] {
			reject("the recurrence gives %d for term %d, not %d", sum, i, terms[i])
		}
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
