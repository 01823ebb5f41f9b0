// Needs: list.go, list_sorted.go

package game

import (
	"encoding/binary"
	"fmt"
	"reflect"
	"unsafe"
)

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

func (l *List) exploreTerms() (string, *listTerms)     { return "list", &l.listTerms }
func (m *Multiset) exploreTerms() (string, *listTerms) { return "multiset", &m.listTerms }
func (s *Set) exploreTerms() (string, *listTerms)      { return "set", &s.listTerms }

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
