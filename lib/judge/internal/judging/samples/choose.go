package samples

import (
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"grundy/lib/judge/internal/cli/suggest"
)

// Choose returns the case that a user means by name: its name in reports, the path of either
// of its files, or the end of its name, with or without the extension.
func Choose(cases []Case, name string) (Case, error) {
	file, _ := filepath.Abs(name)
	name = filepath.ToSlash(name)
	endsWith := func(text string) bool { return strings.HasSuffix("/"+text, "/"+name) }
	for _, matches := range []func(Case) bool{
		func(c Case) bool { return c.Name == name },
		func(c Case) bool { return c.Input == file || c.Answer == file },
		func(c Case) bool { return strings.TrimSuffix(c.Name, path.Ext(c.Name)) == name },
		func(c Case) bool { return endsWith(c.Name) || endsWith(strings.TrimSuffix(c.Name, path.Ext(c.Name))) },
		func(c Case) bool {
			m := lastNumber.FindStringSubmatch(path.Base(c.Name))
			return m != nil && compareNaturally(m[2], name) == 0
		},
		func(c Case) bool { return byName(c.Name).key.number == name }, // the 1a of game.in.1a
	} {
		switch found := slices.DeleteFunc(slices.Clone(cases), func(c Case) bool { return !matches(c) }); {
		case len(found) == 1:
			return found[0], nil
		case len(found) > 1:
			return Case{}, fmt.Errorf("%q could be the sample %q or %q", name, found[0].Name, found[1].Name)
		}
	}
	var names []string
	for _, c := range cases {
		names = append(names, c.Name)
	}
	return Case{}, fmt.Errorf("there is no sample %q%s", name, suggest.Hint(name, names))
}
