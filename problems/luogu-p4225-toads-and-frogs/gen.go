//go:build ignore

// gen SEED SIZE prints a random input. The largest have 100 cases of 10^6 boards, which are
// of all kinds, or only numbers, ones, halves, or ups and downs.
package main

import (
	"bufio"
	"fmt"
	"io"
	"maps"
	"math/rand"
	"os"
	"slices"
	"strconv"
	"strings"
)

// Some boards, by their values.
const (
	one, minusOne   = "LRRL_", "R_RLL"
	half, minusHalf = "RL_LR", "LR_RL"
	up, down        = "L_LRR", "LLR_R"
)

func main() {
	seed, _ := strconv.Atoi(os.Args[1])
	size, _ := strconv.Atoi(os.Args[2])
	largest, rng := os.Args[2] == "max", rand.New(rand.NewSource(int64(seed)))
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()

	boards := reachable()
	if largest {
		// Two halves for each one make the most ways for the numbers to cancel.
		shares := [][]string{
			boards,
			{one, minusOne, half, half, minusHalf, minusHalf},
			{one, minusOne, minusOne, minusOne},
			{half, minusHalf, minusHalf, minusHalf},
			{up, down, down, down},
		}[(seed+4)%5]
		fmt.Fprintln(out, 0, 100)
		for range 100 {
			printCase(out, shares, 1000000/len(shares)-rng.Intn(100))
		}
		return
	}
	cases := 1 + rng.Intn(3)
	fmt.Fprintln(out, rng.Intn(20), cases)
	for range cases {
		rng.Shuffle(len(boards), func(i, j int) { boards[i], boards[j] = boards[j], boards[i] })
		kinds, chosen := 1+rng.Intn(len(boards)), make([]string, 1+rng.Intn(min(size, 7)))
		for i := range chosen {
			chosen[i] = boards[rng.Intn(kinds)]
		}
		printCase(out, chosen, 1)
	}
}

// printCase prints a case in which each entry of boards stands for so many copies.
func printCase(out io.Writer, boards []string, each int) {
	copies := map[string]int{}
	for _, board := range boards {
		copies[board] += each
	}
	fmt.Fprintln(out, len(copies))
	for _, board := range slices.Sorted(maps.Keys(copies)) {
		fmt.Fprintln(out, board, copies[board])
	}
}

func reachable() []string {
	boards := []string{"LL_RR"}
	for i := 0; i < len(boards); i++ {
		for _, move := range [][2]string{{"L_", "_L"}, {"LR_", "_RL"}, {"_R", "R_"}, {"_LR", "RL_"}} {
			if after := strings.Replace(boards[i], move[0], move[1], 1); !slices.Contains(boards, after) {
				boards = append(boards, after)
			}
		}
	}
	return boards
}
