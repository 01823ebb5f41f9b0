package companion

import (
	"net/url"
	"path"
	"regexp"
	"strings"
	"unicode"

	"grundy/lib/judge/internal/judging/settings"
)

const maxSlugBytes = 60

// urlNames turn a host and path into a name. The first that matches is used.
var urlNames = []struct {
	pattern *regexp.Regexp
	name    string
}{
	{regexp.MustCompile(`^atcoder\.jp/contests/[^/]+/tasks/([^/]+)_([^/_]+)$`), "atcoder $1$2"},
	{regexp.MustCompile(`^atcoder\.jp/contests/[^/]+/tasks/([^/]+)$`), "atcoder $1"},
	{regexp.MustCompile(`^luogu\.com\.cn/problem(?:new/show)?/([^/]+)$`), "luogu $1"},
	{regexp.MustCompile(`^hydro\.ac/(?:p/bzoj-P?|d/bzoj/p/)([^/]+)$`), "bzoj $1"},
	{regexp.MustCompile(`^hydro\.ac(?:/d/([^/]+))?/p/([^/]+)$`), "hydro $1 $2"},
	{regexp.MustCompile(`^codeforces\.com/(?:contest|gym|problemset/problem|problemset/gymProblem)/(\d+)(?:/problem)?/([A-Za-z]{1,2}\d*|\d+)$`), "codeforces $1$2"},
	{regexp.MustCompile(`^judge\.yosupo\.jp/problem/([^/]+)$`), "yosupo $1"},
}

// nameFromURL returns the name of the problem whose own page is at an address, or "".
func nameFromURL(address string) string {
	place := settings.Place(address)
	for _, rule := range urlNames {
		if rule.pattern.MatchString(place) {
			return slug(rule.pattern.ReplaceAllString(place, rule.name))
		}
	}
	return ""
}

var (
	titleIndex   = regexp.MustCompile(`^([A-Z][A-Za-z]?\d*|\d+)(?:\.| -) `)
	contestPages = []struct {
		pattern *regexp.Regexp
		page    string // the problem's own, up to its index
		index   func(string) string
	}{
		{regexp.MustCompile(`^(codeforces\.com/(?:contest|gym)/\d+)(?:/problems|/attachments.*)?$`), "https://$1/problem/", strings.ToUpper},
		{regexp.MustCompile(`^(atcoder\.jp/contests/(a[brg]c\d+))(?:/tasks|/tasks_print)?$`), "https://$1/tasks/${2}_", strings.ToLower},
	}
)

// ownPage returns the address of a problem's own page, if the given one is a page of its
// whole contest and the title begins with the problem's index. Otherwise it returns address.
func ownPage(address, title string) string {
	place, index := settings.Place(address), titleIndex.FindStringSubmatch(title)
	for _, contest := range contestPages {
		if index != nil && contest.pattern.MatchString(place) {
			return contest.pattern.ReplaceAllString(place, contest.page) + contest.index(index[1])
		}
	}
	return address
}

// samePage reports whether two addresses lead to one problem's own page on a known judge.
func samePage(a, b string) bool {
	// The names of two problems may be alike, as are those of a1_b and a_1b.
	sameEnd := strings.EqualFold(path.Base(settings.Place(a)), path.Base(settings.Place(b)))
	return nameFromURL(a) != "" && nameFromURL(a) == nameFromURL(b) && sameEnd
}

// languageKeys are the parts of a query by which judges choose a page's language.
var languageKeys = []string{"locale", "lang", "language", "hl"}

// splitLanguage returns an address without its choice of language, and that choice.
func splitLanguage(address string) (page, language string) {
	u, err := url.Parse(address)
	if err != nil {
		return address, ""
	}
	query := u.Query()
	for _, key := range languageKeys {
		language += query.Get(key)
		query.Del(key)
	}
	u.RawQuery = query.Encode()
	return u.String(), language
}

// slug returns the words of text, in any script, in lower case and joined by dashes.
func slug(text string) string {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark)
	})
	name := strings.Join(words, "-")
	return strings.TrimRight(strings.ToValidUTF8(name[:min(len(name), maxSlugBytes)], ""), "-")
}
