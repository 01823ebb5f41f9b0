// Needs: explore.go, explore_serve.go, list.go, list_sorted.go, rule.go

package game

import (
	"encoding/binary"
	"fmt"
	"reflect"
	"unsafe"
)

// An exploreColumn is one integer, string or list of an input.
type exploreColumn struct {
	name, kind string
	read       func(next func() int)
	write      func(to []byte) []byte
}

// exploreList is what List, Multiset and Set have in common.
type exploreList interface {
	exploreTerms() (kind string, terms *listTerms)
}

func (l *List) exploreTerms() (string, *listTerms)     { return "list", &l.listTerms }
func (m *Multiset) exploreTerms() (string, *listTerms) { return "multiset", &m.listTerms }
func (s *Set) exploreTerms() (string, *listTerms)      { return "set", &s.listTerms }

// split returns the columns that read and write v, which must be addressable.
func (s *exploreServer) split(v reflect.Value, name string) (columns []exploreColumn) {
	v = reflect.NewAt(v.Type(), unsafe.Pointer(v.UnsafeAddr())).Elem() // so that a lower-case field can be set
	integer := func(set func(int), get func() int) []exploreColumn {
		read := func(next func() int) { set(next()) }
		write := func(to []byte) []byte { return exploreAppend(to, get()) }
		return []exploreColumn{{name: name, kind: v.Kind().String(), read: read, write: write}}
	}
	// A struct that embeds a list has its method too, and is told apart by its fields.
	list, isList := v.Addr().Interface().(exploreList)
	switch {
	case isList && v.Type().Field(0).Type == reflect.TypeOf(listTerms{}):
		kind, terms := list.exploreTerms()
		set := func(values []int) { *terms = listPack(values) }
		return []exploreColumn{exploreTermsColumn(name, kind, set, func() []int { return terms.Values() })}
	case v.Kind() == reflect.String:
		set := func(letters []int) { v.SetString(string(exploreConvert[byte](letters))) }
		return []exploreColumn{exploreTermsColumn(name, "string", set, func() []int { return exploreConvert[int]([]byte(v.String())) })}
	case v.CanInt():
		return integer(func(x int) { v.SetInt(int64(x)) }, func() int { return int(v.Int()) })
	case v.CanUint():
		return integer(func(x int) { v.SetUint(uint64(x)) }, func() int { return int(v.Uint()) })
	case v.Kind() == reflect.Bool:
		return integer(func(x int) { v.SetBool(x != 0) }, func() int {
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
			columns = append(columns, s.split(v.Index(i), element)...)
		}
	case v.Kind() == reflect.Struct:
		for i := 0; i < v.NumField(); i++ {
			columns = append(columns, s.split(v.Field(i), v.Type().Field(i).Name)...)
		}
	default:
		s.fault = fmt.Sprintf("ExploreGame: a position cannot hold a %v; use integers, bools, strings, and a List, a Multiset or a Set", v.Type())
	}
	return columns
}

// exploreTermsColumn returns a column that is sent as its length and its terms.
func exploreTermsColumn(name, kind string, set func([]int), get func() []int) exploreColumn {
	read := func(next func() int) {
		terms := make([]int, next())
		for i := range terms {
			terms[i] = next()
		}
		set(terms)
	}
	write := func(to []byte) []byte {
		terms := get()
		return exploreAppend(exploreAppend(to, len(terms)), terms...)
	}
	return exploreColumn{name: name, kind: kind, read: read, write: write}
}

func exploreConvert[To, From int | byte](from []From) []To {
	to := make([]To, len(from))
	for i, x := range from {
		to[i] = To(x)
	}
	return to
}

func exploreAppend(to []byte, values ...int) []byte {
	var varint [binary.MaxVarintLen64]byte
	for _, x := range values {
		to = append(to, varint[:binary.PutVarint(varint[:], int64(x))]...)
	}
	return to
}
