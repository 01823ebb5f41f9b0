package zeros

import (
	"cmp"
	"errors"
	"fmt"
	"go/format"
	"grundy/lib/count"
	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/solve/sequence"
	"math"
	"math/big"
	"slices"
)

// This file counts the losing lists of a game that is the sum of its terms. All that matters of the heaps is how
// many have each Grundy value (tally.go).

// A ListRequest asks for the lists of some length whose values have xor 0.
type ListRequest struct {
	Request       // about one heap; its Guess is nil if Values is not
	Values  []int // of the heaps from 0 to the bound
	Length  int
}

// A ListResult has the lines that state the counts.
type ListResult struct {
	Method, Counts []string
	Go             string       // the function zeros
	Cases          *input.Cases // what that must give, or nil if it is only a comment
}

// exactModulus is the greatest odd modulus. It leaves a smaller count as it is.
const exactModulus = 1<<62 - 1

// CountLists counts the lists, and the multisets if they are in reach.
func CountLists(r ListRequest) (result ListResult, err error) {
	columns, err := r.counted()
	if err != nil {
		return result, err
	}
	heaps := columns[0].Values
	t, err := r.tally(heaps)
	if err != nil {
		return result, err
	}
	result.Method = []string{t.method}
	if r.Mod != 0 {
		result.Method = append(result.Method, fmt.Sprintf("The results are modulo %d.", r.Mod))
	}
	leads := leadsOf(t.counts)
	lists, err := r.lists(leads, len(t.counts), heaps.Hi-heaps.Lo+1)
	if err != nil {
		return result, err
	}
	const line = "Zeros in %s of %d from %d..%d: count %v"
	result.Counts = []string{fmt.Sprintf(line, "lists", r.Length, heaps.Lo, heaps.Hi, lists)}
	m := cmp.Or(r.Mod, exactModulus)
	suitsSnippets := m%2 == 1 || m <= 1<<62/len(t.counts)
	if why := r.whyNoMultisets(len(leads), heaps.Hi-heaps.Lo+1, suitsSnippets); why != "" {
		result.Method = append(result.Method, "The multisets are not counted, since "+why+".")
	} else {
		multisets := count.XorMultisets(t.counts, r.Length, 0, count.NewModulus(m))
		result.Counts = append(result.Counts, fmt.Sprintf(line, "multisets", r.Length, heaps.Lo, heaps.Hi, multisets))
	}
	result.Go = "// No function zeros is printed, since XorLists does not take so large an even modulus.\n"
	if suitsSnippets {
		result.Go = r.source(t, heaps, m)
		result.Cases = &input.Cases{Question: input.Question{Columns: slices.Repeat(columns, 2)}}
		result.Cases.Add(input.Numbers(r.Length, heaps.Hi), int(new(big.Int).Mod(lists, big.NewInt(int64(m))).Int64()))
	}
	return result, nil
}

// leadsOf returns how often each number occurs in the Walsh-Hadamard transform of the counts.
func leadsOf(counts []int) map[int]int {
	const modulus = 1 << 62 // above twice any entry, so that the sign shows
	transform, times := slices.Clone(counts), map[int]int{}
	count.WalshHadamard(transform, count.NewModulus(modulus))
	for _, x := range transform {
		times[(x+modulus/2)%modulus-modulus/2]++
	}
	return times
}

// lists returns the mean power of the n entries of the transform, which is what XorLists does for most moduli.
func (r ListRequest) lists(leads map[int]int, n, heaps int) (*big.Int, error) {
	const mostBits = 1 << 14 // about 5000 digits
	var wide *big.Int
	if r.Mod != 0 {
		wide = new(big.Int).Mul(big.NewInt(int64(r.Mod)), big.NewInt(int64(n)))
	} else if float64(r.Length)*math.Log2(float64(heaps)) > mostBits {
		return nil, errors.New("--zeros: the count has thousands of digits; add --mod M")
	}
	sum := new(big.Int)
	for lead, times := range leads {
		power := new(big.Int).Exp(big.NewInt(int64(lead)), big.NewInt(int64(r.Length)), wide)
		sum.Add(sum, power.Mul(power, big.NewInt(int64(times))))
	}
	if wide != nil {
		sum.Mod(sum, wide)
	}
	return sum.Div(sum, big.NewInt(int64(n))), nil
}

// whyNoMultisets returns "" if XorMultisets can count them in about a second.
func (r ListRequest) whyNoMultisets(leads, heaps int, suitsSnippets bool) string {
	const mostSteps = 5_000_000
	if r.Length > mostSteps/leads {
		return fmt.Sprintf("with these values they must have at most %d terms", mostSteps/leads)
	} else if !suitsSnippets {
		return "the modulus is even and too large"
	}
	all := 1.0
	for j := 1; j <= r.Length && r.Mod == 0; j++ {
		all *= float64(heaps+j-1) / float64(j)
	}
	if all > exactModulus/2 {
		return "they may be too many for 64 bits; add --mod M"
	}
	return ""
}

const listsSource = `// zeros returns how many lists of length heaps lose, modulo %[1]d. Each heap is from %[2]d to largest.
// For multisets, call XorMultisets in the place of XorLists.
func zeros(length, largest int) int {
	return XorLists(zerosCounts(largest), length, 0, NewModulus(%[1]d))
}

// zerosCounts returns how many heaps have each Grundy value.
func zerosCounts(largest int) (counts []int) {
%[3]s
}
%[4]s`

// source returns the function zeros. Where no loop could count the heaps, it takes only this largest heap.
func (r ListRequest) source(t tally, heaps input.Range, m int) string {
	const fixed = "if largest != %d {\npanic(\"zeros: only the heaps up to %[1]d were counted\")\n}\nreturn %#v"
	const loop = `for heap := %d; heap <= largest%s; heap++ {
		value := zerosValue(heap)
		for len(counts) <= value {
			counts = append(counts, 0)
		}
		counts[value]++%s
	}
	return counts`
	body, helpers := fmt.Sprintf(fixed, heaps.Hi, t.counts), ""
	if t.isByLoop {
		end, again := "", ""
		if start, length := sequence.Repeats(r.Guess); length > 0 {
			start = max(start, heaps.Lo)
			end = fmt.Sprintf(" && heap < %d", start+length)
			again = fmt.Sprintf(
				"\nif heap >= %d {\ncounts[value] += (largest - heap) / %d // by the period\n}",
				start,
				length,
			)
		}
		body = fmt.Sprintf(loop, heaps.Lo, end, again)
		helpers = "\n" + guess.Renamed(guess.Term(r.Question, r.Guess, 0), "zerosValue")
	}
	text, _ := format.Source(fmt.Appendf(nil, listsSource, m, heaps.Lo, body, helpers))
	return string(text)
}
