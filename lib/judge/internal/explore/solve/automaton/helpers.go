package automaton

import "strings"

// termClassOf gives each of the tail numbers that start at from a class of its own, and the later ones a class for each residue.
func termClassOf(x, from, tail, cycle int) int {
	switch {
	case tail == 0 || x >= from+tail:
		return tail + (x%cycle+cycle)%cycle
	case x < from:
		return 0
	}
	return x - from
}

func termClassesOf(a []int, from, tail, cycle int) []int {
	classes := make([]int, len(a))
	for i, x := range a {
		classes[i] = termClassOf(x, from, tail, cycle)
	}
	return classes
}

// termSymbolsOf returns which of the groups has each letter of s, or -1 if none has.
func termSymbolsOf(s string, groups []string) []int {
	symbols := make([]int, len(s))
	for i := range symbols {
		symbols[i] = len(groups) - 1
		for symbols[i] >= 0 && strings.IndexByte(groups[symbols[i]], s[i]) < 0 {
			symbols[i]--
		}
	}
	return symbols
}

// termTally returns how often each number below size is among the symbols.
func termTally(symbols []int, size int) []int {
	counts := make([]int, size)
	for _, symbol := range symbols {
		counts[symbol]++
	}
	return counts
}

func termBackwards(symbols []int) []int {
	back := make([]int, len(symbols))
	for i, symbol := range symbols {
		back[len(back)-1-i] = symbol
	}
	return back
}

// termWalk returns the state in which an automaton ends.
func termWalk(next [][]int, state int, symbols []int) int {
	for _, symbol := range symbols {
		state = next[state][symbol]
	}
	return state
}
