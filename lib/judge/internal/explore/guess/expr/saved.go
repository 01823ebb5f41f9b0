package expr

import (
	"encoding/json"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/library"
	"slices"
	"strings"
)

// This file turns an expression into plain data and back, so that it can be kept between runs.

// Saved is an expression as plain data.
type Saved struct {
	Op               string          // its key in allOps, or one of the kinds below
	Name             string          `json:",omitempty"` // of a view, a table or a callee
	Value            int             `json:",omitempty"`
	IsList, IsLetter bool            `json:",omitempty"`
	Args             []*Saved        `json:",omitempty"`
	Rows             [][]int         `json:",omitempty"` // of a table or a set
	Callee           json.RawMessage `json:",omitempty"`
}

// The kinds of part that carry data.
const (
	savedView       = "view"
	savedPass       = "pass"
	savedRecurrence = "recurrence"
	savedTable      = "table"
	savedSet        = "set"
	savedCall       = "call"
)

// allOps has the operators that carry no data, by a key. Each named one adds itself.
var allOps = map[string]*Op{}

func init() {
	allOps["constant"], allOps["if"], allOps["at vertex"] = Constant, If, AtVertex
	allOps["power"], allOps["no power"] = PowerOfTwo, PowerOfTwo.opposite
	allOps[Modulo.Name] = Modulo // and not Remainder
}

// Save returns e as data. saveCallee gives that of a guess within it.
func (e *Expr) Save(saveCallee func(*Callee) json.RawMessage) *Saved {
	if e == nil {
		return nil
	}
	s, parts := e.Op.saved, e.Args
	switch {
	case e.Op == Viewed && e.View.parts != nil:
		s, parts = e.View.saved, e.View.parts
	case e.Op == Viewed:
		s = Saved{Op: savedView, Name: e.View.Name}
	case e.Op.callee != nil:
		s = Saved{Op: savedCall, Name: e.Op.callee.Name, Callee: saveCallee(e.Op.callee)}
	case s.Op == "":
		s = Saved{Value: e.Value, IsList: e.isList, IsLetter: e.isLetter}
		for key, op := range allOps {
			s.Op = library.If(op == e.Op, key, s.Op)
		}
	}
	for _, part := range parts {
		s.Args = append(s.Args, part.Save(saveCallee))
	}
	return &s
}

// Restore returns the expression that Save was given, or nil if some part is not known.
// callee restores a guess within it, or returns nil.
func (s *Saved) Restore(columns input.Columns, hints []*Expr, callee func(string, json.RawMessage) *Callee) *Expr {
	r := restorer{columns: columns, hints: hints, callee: callee, callees: map[string]*Callee{}}
	return r.restore(s)
}

type restorer struct {
	columns   input.Columns
	hints     []*Expr
	callee    func(name string, saved json.RawMessage) *Callee
	callees   map[string]*Callee // so that one which is called twice is printed once
	hasFailed bool
}

func (r *restorer) restore(s *Saved) *Expr {
	if s == nil {
		return nil
	}
	args := make([]*Expr, len(s.Args))
	for i, arg := range s.Args {
		args[i] = r.restore(arg)
	}
	switch op := allOps[s.Op]; {
	case r.hasFailed:
	case op != nil && len(args) == 0:
		return &Expr{Op: op, Value: s.Value, isList: s.IsList, isLetter: s.IsLetter}
	case op != nil:
		return New(op, args...)
	case s.Op == savedTable:
		return Table(s.Name, s.Rows, args...)
	case s.Op == savedSet:
		set := Among(s.Rows, args...)
		return library.If(s.Value == 1, set, Negate(set))
	case s.Op == savedPass:
		count := s.Rows[0][0]
		p := NewPass(r.columns[:s.Value], count, args[2*count:]...)
		p.Starts, p.Steps = args[:count], args[count:2*count]
		return p.Result()
	case s.Op == savedRecurrence:
		t := NewRecurrence(r.columns[:s.Value], args[0])
		t.Each, t.Keeps, t.Value, t.Leaf = args[1], args[2], args[3], args[4]
		return t.Values(s.Name, 0)
	case s.Op == savedCall:
		if r.callees[s.Name+string(s.Callee)] == nil {
			r.callees[s.Name+string(s.Callee)] = r.callee(s.Name, s.Callee)
		}
		if c := r.callees[s.Name+string(s.Callee)]; c != nil {
			return New(c.op, args...)
		}
	default:
		for _, view := range append(everyView(r.columns), r.hints...) {
			if view.View.Name == s.Name {
				return view
			}
		}
	}
	r.hasFailed = true
	return nil
}

// everyView returns all that a solver may take of some columns.
func everyView(columns input.Columns) (views []*Expr) {
	for i, c := range columns {
		views = append(views, ViewsOf(columns, i)...)
		if g := (GridViews{columns, i}); c.Kind.Row != nil {
			views = slices.Concat(views, g.Cells(),
				g.Summaries(Rows), g.Summaries(Columns), g.Summaries(Diagonals), g.Summaries(Antidiagonals))
		}
		if w := (WordViews{columns, i}); c.Kind == input.Word {
			views = append(views, w.LetterPlaces())
			for letter := range strings.SplitSeq(c.Letters, "") {
				others := strings.Replace(c.Letters, letter, "", 1)
				views = append(views, w.Count(letter), w.Runs(letter), w.Pieces(others))
				views = append(views, w.RunsByNeighbours(letter, others[:min(len(others), 2)])...)
			}
		}
	}
	return views
}
