// Package companion receives problems from the Competitive Companion browser extension.
package companion

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strings"
	"unicode"

	"grundy/lib/judge/internal/judging/scaffold"
	"grundy/lib/judge/internal/judging/settings"
)

const (
	maxTests     = 200
	maxSlugBytes = 60
)

// A Task is one problem as the extension sent it.
type Task struct {
	Problem    scaffold.Problem
	NamedByURL bool   // so a problem of the same name is the same problem
	Batch      string // shared by the problems of a contest
	BatchSize  int
}

type message struct {
	Name, Group, URL string
	TimeLimit        float64 // ms
	MemoryLimit      float64 // MB
	Interactive      bool
	Tests            []scaffold.Sample
	Batch            struct {
		ID   string
		Size int
	}
}

// Decode reads the extension's JSON. A limit or address that makes no sense is left out.
func Decode(body []byte) (Task, error) {
	var m message
	if err := json.Unmarshal(body, &m); err != nil {
		return Task{}, fmt.Errorf("this is not a problem in the extension's JSON: %w", err)
	}
	if m.Name == "" && m.URL == "" {
		return Task{}, errors.New("the problem has neither a name nor a url")
	}
	if len(m.Tests) > maxTests {
		return Task{}, fmt.Errorf("the problem has more than %d tests", maxTests)
	}
	p := scaffold.Problem{Title: m.Name, Samples: m.Tests}
	if m.Group != "" {
		p.Title += " (" + m.Group + ")"
	}
	p.Settings.Interactive = m.Interactive
	if address, err := settings.ParseURL(m.URL); err == nil {
		p.Settings.URL = address
	}
	if limit, err := settings.ParseTime(fmt.Sprintf("%fms", m.TimeLimit)); err == nil {
		p.Settings.Time = limit
	}
	if limit, err := settings.ParseSize(fmt.Sprintf("%fMB", m.MemoryLimit)); err == nil {
		p.Settings.Memory = limit
	}
	task := Task{Problem: p, Batch: m.Batch.ID, BatchSize: m.Batch.Size}
	name := nameFromURL(p.Settings.URL)
	if task.NamedByURL = name != ""; !task.NamedByURL {
		name = slug(m.Name)
	}
	if scaffold.CheckName(name) != nil {
		name = slug("problem " + name)
	}
	task.Problem.Name = name
	return task, nil
}

// urlNames turn a host and path into a name. The first that matches is used.
var urlNames = []struct {
	pattern *regexp.Regexp
	name    string
}{
	{regexp.MustCompile(`^atcoder\.jp/contests/[^/]+/tasks/([^/]+)_([^/_]+)$`), "atcoder $1$2"},
	{regexp.MustCompile(`^atcoder\.jp/contests/[^/]+/tasks/([^/]+)$`), "atcoder $1"},
	{regexp.MustCompile(`^luogu\.(?:com\.cn|com|org)/problem(?:new/show)?/([^/]+)$`), "luogu $1"},
	{regexp.MustCompile(`^hydro\.ac/d/bzoj/p/([^/]+)$`), "bzoj $1"},
	{regexp.MustCompile(`^hydro\.ac(?:/d/([^/]+))?/p/([^/]+)$`), "hydro $1 $2"},
	{regexp.MustCompile(`^codeforces\.com/(?:contest|gym|problemset/problem)/(\d+)(?:/problem)?/([^/]+)$`), "codeforces $1$2"},
	{regexp.MustCompile(`^judge\.yosupo\.jp/problem/([^/]+)$`), "yosupo $1"},
}

func nameFromURL(address string) string {
	u, err := url.Parse(address)
	if err != nil {
		return ""
	}
	place := strings.TrimPrefix(strings.ToLower(u.Hostname()), "www.") + strings.TrimRight(u.Path, "/")
	for _, rule := range urlNames {
		if rule.pattern.MatchString(place) {
			return slug(rule.pattern.ReplaceAllString(place, rule.name))
		}
	}
	return ""
}

// slug returns the words of text, in any script, in lower case and joined by dashes.
func slug(text string) string {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark)
	})
	name := strings.Join(words, "-")
	return strings.TrimRight(strings.ToValidUTF8(name[:min(len(name), maxSlugBytes)], ""), "-")
}
