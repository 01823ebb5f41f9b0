package suggest

import "testing"

func TestHint(t *testing.T) {
	names := []string{"stress", "sync", "NimSum", "NimWins", "BlackboardSum", "bzoj-2066-gra", "luogu-p2252-wythoff", "luogu-p2197-nim", "classic-nim-moves"}
	for typed, want := range map[string]string{
		"snyc":       "; did you mean sync?",
		"nimsum":     "; did you mean NimSum?",
		"wytoff":     "; did you mean luogu-p2252-wythoff?",
		"bzoj-2067":  "; did you mean bzoj-2066-gra?",
		"nym":        "; did you mean luogu-p2197-nim or classic-nim-moves?",
		"hackenbush": "",
		"dsu":        "",
		"black":      "; did you mean BlackboardSum?",
		"":           "",
	} {
		if got := Hint(typed, names); got != want {
			t.Errorf("Hint(%q) = %q, want %q", typed, got, want)
		}
	}
}
