package expr

import (
	"os"
	"strings"
	"testing"
)

func TestTheManualExplainsEachWord(t *testing.T) {
	page, err := os.ReadFile("../../README.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, op := range Operators {
		if word, _, isCall := strings.Cut(op.text, "("); isCall && !strings.Contains(string(page), "`"+word+"`") {
			t.Errorf("explore's README.md does not explain `%s`", word)
		}
	}
}
