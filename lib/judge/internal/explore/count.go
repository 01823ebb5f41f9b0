package explore

import (
	"fmt"
	"math/big"

	"grundy/lib/judge/internal/cli"
	"grundy/lib/judge/internal/explore/report"
)

// zerosAsked returns the bounds that --zeros gives, one for each column.
func (q questions) zerosAsked() ([]int, error) {
	columns := q.about.Columns
	if !columns.IsOneNumber() || len(q.Zeros) > 1 {
		return nil, cli.Usagef("--zeros needs a sequence, and this table has the columns %q", columns.String())
	} else if q.Zeros[0] < columns[0].Values.Lo {
		return nil, cli.Usagef("there is no term %d: the table starts with term %d", q.Zeros[0], columns[0].Values.Lo)
	}
	return q.Zeros, nil
}

func (q questions) countZeros(f *report.Finding) error {
	counter, ok := f.Best.Guess.(interface {
		Zeros(last int) (count, sum *big.Int)
	})
	if !ok {
		return fmt.Errorf("--zeros needs a period or an automaton, and this is %s", f.Best.Name())
	}
	count, sum := counter.Zeros(q.bounds[0])
	fmt.Fprintf(stdout{q.Explorer}, "\nZeros in %d..%d: count %v, sum %v\n", q.about.Columns[0].Values.Lo, q.bounds[0], count, sum)
	return nil
}
