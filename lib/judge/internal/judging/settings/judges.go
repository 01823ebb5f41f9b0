package settings

import (
	"cmp"
	"fmt"
	"net/url"
	"regexp"
	"strings"
)

// A Judge is what is known of an online judge. A zero field is unknown.
type Judge struct {
	Name        string
	Go          int      // 22 for Go 1.22
	SourceLimit int      // bytes
	Packages    []string // the beginnings of the import paths that it offers beyond the standard library
	Environment []string // the variables that it sets
}

// LeastSourceLimit is the size of a solution that every known judge takes.
const LeastSourceLimit = 50_000

// judges are the known judges, by their main host.
var judges = map[string]Judge{
	"atcoder.jp": {Name: "AtCoder", Go: 25, SourceLimit: 512 << 10, Environment: []string{"ATCODER=1"}, Packages: []string{
		"github.com/emirpasic/gods", "gonum.org/v1/gonum", "github.com/liyue201/gostl", "golang.org/x/exp", "github.com/monkukui/ac-library-go",
	}},
	"luogu.com.cn":    {Name: "Luogu", Go: 24, SourceLimit: LeastSourceLimit, Environment: []string{"ONLINE_JUDGE=luogu"}},
	"hydro.ac":        {Name: "Hydro", SourceLimit: 128 << 10},
	"codeforces.com":  {Name: "Codeforces", Go: 22, SourceLimit: 64 << 10},
	"judge.yosupo.jp": {Name: "Library Checker", Go: 18, SourceLimit: 1 << 20},
}

// mirrors turn a host and path into the judge's own. Each applies to the result of those before it.
var mirrors = []struct {
	pattern *regexp.Regexp
	place   string
}{
	{regexp.MustCompile(`^([^/]*\.)?(codeforces\.(com|ml|net|org|ru)|codeforc\.es)(/|$)`), "codeforces.com/"},
	{regexp.MustCompile(`^([^/]*\.)?luogu\.(com\.cn|com|org)(/|$)`), "luogu.com.cn/"},
	{regexp.MustCompile(`^([^/]*\.)?(atcoder\.jp|hydro\.ac|judge\.yosupo\.jp)(/|$)`), "$2/"},
	{regexp.MustCompile(`^([^/]*\.)?vjudge\.[^/]+(/|$)`), "vjudge.net/"}, // it has many hosts, such as vjudge.net.cn
	{regexp.MustCompile(`(?i)^vjudge\.net/problem/(?:CodeForces|Gym)-(\d+)([a-z]\d*)?.*`), "codeforces.com/contest/$1/problem/$2"},
	{regexp.MustCompile(`(?i)^vjudge\.net/problem/AtCoder-([^/]+).*`), "atcoder.jp/contests/-/tasks/$1"},
	{regexp.MustCompile(`(?i)^vjudge\.net/problem/(?:洛谷|Luogu)-([^/]+).*`), "luogu.com.cn/problem/$1"},
	{regexp.MustCompile(`(?i)^vjudge\.net/problem/Yosupo-([^/]+).*`), "judge.yosupo.jp/problem/$1"},
	{regexp.MustCompile(`^hydro\.ac/d/bzoj/p/P?(\d+)`), "hydro.ac/p/bzoj-P$1"},
}

// Place returns the host and path of an address, those of the judge itself if the address is a mirror's.
func Place(address string) string {
	u, err := url.Parse(address)
	if err != nil {
		return ""
	}
	place := strings.TrimSuffix(strings.ToLower(u.Hostname()), ".") + u.Path
	for _, mirror := range mirrors {
		place = mirror.pattern.ReplaceAllString(place, mirror.place)
	}
	return strings.TrimRight(place, "/")
}

// Judge returns the judge that the URL names.
func (s Settings) Judge() Judge {
	host, _, _ := strings.Cut(Place(s.URL), "/")
	return judges[host]
}

// GoVersion returns the version of Go to build for: the one set, else that of the judge in the URL, else 0.
func (s Settings) GoVersion() int {
	return cmp.Or(s.Go, s.Judge().Go)
}

// SizeWarning returns what to say of a finished file of that many bytes, or "" if the judge will take it.
func (s Settings) SizeWarning(filename string, size int) string {
	judge, whose := s.Judge(), "that some judges take"
	if judge.Name != "" {
		whose = "that " + judge.Name + " takes"
	}
	limit := cmp.Or(judge.SourceLimit, LeastSourceLimit)
	if size <= limit {
		return ""
	}
	return fmt.Sprintf("warning: %s has %d bytes, over the source limit of %d %s; sync --print --strip gives a shorter text", filename, size, limit, whose)
}

// leastMemory is what a Go program may well take for little data: 2 MiB to start, and 4 MiB of heap before the first collection.
const leastMemory = 8 << 20

// MemoryWarning returns what to say of a memory limit that hardly a Go program keeps, or "".
func (s Settings) MemoryWarning() string {
	if s.Memory == 0 || s.Memory >= leastMemory {
		return ""
	}
	return fmt.Sprintf("warning: a memory limit of %s is very little for Go, which takes about 2MiB to start; check //judge:memory against the statement", FormatSize(s.Memory))
}
