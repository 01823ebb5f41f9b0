//go:build ignore

// LeetCode 1653. How few letters must be deleted, so that no b stands before an a?
package main

func main() {
	ExploreAnswer(answer,
		ExploreLetters("s", "ab"), ExploreRange("len", 1, 1e5))
}

func answer(s string) int {
	i := strings.Index(s, "ba")
	if i < 0 {
		return 0
	}
	return 1 + min(answer(s[:i]+s[i+1:]), answer(s[:i+1]+s[i+2:]))
}
