package trial

import (
	"fmt"
	"strings"

	"grundy/lib/judge/internal/explore/input"
)

// frame is a program around term. Its stdin has the inputs: for each column the number of terms, and the terms.
// For each it adds a quoted line on what term did to the file that its argument names, so a hint is free to print.
const frame = `package main; %s

func main() {
	in := bufio.NewReader(os.Stdin)
	out, _ := os.Create(os.Args[1])
	for {
		columns := make([][]int, %d)
		for i := range columns {
			length := 0
			if _, err := fmt.Fscan(in, &length); err != nil {
				return
			}
			columns[i] = make([]int, length)
			for j := range columns[i] {
				fmt.Fscan(in, &columns[i][j])
			}
		}
		fmt.Fprintf(out, "%%q\n", termOnTrial(columns))
	}
}

func termOnTrial(columns [][]int) (outcome string) {
	defer func() {
		if cause := recover(); cause != nil {
			outcome = fmt.Sprint("panics: ", cause)
		}
	}()
	%s
	outcome = fmt.Sprint(%q, termCalled(%s))
	%s
	return outcome
}
`

// gives begins the outcome of a call that returned and left its arguments alone. The answer follows.
const gives = "gives "

// programAround returns a program that has only a function, as it is printed, and a main that calls it.
func programAround(function string, columns input.Columns) []byte {
	var before, arguments, after []string
	for i, column := range columns {
		goType := column.Kind.Go.Type
		before = append(before,
			fmt.Sprintf("convert%d := func(terms []int) %s { %s }", i, goType, column.Kind.Go.FromTerms),
			fmt.Sprintf("argument%d := convert%[1]d(columns[%[1]d])", i))
		arguments = append(arguments, fmt.Sprint("argument", i))
		isChanged := fmt.Sprintf("!reflect.DeepEqual(argument%d, convert%[1]d(columns[%[1]d]))", i)
		after = append(after, fmt.Sprintf("if %s { return %q }", isChanged, "changes its argument "+column.Name))
	}
	return fmt.Appendf(nil, frame, function, len(columns),
		strings.Join(before, "\n"), gives, strings.Join(arguments, ", "), strings.Join(after, "\n"))
}
