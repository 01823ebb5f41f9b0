package cli

import (
	"flag"
	"strings"

	"grundy/lib/judge/internal/cli/suggest"
)

// parse sets the flags found anywhere before a "--", and returns the other arguments.
func parse(flags *flag.FlagSet, args []string) ([]string, error) {
	var operands []string
	for i := 0; i < len(args); i++ {
		if args[i] == "--" {
			return append(operands, args[i+1:]...), nil
		}
		if !isFlag(args[i]) {
			operands = append(operands, args[i])
			continue
		}
		name, value, hasValue := strings.Cut(strings.TrimLeft(args[i], "-"), "=")
		f := flags.Lookup(name)
		switch {
		case f == nil && (name == "help" || name == "h"):
			return nil, flag.ErrHelp
		case f == nil:
			names := []string{"--help"}
			flags.VisitAll(func(f *flag.Flag) { names = append(names, dashed(f.Name)) })
			return nil, Usagef("there is no flag %s%s", dashed(name), suggest.Hint("--"+name, names))
		case hasValue:
		case isSwitch(f):
			value = "true"
		case i+1 == len(args):
			return nil, Usagef("%s needs a value", dashed(name))
		default:
			i++
			value = args[i]
		}
		if err := flags.Set(name, value); err != nil {
			if err.Error() == "parse error" { // all that package flag has to say
				return nil, Usagef("%s cannot be %q", dashed(name), value)
			}
			return nil, Usagef("%s: %v", dashed(name), err)
		}
	}
	return operands, nil
}

// firstOperand returns the index of the first argument that is neither a flag nor a flag's value.
func firstOperand(flags *flag.FlagSet, args []string) int {
	i := 0
	for i < len(args) && isFlag(args[i]) && args[i] != "--" {
		if f := flags.Lookup(strings.TrimLeft(args[i], "-")); f != nil && !isSwitch(f) {
			i++
		}
		i++
	}
	return i
}

// isFlag reports whether arg is a flag. A lone dash and a negative number are not.
func isFlag(arg string) bool {
	return len(arg) > 1 && arg[0] == '-' && (arg[1] < '0' || arg[1] > '9')
}

func isSwitch(f *flag.Flag) bool {
	value, ok := f.Value.(interface{ IsBoolFlag() bool })
	return ok && value.IsBoolFlag()
}

func dashed(name string) string {
	if len(name) == 1 {
		return "-" + name
	}
	return "--" + name
}
