package pattern

import (
	"fmt"
	"go/format"
	"strconv"
	"strings"
)

// Go returns a Go 1.18 function `term(n int) int`, which needs no import, for a
// pattern whose table began at from. Its result is modulo mod unless that is 0.
// It panics rather than overflow. The remark goes into its comment.
func Go(p Pattern, from, mod int, remark string) string {
	body := source{mod: mod, last: MaxIndex}
	p.write(&body)

	var s source
	s.line("// term returns a(n)%s, for n from %d to %d.", modulo(mod), from, body.last)
	s.line("// It is %s.\n// %s", p.Name(), remark)
	s.line("func term(n int) int {")
	s.line("if n < %d || n > %d {\npanic(\"term: n is out of range\")\n}", from, body.last)
	s.line("%s}", body.text.String())
	tidy, err := format.Source([]byte(s.text.String()))
	if err != nil {
		panic(fmt.Sprintf("pattern.Go: %v in\n%s", err, s.text.String()))
	}
	return string(tidy)
}

func modulo(mod int) string {
	if mod == 0 {
		return ""
	}
	return fmt.Sprintf(" modulo %d", mod)
}

// A source is the body of a function being written.
type source struct {
	text strings.Builder
	mod  int // 0 for exact terms
	last int // the greatest n that the function takes
}

func (s *source) line(format string, args ...any) {
	fmt.Fprintf(&s.text, format+"\n", args...)
}

// reduce returns a constant as the function needs it.
func (s *source) reduce(x int) int {
	if s.mod == 0 {
		return x
	}
	return (x%s.mod + s.mod) % s.mod
}

// list declares a slice of reduced constants.
func (s *source) list(name string, values []int) {
	const perLine = 24
	s.text.WriteString(name + " := []int{")
	for i, value := range values {
		if len(values) > perLine && i%perLine == 0 {
			s.text.WriteByte('\n')
		}
		s.text.WriteString(strconv.Itoa(s.reduce(value)) + ",")
	}
	if len(values) > perLine {
		s.text.WriteByte('\n')
	}
	s.line("}")
}

// mulAdd declares the function mulAdd(sum, a, b), which reduces its result or
// else checks it for overflow.
func (s *source) mulAdd() {
	s.line("mulAdd := func(sum, a, b int) int {")
	switch {
	case s.mod == 0:
		s.line(`result := sum + a*b
			if off := float64(sum) + float64(a)*float64(b) - float64(result); off > 1e18 || off < -1e18 {
				panic("term: the term outgrows 64 bits")
			}
			return result`)
	case s.mod <= 1<<31:
		s.line("const mod = %d\nreturn (sum + a%%mod*(b%%mod)) %% mod", s.mod)
	default:
		s.line(`const mod = %d // so large that a*b could overflow
			for a %%= mod; b > 0; a, b = 2*a%%mod, b/2 {
				sum = (sum + b%%2*a) %% mod
			}
			return sum`, s.mod)
	}
	s.line("}")
}
