//go:build ignore

// The rules, for judge.sh explore.
package main

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"os"
	"reflect"
	"runtime"
	"time"
	"unsafe"
)

type heaps struct{ x, y int }

func main() {
	ExploreGame(func(p heaps, options *Options[heaps]) {
		for i := 1; 2*i <= p.x; i++ {
			options.Add(heaps{p.x - 2*i, p.y + i})
		}
		for i := 1; 2*i <= p.y; i++ {
			options.Add(heaps{p.x + i, p.y - 2*i})
		}
	})
}

// ==== Grundy snippets, format 1: begin ====
// Copied by sync. To keep an edit, move that declaration above this block.

//lint:file-ignore U1000 Not all of a snippet may be in use.

const _ int = 1 << 62 // the snippets need a 64-bit int

// ExploreGame is ExploreHeap for other positions: an array or a struct of up to six
// integers or bools, a List, a Multiset or a Set, or a struct of integers and one
// such list. Numbers start from 1, or from 0 where the moves lead to 0.
// It asks who wins; or for the Grundy values if a move splits the game, and for
// the score if moves earn points.
func ExploreGame[S any](rule Rule[S], settings ...ExploreSetting) {
	exploreServe(rule, settings)
}

// An ExploreSetting changes what ExploreHeap or ExploreGame asks.
type ExploreSetting string

// exploreServe describes the game. Then, if explore has asked for that, it
// reads positions on stdin and writes their moves, all as varints.
func exploreServe[S any](rule Rule[S], settings []ExploreSetting) {
	in, out := bufio.NewReader(os.Stdin), bufio.NewWriter(os.Stdout)
	os.Stdout = os.Stderr
	var position S
	columns := exploreColumns(&position)
	fmt.Fprintln(out, "\nThese are rules for judge.sh explore, protocol 1.")
	for _, column := range columns {
		fmt.Fprintf(out, "column %q %s\n", column.name, column.kind)
	}
	for _, setting := range settings {
		fmt.Fprintln(out, setting)
	}
	fmt.Fprintln(out, "end")
	if out.Flush(); os.Getenv("GRUNDY_EXPLORE") == "" {
		return
	}
	go exploreLimitMemory()
	next := func() int {
		x, err := binary.ReadVarint(in)
		if err != nil {
			os.Exit(0)
		}
		return int(x)
	}
	var options Options[S]
	var reply []byte
	for {
		for _, column := range columns {
			column.read(next)
		}
		options.keep(0)
		began := time.Now()
		failure := exploreTry(func() { rule(position, &options) })
		reply = exploreAppend(reply[:0], int(time.Since(began)), len(failure))
		reply = append(reply, failure...)
		for i := range options.ends {
			points := 0
			if i < len(options.points) {
				points = options.points[i]
			}
			reply = exploreAppend(reply, points, len(options.move(i)))
			for _, position = range options.move(i) {
				for _, column := range columns {
					reply = column.write(reply)
				}
			}
		}
		out.Write(exploreAppend(nil, len(reply)))
		if out.Write(reply); in.Buffered() == 0 {
			out.Flush()
		}
	}
}

// exploreTry returns the message with which f panics, or "".
func exploreTry(f func()) (failure string) {
	defer func() {
		if cause := recover(); cause != nil {
			failure = fmt.Sprint("panic: ", cause)
		}
	}()
	f()
	return ""
}

// exploreLimitMemory ends a rule that lists moves without end.
func exploreLimitMemory() {
	var stats runtime.MemStats
	for stats.HeapAlloc < 1<<30 {
		time.Sleep(50 * time.Millisecond)
		runtime.ReadMemStats(&stats)
	}
	os.Exit(3)
}

// An exploreColumn is one integer or list of a position.
type exploreColumn struct {
	name, kind string
	read       func(next func() int)
	write      func(to []byte) []byte
}

// exploreList is what List, Multiset and Set have in common.
type exploreList interface {
	exploreTerms() (kind string, terms *listTerms)
}

// exploreColumns returns the columns that read and write *position.
func exploreColumns[S any](position *S) []exploreColumn {
	return exploreSplit(reflect.ValueOf(position).Elem(), "")
}

func exploreSplit(v reflect.Value, name string) (columns []exploreColumn) {
	v = reflect.NewAt(v.Type(), unsafe.Pointer(v.UnsafeAddr())).Elem() // so that a lower-case field can be set
	integer := func(kind string, set func(int), get func() int) []exploreColumn {
		return []exploreColumn{{name, kind, func(next func() int) { set(next()) }, func(to []byte) []byte { return exploreAppend(to, get()) }}}
	}
	// A struct that embeds a list has its method too, and is told apart by its fields.
	list, isList := v.Addr().Interface().(exploreList)
	switch {
	case isList && v.Type().Field(0).Type == reflect.TypeOf(listTerms{}):
		kind, terms := list.exploreTerms()
		read := func(next func() int) {
			values := make([]int, next())
			for i := range values {
				values[i] = next()
			}
			*terms = listPack(values)
		}
		write := func(to []byte) []byte { return exploreAppend(exploreAppend(to, terms.Len()), terms.Values()...) }
		return []exploreColumn{{name, kind, read, write}}
	case v.CanInt():
		return integer(v.Kind().String(), func(x int) { v.SetInt(int64(x)) }, func() int { return int(v.Int()) })
	case v.CanUint():
		return integer(v.Kind().String(), func(x int) { v.SetUint(uint64(x)) }, func() int { return int(v.Uint()) })
	case v.Kind() == reflect.Bool:
		return integer("bool", func(x int) { v.SetBool(x != 0) }, func() int {
			if v.Bool() {
				return 1
			}
			return 0
		})
	case v.Kind() == reflect.Array:
		for i := 0; i < v.Len(); i++ {
			element := ""
			if name != "" {
				element = fmt.Sprint(name, i)
			}
			columns = append(columns, exploreSplit(v.Index(i), element)...)
		}
	case v.Kind() == reflect.Struct:
		for i := 0; i < v.NumField(); i++ {
			columns = append(columns, exploreSplit(v.Field(i), v.Type().Field(i).Name)...)
		}
	default:
		panic(fmt.Sprintf("ExploreGame: a position cannot hold a %v; use integers, and a List, a Multiset or a Set", v.Type()))
	}
	return columns
}

func exploreAppend(to []byte, values ...int) []byte {
	var varint [binary.MaxVarintLen64]byte
	for _, x := range values {
		to = append(to, varint[:binary.PutVarint(varint[:], int64(x))]...)
	}
	return to
}

// listTerms holds the terms of a List, a Multiset or a Set, in eight bytes each.
type listTerms struct{ packed string }

func listPack(values []int) listTerms {
	packed := make([]byte, 8*len(values))
	for i, value := range values {
		binary.LittleEndian.PutUint64(packed[8*i:], uint64(value))
	}
	return listTerms{string(packed)}
}

// Len returns the number of terms.
func (l listTerms) Len() int { return len(l.packed) / 8 }

// At returns term i, counting from 0, in O(1) time.
func (l listTerms) At(i int) int {
	l.mustHave(i)
	return int(binary.LittleEndian.Uint64([]byte(l.packed[8*i : 8*i+8])))
}

// Values returns the terms in a new slice.
func (l listTerms) Values() []int {
	values := make([]int, l.Len())
	for i := range values {
		values[i] = l.At(i)
	}
	return values
}

// String returns the terms in the form "[1 2 2]".
func (l listTerms) String() string { return fmt.Sprint(l.Values()) }

func (l listTerms) mustHave(i int) {
	if i < 0 || i >= l.Len() {
		panic(fmt.Sprintf("the position %v has no term %d (they count from 0)", l, i))
	}
}

// A Rule describes a game: it adds to options every move from a position.
// It must list the same moves whenever it is asked. "Take a stone, or split the
// heap in two" is
//
//	func(heap int, options *Options[int]) {
//		if heap > 0 {
//			options.Add(heap - 1)
//		}
//		for left := 1; left < heap; left++ {
//			options.Add(left, heap-left)
//		}
//	}
type Rule[S any] func(from S, options *Options[S])

// Options collects the moves that a Rule lists.
type Options[S any] struct {
	parts  []S   // what the moves leave, one move after another
	ends   []int // where in parts each move ends
	points []int // what each move earns, as far as the last call of AddScored
}

// Add lists a move that leaves the parts to, side by side: usually one position,
// several if the move splits the game, none if it leaves nothing to play.
func (o *Options[S]) Add(to ...S) {
	for i := 0; i < len(to); i++ { // For so few, this beats a bulk copy.
		o.parts = append(o.parts, to[i])
	}
	o.ends = append(o.ends, len(o.parts))
}

// start returns where in parts move i begins.
func (o *Options[S]) start(i int) int {
	if i == 0 {
		return 0
	}
	return o.ends[i-1]
}

// move returns what move i leaves.
func (o *Options[S]) move(i int) []S {
	return o.parts[o.start(i):o.ends[i]]
}

// keep forgets all but the first n moves.
func (o *Options[S]) keep(n int) {
	o.parts, o.ends = o.parts[:o.start(n)], o.ends[:n]
	if len(o.points) > n {
		o.points = o.points[:n]
	}
}

// sums: YFnIN ktiao T1bd0 qE0-X _scwx MwIBy 00j1D 6WcgH G9_WL xkqrS _RQCX B1iCp pWW9B azS9i cN8cE
// sums: MlI7z sfvG_ AkE_z NUa0a 7fiPG C1oUK K4dWW mUiSp vGUR- THp3d soXT- QjcIH Sms4v zzzOP qZIE0
// sums: Lj17_ MAjzK EtF_c lx8Ek LFRg6 qSAK3 p1iWH UFr5v DStQS cmf_P V1J7a cZRGS V2Ryz d6aVZ oMI6d
// sums: SiwRd
// ==== Grundy snippets: end ====
