package grade

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"grundy/lib/judge/internal/judging/compare"
)

func TestExcerpts(t *testing.T) {
	difference := func(got, want string) []string {
		return differenceLines(compare.Outputs([]byte(got), []byte(want), compare.Rules{}))
	}
	for i, test := range [][2][]string{
		{headLines("", 2), nil},
		{headLines("a\r\n\r\nc\r\n", 2), {"a", "", "c"}},
		{headLines("a\nb\nc\nd\n", 2), {"a", "b", "... 2 more lines"}},
		{headLines(strings.Repeat("石", 100), 2), {strings.Repeat("石", 53) + "..."}},
		{tailLines("a\nb\n", 2), {"a", "b"}},
		{tailLines("a\nb\n\tc\x00\xff", 2), {"...", "b", `    c\x00\xff`}},
		{difference("x\n先手 1", "x\n先攻 1"), {"after     x", "expected  先攻 1", "got       先手 1", "            ^"}},
		{difference("1\t2", "1 2"), {"expected  1 2", `got       1\t2`, "           ^"}},
	} {
		if diff := cmp.Diff(test[1], test[0]); diff != "" {
			t.Errorf("case %d (-want +got):\n%s", i, diff)
		}
	}
}

func FuzzExcerptsAreShortAndSafe(f *testing.F) {
	f.Add("a\x1b[2J\nb", "a\n\u009b")
	f.Add(strings.Repeat("石", 40)+"\xe7", strings.Repeat("石", 41))
	f.Fuzz(func(t *testing.T, got, want string) {
		lines := append(headLines(got, 3), tailLines(got, 3)...)
		if d := compare.Outputs([]byte(got), []byte(want), compare.Rules{Tolerance: 1e-6}); d != nil {
			lines = append(lines, differenceLines(d)...)
		}
		if len(lines) > 12 {
			t.Fatalf("%d lines", len(lines))
		}
		for _, line := range lines {
			if len(line) > 5*lineWidth || !utf8.ValidString(line) || strings.ContainsFunc(line, unicode.IsControl) {
				t.Fatalf("%q is not fit to show", line)
			}
		}
	})
}
