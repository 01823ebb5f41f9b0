package explore

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"grundy/lib/judge/internal/cli"
	"grundy/lib/judge/internal/explore/check"
	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/report"
	"grundy/lib/judge/internal/explore/source"
	"grundy/lib/judge/internal/explore/trial"
	"grundy/lib/judge/internal/explore/write"
	judging "grundy/lib/judge/internal/judging/program"
	"grundy/lib/judge/internal/judging/workspace"
)

// questions are what the options ask of a source's formula.
type questions struct {
	*Explorer
	source  source.Source
	about   *source.About
	at      input.Input
	bounds  []int          // of the zeros
	checker *check.Checker // the one that confirmed the guess
}

// questions fails, before any search, if the options ask for what the source does not have.
func (e *Explorer) questions(s source.Source) (q questions, err error) {
	q = questions{Explorer: e, source: s, about: s.About()}
	if e.Write && e.solution == "" {
		return q, cli.Usagef("--write needs a problem or a file, with a main.go beside it; --go prints the function")
	}
	if e.Zeros != nil {
		q.bounds, err = q.zerosAsked()
	}
	if e.At != "" && err == nil {
		q.at, err = q.inputAsked()
	}
	return q, err
}

// inputAsked returns the input that --at gives.
func (q questions) inputAsked() (input.Input, error) {
	columns := q.about.Columns
	in, err := columns.Parse(q.At, func(text string) (int, error) {
		size, isNegative := strings.CutPrefix(text, "-")
		n, err := cli.ParseNumber(size, 0, input.MaxNumber)
		if isNegative {
			n = -n
		}
		return n, err
	})
	switch {
	case err != nil:
		return nil, cli.Usagef("--at: %w", err)
	case columns.IsOneNumber() && in[0][0] < columns[0].Values.Lo && len(q.about.Facts) == 0:
		return nil, cli.Usagef("there is no term %d: the table starts with term %d", in[0][0], columns[0].Values.Lo)
	case !q.source.Valid(in):
		return nil, fmt.Errorf("--at %s: %s", columns.Brief(in), report.WhyInvalid(q.about, in))
	}
	return in, nil
}

// stepsForAnswer is how often a formula may call itself for --at: a few seconds' worth.
const stepsForAnswer = 30_000_000

// answer answers the questions from the best guess, the input last.
func (q questions) answer(f *report.Finding) error {
	best := f.Best
	mod := q.Mod
	if q.about.Sense == input.Truth || q.about.Sense == input.Choice {
		mod = 0
	}
	if q.Go || q.Write {
		if err := q.withSession(func(s *judging.Session) error { return q.deliver(s, f, mod) }); err != nil {
			return cmp.Or(q.ctx.Err(), err)
		}
	}
	if q.bounds != nil {
		if err := q.countZeros(f); err != nil {
			return err
		}
	}
	if q.at == nil {
		return nil
	}
	if q.checker != nil {
		q.checker.Tally.Most = stepsForAnswer
	}
	answer, err := q.valueAt(best.Guess, mod)
	if err != nil {
		return err
	}
	var advice check.Advice
	if _, isGame := q.source.(source.Game); isGame {
		advice = q.checker.Advise(best.Guess, f.Cases, q.at)
	}
	_, err = q.source.Answer(q.at, source.CallWork) // the check has asked it, if it could
	report.Basis(stdout{q.Explorer}, f, q.at, advice, err == nil)
	report.Answer(stdout{q.Explorer}, q.about.Question, q.at, answer, mod)
	return q.ctx.Err()
}

func (q questions) valueAt(g guess.Guess, mod int) (answer int, err error) {
	if modular, ok := g.(guess.Modular); ok && mod != 0 {
		answer, err = modular.AtModulo(q.at, mod)
	} else {
		answer, err = g.At(q.at)
	}
	switch ends := g.Limits().Ends(q.about.Columns); {
	case err == nil:
		return answer, nil
	case errors.Is(err, guess.ErrOverflow):
		err = fmt.Errorf("%w; add --mod M to get it modulo M", err)
	case errors.Is(err, guess.ErrOutside) && ends != "":
		err = fmt.Errorf("the formula is exact only for %s", ends)
	}
	return 0, fmt.Errorf("--at %s: %w", q.about.Columns.Brief(q.at), err)
}

// answerWithoutFormula answers what the source itself can: the count of a sum's losing lists, and --at.
func (q questions) answerWithoutFormula(f *report.Finding) error {
	q.noteOldTerm()
	if q.countsLists() {
		if err := q.countLists(f); err != nil || q.at == nil && !q.Write {
			return err
		}
	}
	if q.at != nil {
		if answer, err := q.source.Answer(q.about.Columns.Normal(q.at), source.Second); err == nil {
			report.Searched(stdout{q.Explorer}, q.about)
			report.Answer(stdout{q.Explorer}, q.about.Question, q.at, answer, q.Mod)
		}
	}
	return ErrNoPattern
}

// withSession runs a job that builds programs.
func (e *Explorer) withSession(job func(*judging.Session) error) error {
	w, err := workspace.Open()
	if err != nil {
		return err
	}
	session, err := judging.Open(e.ctx, w, e.env.Notef)
	if err != nil {
		return err
	}
	defer session.Close()
	return job(session)
}

// deliver builds and runs the function term. If it passes, it is written or printed.
func (q questions) deliver(session *judging.Session, f *report.Finding, mod int) error {
	function := guess.Renamed(guess.Term(q.about.Question, f.Best.Guess, mod, f.Remarks...), q.Name)
	cases := trial.Cases(q.about.Question, f.Best.Guess, f.Cases, mod)
	if err := trial.Run(q.ctx, session, function, q.Name, cases); err != nil {
		q.noteOldTerm()
		return report.FailedTrial(q.about, err)
	}
	if q.Write {
		if err := q.write(session, function); err != nil {
			return err
		}
	}
	if q.Go {
		report.Function(stdout{q.Explorer}, function)
	}
	return nil
}

// write puts a function into the solution.
func (q questions) write(session *judging.Session, function string) error {
	library, err := judging.Library(session.Workspace())
	if err != nil {
		return err
	}
	isChanged, err := write.Term(library, q.solution, q.Name, function, func(text []byte) error {
		_, err := session.BuildText(q.ctx, q.solution, text)
		return err
	})
	if err == nil {
		report.Written(stdout{q.Explorer}, q.solution, q.Name, q.about.Question, isChanged)
	}
	return err
}

// noteOldTerm warns of a term that --write was to replace, when there is no new one.
func (q questions) noteOldTerm() {
	if q.Write && write.HasTerm(q.solution, q.Name) {
		report.OldTerm(stdout{q.Explorer}, q.solution, q.Name)
	}
}
