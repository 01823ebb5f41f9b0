package samples

import (
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var (
	// otherKind matches what keeps tests company: programs, settings, descriptions, pictures and backups.
	otherKind = regexp.MustCompile(`\.(go|c|cc|cpp|cxx|h|hpp|py|java|kt|rs|pas|js|sh|bat|exe|o|jar|class|` +
		`ya?ml|json|xml|toml|ini|conf|cfg|md|tex|pdf|html|desc|hint|log|png|jpe?g|svg|gif|bak|orig|swp)$|~$|^(readme|licen[cs]e)`)
	// toolName matches the programs and build files that have no extension to tell them by.
	toolName = regexp.MustCompile(`^(checker|check|chk|spj|interactor|validator|gen|std|sol|main|a\.out|makefile)$`)
	// dialogueKind matches extensions that speak of a test, but by which no files are paired.
	dialogueKind = regexp.MustCompile(`\.(question|query|request|reply|response|result|stdin|stdout)$`)
)

// looksLikeTest reports whether a file that is in no case may have been meant for one.
// In a folder of tests, any file of no known kind may. Beside the solution, where anything may lie, it takes signs.
func (h half) looksLikeTest(inFolder bool) bool {
	name := strings.ToLower(path.Base(h.path))
	isData := h.role != "" || roleWord.MatchString(name) || plainText.MatchString(name)
	switch {
	case otherKind.MatchString(name):
		return false
	case h.isAway(inFolder):
		return !toolName.MatchString(name)
	}
	return isData && h.hasDigit() || dialogueKind.MatchString(name)
}

// unsearched returns the folders beside the solution that hold a pair of files, but that Find passes over for their names.
func (p Place) unsearched() []string {
	entries, _ := os.ReadDir(p.Home)
	var folders []string
	for _, entry := range entries {
		name, folder := entry.Name(), filepath.Join(p.Home, entry.Name())
		isSearched := dataFolder.MatchString(name) || strings.EqualFold(name, p.Stem)
		if entry.IsDir() && name[0] != '.' && !isSearched && holdsAPair(folder) && !p.isExcluded(p.Home, name) {
			folders = append(folders, folder)
		}
	}
	return folders
}

func holdsAPair(folder string) bool {
	const enough = 1000 // of the names in a folder, which may be a large one that has nothing to do with the solution
	f, err := os.Open(folder)
	if err != nil {
		return false
	}
	defer f.Close()
	names, _ := f.Readdirnames(enough)
	cases, _ := pairUp(names, true)
	return slices.ContainsFunc(cases, func(c Case) bool { return c.Input != "" && c.Answer != "" })
}
