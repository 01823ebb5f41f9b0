package snippet

import (
	"fmt"
	"math/rand"
	"strings"
	"testing"
)

// carriers hand on the value VALUE, of the type TYPE, in ways that may hide its type from the copier.
var carriers = []string{
	"(VALUE)",
	"same(VALUE)",
	"[]TYPE{VALUE}[0]",
	"map[int]TYPE{1: VALUE}[1]",
	"any(VALUE).(TYPE)",
	"struct{ Int TYPE }{VALUE}.Int",
	"func() TYPE { return VALUE }()",
	"func() TYPE { fmt := VALUE; return fmt }()",
	"func() TYPE { c := make(chan TYPE, 1); c <- VALUE; return <-c }()",
	"func() TYPE { type alias = TYPE; var x alias = VALUE; return x }()",
	"list.New().PushBack(VALUE).Value.(TYPE)",
	"slices.Clone([]TYPE{VALUE})[0]",
	"(*atomicOf(VALUE).Load())",
	"holder[TYPE]{VALUE}.get()",
}

const carrierHelpers = `
import "container/list"

var _ list.List

func same[T any](x T) T { return x }

func atomicOf[T any](x T) *atomic.Pointer[T] { p := new(atomic.Pointer[T]); p.Store(&x); return p }

type holder[T any] struct{ x T }

func (h holder[T]) get() T { return h.x }
`

// uses print what the method METHOD of VALUE gives, or whether it is there.
var uses = []string{
	"fmt.Println(VALUE.METHOD())",
	"f := VALUE.METHOD; fmt.Println(f())",
	"fmt.Println((TYPE).METHOD(VALUE))",
	"sort := VALUE; fmt.Println(sort.METHOD())",
	"binary := struct{ BigEndian TYPE }{VALUE}; fmt.Println(binary.BigEndian.METHOD())",
	"for _, x := range slices.Clone(append([]TYPE(nil), VALUE)) { fmt.Println(x.METHOD()) }",
	"var x interface{ METHOD() int } = VALUE; fmt.Println(x.METHOD())",
	"_, ok := any(VALUE).(interface{ METHOD() int }); fmt.Println(ok)",
	"switch x := any(VALUE).(type) { case TYPE: fmt.Println(x.METHOD()) }",
	"type i interface{ METHOD() int }; type j interface{ i }; _, ok := any(VALUE).(j); fmt.Println(ok)",
	"type alias = TYPE; fmt.Println(struct{ alias }{VALUE}.METHOD())",
	"_, ok := any(VALUE).(fmt.Stringer); fmt.Println(ok)",
	"fmt.Println(VALUE)",
}

func randomProgram(random *rand.Rand) string {
	pick := func(choices ...string) string { return choices[random.Intn(len(choices))] }
	var body strings.Builder
	for range 1 + random.Intn(2) {
		value, typ, _ := strings.Cut(pick("NewPen() *Pen", "(Pad{}) Pad", "NewPen().Pad() Pad"), " ")
		for range random.Intn(4) {
			value = strings.NewReplacer("VALUE", value, "TYPE", typ).Replace(pick(carriers...))
		}
		use := strings.NewReplacer("VALUE", "("+value+")", "TYPE", typ, "METHOD", pick("Line", "Int")).Replace(pick(uses...))
		fmt.Fprintf(&body, "{ %s }\n", use)
	}
	return program(carrierHelpers + "\nfunc main() {\n" + body.String() + "}")
}

// FuzzPruning checks, on a batch of programs for each seed, that a pruned one prints what the whole one does.
func FuzzPruning(f *testing.F) {
	shipped := libraryOf(f, map[string]string{"game/pen.go": "package game\n" + pens})
	own := libraryOf(f, map[string]string{"mine/pen.go": "package mine\n" + pens})
	f.Add(int64(1))
	f.Fuzz(func(t *testing.T, seed int64) {
		random := rand.New(rand.NewSource(seed))
		var sources []string
		for range 6 {
			src := randomProgram(random)
			sources = append(sources, string(mustSync(t, shipped, src).Source), string(mustSync(t, own, src).Source))
		}
		outputs := runAll(t, sources, "")
		for i := 0; i < len(outputs); i += 2 {
			if pruned, whole := outputs[i], outputs[i+1]; pruned != whole || whole == "" {
				t.Errorf("printed %q, and with whole types %q:\n%s", pruned, whole, sources[i])
			}
		}
	})
}
