package sums

// termRunLengths returns how often a letter stands before the first other letter, between each two, and after the last.
func termRunLengths(word []int, letter int) []int {
	lengths := []int{0}
	for _, x := range word {
		if x == letter {
			lengths[len(lengths)-1]++
		} else {
			lengths = append(lengths, 0)
		}
	}
	return lengths
}

func termNotEmpty(lengths []int) (kept []int) {
	for _, length := range lengths {
		if length > 0 {
			kept = append(kept, length)
		}
	}
	return kept
}

// termLetterMarks returns a 1 for each place that has the letter, and a 0 for each other.
func termLetterMarks(word []int, letter int) []int {
	marks := make([]int, len(word))
	for i, x := range word {
		if x == letter {
			marks[i] = 1
		}
	}
	return marks
}

// termNoLetter stands beyond each end of a word.
const termNoLetter = -1

// A termRunBetween is a run of one letter, with the letters on its two sides.
type termRunBetween struct {
	length int
	sides  [2]int
}

func termRunsBetween(word []int, letter int) (runs []termRunBetween) {
	before, length := termNoLetter, 0
	for _, x := range append(word[:len(word):len(word)], termNoLetter) {
		if x == letter {
			length++
			continue
		}
		if length > 0 {
			runs = append(runs, termRunBetween{length: length, sides: [2]int{before, x}})
		}
		before, length = x, 0
	}
	return runs
}
