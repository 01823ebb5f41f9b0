package snippet

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"grundy/lib/judge/internal/judging/build"
)

// ownPart returns what precedes the block.
func ownPart(text string) string {
	own, _, _ := strings.Cut(text, "\n"+beginMarker)
	return own
}

func TestImportsAreMended(t *testing.T) {
	l := toyLibrary(t)
	for _, c := range []struct{ name, before, after, code string }{
		{"none yet", "", "import \"sort\"\n\n", "Mex"},
		{"none needed", "", "", "Banner"},
		{"the contestant's too", "", "import (\n\t\"container/list\"\n\t\"math/big\"\n\t\"os\"\n)\n\n", "[]any{Banner, os.Stdin, big.NewInt, list.New}"},
		{"one becomes a group", "import \"os\" // for Args\n\n", "import (\n\t\"os\" // for Args\n\t\"sort\"\n)\n\n", "[]any{Mex, os.Args}"},
		{"already there", "import \"sort\"\n\n", "import \"sort\"\n\n", "Mex"},
		{"one for another", "import \"os\"\n\n", "import \"sort\"\n\n", "Mex"},
		{"the last one goes", "import \"grundy/lib/toy\"\n\n", "", "Banner"},
		{"a group goes", "import (\n\t\"os\"\n\n\t\"grundy/lib/toy\"\n)\n\n", "", "Banner"},
		{"a library group goes", "import (\n\t\"strings\"\n\n\t\"grundy/lib/toy\"\n)\n\n", "import (\n\t\"sort\"\n\t\"strings\"\n)\n\n", "[]any{Mex, strings.Cut}"},
		{"comments stay", "import (\n\t// why\n\t\"os\" // not\n)\n\n", "import (\n\t// why\n\t// not\n\t\"sort\"\n)\n\n", "Mex"},
		{"separate declarations", "import \"io\"\nimport \"os\"\n\n", "import \"os\"\n\n", "[]any{Banner, os.Args}"},
		{"blank, dot and foreign imports stay", "import (\n\t_ \"embed\"\n\t\"example.com/x\"\n\t. \"fmt\"\n)\n\n", "import (\n\t_ \"embed\"\n\t\"example.com/x\"\n\t. \"fmt\"\n)\n\n", "Banner"},
		{"math/rand", "", "import \"math/rand\"\n\n", "[]any{Banner, rand.Intn}"},
		{"math/rand/v2", "", "import \"math/rand/v2\"\n\n", "[]any{Banner, rand.IntN, rand.Perm}"},
		{"another rand is respected", "import \"crypto/rand\"\n\n", "import \"crypto/rand\"\n\n", "[]any{Banner, rand.Int}"},
		{"an undeclared variable is no package", "", "", "[]any{Banner, list.next}"},
	} {
		t.Run(c.name, func(t *testing.T) {
			got := ownPart(string(mustSync(t, l, program(c.before+"var _ = "+c.code)).Source))
			if diff := cmp.Diff(program(c.after+"var _ = "+c.code), got); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func TestImportsOnCrowdedLines(t *testing.T) {
	l := toyLibrary(t)
	for _, src := range []string{
		`package main; var _ = Mex`,
		`package main; import "os"; var _ = Banner`,
		`package main; import "os" /* c */ ; import "io"; var _, _ = Mex, io.EOF`,
		`package main; import ("os"; "io"; "grundy/lib/toy"); var _, _ = toy.Mex, io.EOF`,
		"package main // c\nimport()\nvar _ = Mex // no final newline",
		"\ufeffpackage main\nvar _ = toy.\n\tMex",
	} {
		synced(t, l, src)
	}
}

func TestCommonPackagesAreStandard(t *testing.T) {
	for _, path := range commonPackages {
		if !build.IsStandard(path) {
			t.Errorf("%s is not known as standard", path)
		}
		if exports, err := exportsOf(path); err != nil || len(exports) == 0 {
			t.Errorf("%s exports %d names: %v", path, len(exports), err)
		}
	}
	for path, names := range map[string][]string{"fmt": fmtExports, "math/rand/v2": onlyInRandV2} {
		exports, err := readExports(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range names {
			if !slices.Contains(exports, name) {
				t.Errorf("%s has no %s", path, name)
			}
		}
	}
}
