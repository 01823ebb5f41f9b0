// Needs: move.go, octal_table.go, period.go

package game

// OctalGrundy returns the Grundy values of the heaps 0..n in the octal game
// with the given code, such as ".77" (Kayles) or "0.137" (Dawson's chess).
// Digit k after the point says what may be left of a heap when a move takes k
// stones from it. It is the sum of 1 (nothing), 2 (one heap) and 4 (two heaps,
// neither empty). A 4 before the point allows a split that takes nothing.
// A player with no move loses.
//
// It needs 0 <= n < 2^30; for larger heaps see OctalPeriod. It takes O(n^2) time
// at worst for each digit that allows a split, and close to O(n) where the game
// has a sparse space, as many do. Once a period is proved, a heap takes O(1).
func OctalGrundy(n int, code string) []int {
	if n < 0 || n >= 1<<30 {
		panic("OctalGrundy: n is not in [0, 2^30); for larger heaps use OctalPeriod")
	}
	values, _, length := octalProve(octalParse("OctalGrundy", code), func(heap int) bool { return heap <= n })
	for len(values) <= n {
		values = append(values, values[len(values)-length])
	}
	return values
}

// OctalPeriod returns the Grundy values of an octal game (see OctalGrundy) with
// their least period and preperiod, proved, so that At answers for heaps up to
// 10^18. If the heaps 0..limit are too few for the proof, it returns false and
// their values alone; for many codes no period is known. The proof needs about
// 2*(Start+Length) heaps, and costs what OctalGrundy does for that many.
func OctalPeriod(limit int, code string) (Period, bool) {
	if limit < 0 {
		panic("OctalPeriod: the limit is negative")
	}
	return OctalPeriodWhile(code, func(heap int) bool { return heap <= limit })
}

// OctalPeriodWhile is OctalPeriod for a caller that watches the clock or shows
// progress: it asks goOn before each heap from 1 on, and gives up at a no.
func OctalPeriodWhile(code string, goOn func(heap int) bool) (Period, bool) {
	values, start, length := octalProve(octalParse("OctalPeriod", code), goOn)
	return Period{Table: values, Start: start, Length: length}, length > 0
}

// octalProve computes values until they prove a period, or until goOn refuses a
// heap; then start and length are 0.
func octalProve(digits []byte, goOn func(heap int) bool) (values []int, start, length int) {
	// The theorem of Guy and Smith: if no move takes more than t stones, s >= 1,
	// and G(n+p) = G(n) for s <= n < 2s+p+t, then that holds for all n >= s.
	// So the proof needs 2(s+p)+t heaps.
	table := octalNewTable(digits)
	for needed := 2; ; {
		for len(table.values) < needed {
			if !goOn(len(table.values)) {
				return table.values, 0, 0
			}
			table.grow()
		}
		values = table.values
		start, length = periodShortest(values[1:])
		start++
		// More heaps never lower the least s+p, so no proof comes before this one.
		if needed = 2*(start+length) + len(digits) - 1; needed <= len(values) {
			if start == 1 && values[0] == values[length] {
				start = 0
			}
			return values, start, length
		}
	}
}

// OctalWinningMove returns a winning move in a sum of heaps of an octal game
// (see OctalGrundy), or false if the player to move loses. To holds the none,
// one or two heaps that the move leaves. The values are those of OctalPeriod
// for the same code, or Period{Table: OctalGrundy(n, code)}; with no period, the
// heaps must be within the table.
// It takes O(len(heaps) + len(code)*len(values.Table)) time.
func OctalWinningMove(heaps []int, code string, values Period) (Move[int], bool) {
	digits := octalParse("OctalWinningMove", code)
	sum := 0
	for _, size := range heaps {
		if size < 0 {
			panic("OctalWinningMove: a heap is negative")
		}
		sum ^= values.At(size)
	}
	for i, size := range heaps {
		// Every value below a heap's own is one move away.
		want := values.At(size) ^ sum
		if want >= values.At(size) {
			continue
		}
		for take, digit := range digits {
			rest := size - take
			if digit&octalLeavesNone != 0 && rest == 0 && want == 0 {
				return Move[int]{At: i}, true
			}
			if digit&octalLeavesOne != 0 && rest > 0 && values.At(rest) == want {
				return Move[int]{At: i, To: []int{rest}}, true
			}
			// Once the smaller part is past the table, the splits repeat too.
			for a := 1; digit&octalLeavesTwo != 0 && a <= rest/2 && a <= len(values.Table); a++ {
				if values.At(a)^values.At(rest-a) == want {
					return Move[int]{At: i, To: []int{a, rest - a}}, true
				}
			}
		}
		panic("OctalWinningMove: the values are those of another game")
	}
	return Move[int]{}, false
}

// octalParse returns a code's digits by place, without zeros at the end.
func octalParse(caller, code string) []byte {
	if code != "" && code[0] == '.' {
		code = "0" + code
	}
	if len(code) < 2 || code[0] != '0' && code[0] != '4' || code[1] != '.' {
		panic(caller + `: a code begins with ".", "0." or "4."`)
	}
	digits := []byte(code[:1] + code[2:])
	for i := range digits {
		if digits[i] -= '0'; digits[i] > 7 {
			panic(caller + ": a code's digits are 0 to 7")
		}
	}
	for len(digits) > 1 && digits[len(digits)-1] == 0 {
		digits = digits[:len(digits)-1]
	}
	return digits
}
