package table

import (
	"math"
	"math/big"
)

// This file reads a table modulo the user's modulus, if it has answers beyond 64 bits.

// shrink makes a number of an integer beyond 64 bits: the largest int with the same residue.
// That is still too large for a position, so only an answer can be read in this way.
func (p *parser) shrink(t token) token {
	if p.mod == 0 || !t.isHuge() {
		return t
	}
	x, ok := new(big.Int).SetString(t.text, 10)
	if !ok {
		return t
	}
	distance := x.Sub(big.NewInt(math.MaxInt), x)
	t.kind, t.digits, p.hasShrunk = number, len(t.text), true
	t.value = math.MaxInt - int(distance.Mod(distance, big.NewInt(int64(p.mod))).Int64())
	return t
}

// reduce takes every answer modulo mod.
func (t *Table) reduce(mod int, r *reading) {
	for _, answers := range append([][]int{t.Cases.Answers}, t.Rows...) {
		for i, answer := range answers {
			answers[i] = (answer%mod + mod) % mod
		}
	}
	r.addf("Some answers do not fit 64 bits, so all are read modulo %d.", mod)
	if !big.NewInt(int64(mod)).ProbablyPrime(0) {
		r.addf("That is no prime, so a recurrence cannot be found; for one, leave out the answers beyond 64 bits.")
	}
}
