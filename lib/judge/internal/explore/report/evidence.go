package report

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"grundy/lib/judge/internal/cli/term"
	"grundy/lib/judge/internal/explore/check"
	"grundy/lib/judge/internal/explore/input"
)

// This file says what was done to check a guess, and what was not.

func showEvidence(w io.Writer, f *Finding, c *Candidate) {
	fmt.Fprintf(w, "It holds in all %d cases of the table.\n", f.Cases.Len())
	sentences(w, c.Support...)
	if ends := c.Limits().Ends(f.About.Columns); ends != "" {
		fmt.Fprintf(w, "Its function takes only %s. Beyond that, a step would overflow or be too slow.\n", ends)
	}
	if f.About.IsTable() {
		sentences(w, conditions(f)...)
		return
	}
	sentences(w, checked(f, c)...)
	const shown = 5
	for _, s := range c.Unrun[:min(len(c.Unrun), shown)] {
		if s.Limit == 0 {
			fmt.Fprintf(w, "%s:%d never ran: %.80s\n", f.About.Name, s.Line, term.Escape(s.Text))
		}
	}
	if len(c.Unrun) > shown {
		fmt.Fprintf(w, "Nor did %s.\n", term.Count(len(c.Unrun)-shown, "other statement"))
	}
}

// checked returns sentences on how far a guess was checked against a program.
func checked(f *Finding, c *Candidate) []string {
	against := "It was checked against " + f.About.Kind
	switch {
	case c.IsWhole:
		return []string{against + " at every valid input."}
	case c.HeldBack > 0:
		const text = "Larger inputs were too slow. So the %d largest cases were held back as the check: it was found without them."
		return append([]string{fmt.Sprintf(text, c.HeldBack)}, c.Stops...)
	case c.Checked == 0:
		return append([]string{"It could not be checked beyond the table."}, c.Stops...)
	}
	all := []string{
		fmt.Sprintf("%s on %d more inputs, %s. That is evidence, not a proof.", against, c.Checked,
			reach(f.About.Columns, c)),
	}
	if c.Unchecked > 0 {
		all = append(
			all,
			fmt.Sprintf("On %d other inputs it could not be checked, since the moves leave its ranges for too long.",
				c.Unchecked),
		)
	}
	return append(all, c.Stops...)
}

// reach gives the sizes that one input had at once, and any size that other inputs took much further.
func reach(columns input.Columns, c *Candidate) string {
	together, alone := c.Reach.Together(), c.Reach.Alone()
	var greater []check.Measure
	for i, m := range alone {
		if m.IsLength && 3*m.Size > 4*together[i].Size || !m.IsLength && m.Size/10 > together[i].Size {
			greater = append(greater, m)
		}
	}
	text := sizes(columns, together)
	if len(greater) > 0 {
		text += ", and on other inputs " + sizes(columns, greater)
	}
	return text
}

func sizes(columns input.Columns, measures []check.Measure) string {
	var words []string
	for _, m := range measures {
		c := columns[m.Column]
		switch {
		case m.IsLength && c.Group != 0 && slices.ContainsFunc(columns[:m.Column], func(other input.Column) bool { return other.Group == c.Group }):
		case m.IsLength:
			words = append(words, fmt.Sprintf("len(%s) up to %d", c.Name, m.Size))
		case c.Kind.HasLength:
			words = append(words, fmt.Sprintf("terms of %s up to %s", c.Name, roughly(m.Size)))
		default:
			words = append(words, fmt.Sprintf("%s up to %s", c.Name, roughly(m.Size)))
		}
	}
	return "with " + strings.Join(words, " and ")
}

// roughly writes a large number as the power of ten below it, or as the one above if it is within a tenth of that.
func roughly(n int) string {
	const leastRounded = 1_000_000
	if n < leastRounded {
		return fmt.Sprint(n)
	}
	power := 1
	for power <= (n+n/10)/10 {
		power *= 10
	}
	return input.Power(power)
}

// remarks returns the sentences that end the comment of a guess's function.
func remarks(f *Finding, c *Candidate) []string {
	if c.Proof != "" {
		return []string{"This is proved."}
	}
	all := append(conditions(f),
		fmt.Sprintf("This is a guess, which holds in all %d cases of the table.", f.Cases.Len()))
	if !f.About.IsTable() {
		all = append(all, checked(f, c)...)
	}
	if c != f.Best {
		all = append(all, "This guess is unconfirmed, and may be wrong.")
	}
	return all
}
