package library

import "strings"

// Occurrences returns at how many places a factor occurs in s.
func Occurrences(s, factor string) (count int) {
	for i := range s {
		if strings.HasPrefix(s[i:], factor) {
			count++
		}
	}
	return count
}

// Mismatches returns how many letters of the first half of s differ from their mirror images.
func Mismatches(s string) (count int) {
	for i := 0; i < len(s)/2; i++ {
		if s[i] != s[len(s)-1-i] {
			count++
		}
	}
	return count
}

// Irreducible returns how many letters are left when equal neighbours cancel.
func Irreducible(s string) int {
	var left []byte
	for _, letter := range []byte(s) {
		if last := len(left) - 1; last >= 0 && left[last] == letter {
			left = left[:last]
		} else {
			left = append(left, letter)
		}
	}
	return len(left)
}

// Runs returns the lengths of the runs of any one of some letters.
func Runs(s, letters string) (lengths []int) {
	for i := 0; i < len(s); i++ {
		if strings.IndexByte(letters, s[i]) < 0 {
			continue
		}
		if i == 0 || s[i] != s[i-1] {
			lengths = append(lengths, 0)
		}
		lengths[len(lengths)-1]++
	}
	return lengths
}

func PlacesOf(s, letter string) (places []int) {
	for i := range s {
		if strings.HasPrefix(s[i:], letter) {
			places = append(places, i)
		}
	}
	return places
}

// Pieces returns the lengths of the pieces into which some letters cut s.
func Pieces(s, letters string) []int {
	lengths := []int{0}
	for i := 0; i < len(s); i++ {
		if strings.IndexByte(letters, s[i]) >= 0 {
			lengths = append(lengths, 0)
		} else {
			lengths[len(lengths)-1]++
		}
	}
	return lengths
}

// RunsBetween returns the lengths of the runs of a letter that have these neighbours. "" stands for an end of s.
func RunsBetween(s, before, letter, after string) (lengths []int) {
	for start, end := 0, 0; start < len(s); start = end + 1 {
		end = len(s) - len(strings.TrimLeft(s[start:], letter))
		if start < end && s[Max(start-1, 0):start] == before && s[end:Min(end+1, len(s))] == after {
			lengths = append(lengths, end-start)
		}
	}
	return lengths
}

// LetterPlaces returns for each letter of s its place in an alphabet.
func LetterPlaces(s, alphabet string) []int {
	return Each(Bytes(s), func(x, _ int) int { return strings.IndexByte(alphabet, byte(x)) })
}

// LetterValues returns how far each letter of s comes after zero. One that comes before zero or after last gives 0.
func LetterValues(s string, zero, last int) []int {
	return Each(Bytes(s), func(x, _ int) int { return If(zero <= x && x <= last, x-zero, 0) })
}
