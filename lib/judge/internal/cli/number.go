package cli

import (
	"fmt"
	"math/big"
	"regexp"
	"strings"
)

var numberForm = regexp.MustCompile(`^\+?([0-9]+)(?:([e^])([0-9]{1,2}))?([+-][0-9]+)?$`)

// ParseNumber reads a whole number from lo to hi, written as in a statement:
// 1000000, 1_000_000, 1e18, 2^40, 1e9+7 or 2^40-1.
func ParseNumber(text string, lo, hi int) (int, error) {
	if parts := numberForm.FindStringSubmatch(strings.ReplaceAll(text, "_", "")); parts != nil {
		value, _ := new(big.Int).SetString(parts[1], 10)
		exponent, _ := new(big.Int).SetString("0"+parts[3], 10)
		if parts[2] == "^" {
			value.Exp(value, exponent, nil)
		} else {
			value.Mul(value, new(big.Int).Exp(big.NewInt(10), exponent, nil))
		}
		if offset, ok := new(big.Int).SetString(parts[4], 10); ok {
			value.Add(value, offset)
		}
		if n := int(value.Int64()); value.IsInt64() && lo <= n && n <= hi {
			return n, nil
		}
	}
	return 0, fmt.Errorf("want a whole number from %d to %d; got %q", lo, hi, text)
}
