package lattice

import (
	"math"
	"slices"
)

// A mark is a case, as its class of residues and the label of its answer.
type mark struct{ class, label int }

// A tally counts marks, and keeps the bits that it takes to tell their labels to one who knows their classes.
type tally struct {
	bits   float64
	labels int
	counts []int32   // for each class: of each label, and then of all
	nLogN  []float64 // n log2 n
}

func newTally(classes, labels, mostMarks int) *tally {
	t := &tally{labels: labels, counts: make([]int32, classes*(labels+1)), nLogN: make([]float64, mostMarks+1)}
	for n := 1; n <= mostMarks; n++ {
		t.nLogN[n] = float64(n) * math.Log2(float64(n))
	}
	return t
}

func (t *tally) emptied() *tally {
	return &tally{labels: t.labels, counts: make([]int32, len(t.counts)), nLogN: t.nLogN}
}

func (t *tally) clone() *tally {
	return &tally{bits: t.bits, labels: t.labels, counts: slices.Clone(t.counts), nLogN: t.nLogN}
}

// add counts marks, or with a sign of -1 takes them away.
func (t *tally) add(marks []mark, sign int32) {
	for _, m := range marks {
		row := t.counts[m.class*(t.labels+1):]
		alike, all := row[m.label], row[t.labels]
		row[m.label], row[t.labels] = alike+sign, all+sign
		t.bits += t.nLogN[all+sign] - t.nLogN[all] - t.nLogN[alike+sign] + t.nLogN[alike]
	}
}

// with returns the bits that there would be after add.
func (t *tally) with(marks []mark, sign int32) float64 {
	t.add(marks, sign)
	bits := t.bits
	t.add(marks, -sign)
	return bits
}
