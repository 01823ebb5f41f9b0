package solve

import "grundy/lib/judge/internal/explore/guess"

// Second is about the work of a second, on the machine of the manual's figures.
const Second = 10_000_000

// A Meter counts work down, and that of the meter it is part of. Work is counted, never timed,
// so a search ends at the same point on every machine.
type Meter struct {
	Given, Left int

	Tally *guess.Tally // for the guesses that are offered

	whole  *Meter
	report func(done float64) error
	err    error
}

// NewMeter returns a meter that tells report now and then what share is done. An error from that spends it.
func NewMeter(work int, report func(done float64) error) *Meter {
	return &Meter{Given: work, Left: work, Tally: guess.NewTally(), report: report}
}

// Part returns a meter for some of m's work.
func (m *Meter) Part(work int) *Meter {
	return &Meter{Given: work, Left: work, Tally: m.Tally, whole: m}
}

// Going reports whether there is work left.
func (m *Meter) Going() bool { return m.Left > 0 && (m.whole == nil || m.whole.Going()) }

// Spend counts work.
func (m *Meter) Spend(work int) {
	const reportEvery = 1 << 19 // often enough for Ctrl-C to seem instant
	before := m.Left
	m.Left -= work
	if m.whole != nil {
		m.whole.Spend(work)
	} else if before/reportEvery != m.Left/reportEvery && m.report != nil && m.err == nil {
		m.err = m.report(1 - float64(max(m.Left, 0))/float64(m.Given))
		if m.err != nil {
			m.Left = 0
		}
	}
}

// Err returns the error with which report ended the work, if it did.
func (m *Meter) Err() error { return m.err }
