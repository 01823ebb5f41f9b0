//go:build linux

package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"grundy/lib/judge/internal/tests/thorough"
)

// examples returns the text of each fenced block of a page of the manual.
func examples(t *testing.T, name string) (blocks []string) {
	page, err := os.ReadFile(filepath.Join(root, name))
	if err != nil {
		t.Fatal(err)
	}
	for _, match := range regexp.MustCompile("(?ms)^```\\w*\n(.*?)^```$").FindAllStringSubmatch(string(page), -1) {
		blocks = append(blocks, match[1])
	}
	return blocks
}

// shows checks that a call printed the lines of an example, apart from its command and its dots.
func (c *call) shows(example string) {
	for line := range strings.Lines(example) {
		if !strings.HasPrefix(line, "$") && line != "...\n" {
			c.says(regexp.QuoteMeta(strings.Replace(line, "problems/", "", 1)))
		}
	}
}

func TestTheWalkThroughsLeadToASubmission(t *testing.T) {
	for _, c := range []struct{ dir, name, won, lost string }{
		{dir: ".", name: "piles", won: "3\n3 5 1000000000\n", lost: "4\n11 12 13 10\n"},
		{dir: "lib/judge", name: "first", won: "3 2 5 4\n", lost: "3\n1 1000000000 1\n"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if c.dir != "." {
				thorough.Only(t)
			}
			blocks := examples(t, c.dir+"/README.md")
			blocks = blocks[slices.IndexFunc(blocks, func(block string) bool { return strings.HasPrefix(block, "func rule") }):]
			rule, report, lastLine := blocks[0], blocks[1], blocks[2]
			d := newDesk(t, nil)
			d.run(0, "new", "--explore", c.name)
			templateRule := regexp.MustCompile(`(?ms)^func rule.*?^}\n`)
			d.write(files{c.name + "/rule.go": templateRule.ReplaceAllLiteralString(d.read(c.name+"/rule.go"), rule)})
			d.run(0, "explore", c.name, "--write").shows(report)
			d.run(0, "sync", "--check", c.name)
			d.write(files{
				c.name + "/main.go":      strings.Replace(d.read(c.name+"/main.go"), "out.Ints(len(values))\n", lastLine, 1),
				c.name + "/samples/1.in": c.won, c.name + "/samples/1.out": "First\n",
				c.name + "/samples/2.in": c.lost, c.name + "/samples/2.out": "Second\n",
			})
			d.run(0, c.name).rows("AC 1.in", "AC 2.in")
			d.run(0, "explore", c.name, "--write").says("is already in")
		})
	}
}

func TestTheExamplesOfExplore(t *testing.T) {
	thorough.Only(t)
	d, blocks, tried := newDesk(t, nil), examples(t, "lib/judge/explore.md"), 0
	for i, block := range blocks {
		if strings.HasPrefix(block, "package main") {
			d.write(files{"rule.go": block})
			d.run(0, "explore", "rule.go").shows(blocks[i+1])
			tried++
		}
	}
	if tried == 0 {
		t.Error("the page has no whole program")
	}
}
