package fastio_test

import (
	"fmt"
	"os"
	"strings"

	"grundy/lib/fastio"
)

func ExampleReader() {
	in := fastio.NewReader(strings.NewReader("3\n5 7 9\nAlice 0.5\nthe rest\n")) // or os.Stdin
	n := in.IntIn(1, 100)
	fmt.Println(in.Ints(n), in.Word(), in.Float(), in.Line(), in.More())
	// Output: [5 7 9] Alice 0.5 the rest false
}

func ExampleReader_Stream() {
	in, total := fastio.NewReader(strings.NewReader("1 2 3 4")), 0
	in.Stream(4, 0, 1e9, func(batch []int) {
		for _, x := range batch {
			total += x
		}
	})
	fmt.Println(total)
	// Output: 10
}

func ExampleWriter() {
	out := fastio.NewWriter(os.Stdout)
	defer out.Flush()
	out.Line("First")
	out.Ints(3, -1, 4)
	out.Text("p = ")
	out.Float(2.0/3, 4)
	// Output:
	// First
	// 3 -1 4
	// p = 0.6667
}
