package source_test

import (
	"testing"

	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/source"
	fake "grundy/lib/judge/internal/explore/source/sourcetest"
)

func TestASkipBoundsOneColumnByAnother(t *testing.T) {
	for name, c := range map[string]struct {
		isValid func(k, n int) bool
		want    int
	}{
		"k <= n":              {isValid: func(k, n int) bool { return k <= n }, want: 8},
		"k < n":               {isValid: func(k, n int) bool { return k < n }, want: 8},
		"k <= 2n":             {isValid: func(k, n int) bool { return k <= 2*n }, want: input.MaxNumber},
		"or a constant":       {isValid: func(k, n int) bool { return k <= n || k == 77_777 }, want: input.MaxNumber},
		"or large":            {isValid: func(k, n int) bool { return k <= n || k > 1e12 }, want: input.MaxNumber},
		"few, and far spread": {isValid: func(k, n int) bool { return k == 1+n/8*123_456 }, want: input.MaxNumber},
	} {
		about := fake.About(fake.Number(1), input.Column{Kind: input.Integer, Values: input.Range{Lo: 1, Hi: 8}})
		about.CanSkip, about.Constants = true, []source.Constant{{Value: 77_777}}
		s, err := fake.Brute(about, func(in input.Input, call *fake.Call) int {
			if !c.isValid(in[0][0], in[1][0]) {
				call.Skip()
			}
			return 0
		})
		if err != nil {
			t.Fatal(err)
		}
		if got := s.About().Columns[0].Values.Hi; got != c.want {
			t.Errorf("%s: k goes up to %d, want %d", name, got, c.want)
		}
	}
}
