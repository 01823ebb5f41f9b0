package game_test

import (
	"fmt"
	"strings"
	"testing"
)

// literalGrundy returns the Grundy function of the game whose moves are given,
// straight from the definition. The game must have no cycle.
func literalGrundy[S comparable](moves func(S) []S) func(S) int {
	known := map[S]int{}
	var grundy func(S) int
	grundy = func(state S) int {
		if value, ok := known[state]; ok {
			return value
		}
		reached := map[int]bool{}
		for _, next := range moves(state) {
			reached[grundy(next)] = true
		}
		value := 0
		for reached[value] {
			value++
		}
		known[state] = value
		return value
	}
	return grundy
}

// literalWins returns a function that reports whether the player to move wins
// the game whose moves are given. The game must have no cycle.
func literalWins[S comparable](moves func(S) []S) func(S) bool {
	known := map[S]bool{}
	var wins func(S) bool
	wins = func(state S) bool {
		won, ok := known[state]
		if !ok {
			for _, next := range moves(state) {
				if won = !wins(next); won {
					break
				}
			}
			known[state] = won
		}
		return won
	}
	return wins
}

// eachList visits every list of the given length with entries from 0 to most.
// The slice is reused.
func eachList(length, most int, visit func([]int)) {
	list := make([]int, length)
	for {
		visit(list)
		i := 0
		for ; i < length && list[i] == most; i++ {
			list[i] = 0
		}
		if i == length {
			return
		}
		list[i]++
	}
}

// mustPanic fails the test unless f panics with a message that contains want.
func mustPanic(t *testing.T, want string, f func()) {
	t.Helper()
	defer func() {
		t.Helper()
		if got := recover(); got == nil || !strings.Contains(fmt.Sprint(got), want) {
			t.Errorf("panic = %v, want one that contains %q", got, want)
		}
	}()
	f()
}
