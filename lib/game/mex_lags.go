// Needs: mex_tree.go

package game

import "sort"

// mexLongRun is about the length at which sliding a run costs less than rereading it.
const mexLongRun = 16

// A mexLags finds the mex of the entries that lie at fixed distances, the lags,
// before the end of a growing table.
type mexLags struct {
	lags []int    // increasing
	runs []mexRun // the same, grouped
	// The entries within reach are counted if the runs are long, and reread if not.
	counts mexTree
	seen   []int // seen[v] == n: v is within reach of a table of length n
}

type mexRun struct{ first, last int }

// mexNewLags takes positive lags, in any order and with repeats.
func mexNewLags(lags []int) *mexLags {
	sorted := append([]int(nil), lags...)
	sort.Ints(sorted)
	m := &mexLags{lags: sorted[:0]}
	for _, lag := range sorted {
		if last := len(m.runs) - 1; last < 0 || lag-1 > m.runs[last].last {
			m.runs = append(m.runs, mexRun{lag, lag})
		} else if lag > m.runs[last].last {
			m.runs[last].last = lag
		} else {
			continue
		}
		m.lags = append(m.lags, lag)
	}
	if m.counts = mexNewTree(len(m.lags)); len(m.lags) < mexLongRun*len(m.runs) {
		m.counts, m.seen = nil, make([]int, len(m.counts)/2)
	}
	return m
}

// next returns the mex of table[len(table)-lag]^xor over the lags that fit. It must
// see the table at each length in turn, from 1. The entries and xor must be xors of
// its earlier results, which keeps them below the first power of two above len(m.lags).
func (m *mexLags) next(table []int, xor int) int {
	n, counts, seen := len(table), m.counts, m.seen
	if counts != nil {
		for _, run := range m.runs {
			if run.first <= n {
				entering := table[n-run.first]
				counts.set(entering, counts.mark(entering)+1)
			}
			if run.last < n {
				leaving := table[n-run.last-1]
				counts.set(leaving, counts.mark(leaving)-1)
			}
		}
		return counts.least(0, xor)
	}
	for _, lag := range m.lags {
		if lag > n {
			break
		}
		seen[table[n-lag]] = n
	}
	mex := 0
	for seen[mex^xor] == n {
		mex++
	}
	return mex
}
