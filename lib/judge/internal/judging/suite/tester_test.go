package suite

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestSizesClimbToTheTop(t *testing.T) {
	for _, test := range []struct {
		planned, top int
		want         []int
	}{
		{6, 3, []int{1, 1, 2, 2, 3, 3, 1}},
		{5, 5, []int{1, 2, 3, 4, 5, 1}},
		{7, 2000, []int{1, 3, 12, 44, 158, 563, 2000, 1}},
		{6, 8, []int{1, 2, 3, 4, 5, 8, 1}},
		{1, 100, []int{1, 1}},
		{4, 1, []int{1, 1, 1, 1, 1}},
	} {
		var got []int
		for i := range test.want {
			got = append(got, sizeOfCase(i, test.planned, test.top))
		}
		if diff := cmp.Diff(test.want, got); diff != "" {
			t.Errorf("%d cases up to size %d: %s", test.planned, test.top, diff)
		}
	}
}
