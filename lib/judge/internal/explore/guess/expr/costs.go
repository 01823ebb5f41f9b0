package expr

// costs says about how many bits it takes to choose each operator and each view. A cost is low for those that
// editorials use most, and high for those that fit by chance.
// Beside most stands a game of lib/judge/score that uses it.
// After a change here, run that command.
var costs = map[string]int{
	"letter":                        2, // cf1155b
	"truth":                         1,
	"word":                          1, // agc020a
	"column":                        2, // cf1036a
	"place":                         2, // cf1776c
	"count(a)":                      1, // cf1672a
	"leading_run(a)":                2, // cf1382b
	"filter":                        3, // cf1498f
	"a[x]":                          3, // cf984a
	"range(x)":                      1, // leetcode-2171
	"x and y":                       3, // arc145b
	"x or y":                        3, // cf1396b
	"just one of these holds: x; y": 5, // cf1104b
	"if":                            5, // agc020a
	"recursion":                     5, // arc091f
	"[x]":                           1, // leetcode-1422
	"x is odd":                      1, // cf1919a
	"x = y":                         1, // founding-nim
	"x < y":                         1, // arc145b
	"x > y":                         1, // cf1747c
	"x is a power of 2":             5, // luogu-p5387
	"x + 1":                         2, // cf1036a
	"x - 1":                         2, // cf1036a
	"x + y":                         2, // cf1036a
	"x - y":                         2, // cf1036a
	"x * y":                         4, // cf854b
	"x / y":                         3, // cf1036a
	"x % y":                         3, // abc297g
	"x ^ y":                         4, // hdu-3032
	"x & y":                         5, // odd-paths
	"x | y":                         5, // luogu-p2148
	"min(x, y)":                     3, // cf854b
	"max(x, y)":                     3, // cf570b
	"gcd(x, y)":                     5, // hdu-5512
	"|x - y|":                       3, // arc072d
	"sign(x)":                       4, // bzoj-3722
	"bit_count(x)":                  6, // clearing-bits
	"lowest_bit(x)":                 6, // no-more-than-before
	"trailing_zeros(x)":             5, // luogu-p2148
	"bit_length(x)":                 6, // halving-heaps
	"floor_phi_times(x)":            7, // wythoff
	"isqrt(x)":                      8, // cf1451d
	"triangular_root(x)":            8, // cf768e
	"prime_factors(x)":              6, // cf150a
	"divisor_count(x)":              9, // naming-divisors
	"place_of_least_prime(x)":       9, // cf2004e
	"least_zeckendorf_term(x)":      7, // luogu-p6791
	"len(a)":                        0, // cf346a
	"sum(a)":                        0, // cf1396b
	"xor(a)":                        0, // founding-nim
	"min(a)":                        0, // cf854b
	"max(a)":                        0, // cf1270a
	"gcd(a)":                        3, // hdu-5512
	"mex(a)":                        3, // cf1970c2
	"first(a)":                      1, // cf1747c
	"last(a)":                       1, // cf1673a
	"alternating_sum(a)":            2, // abc088b
	"last_but_one(a)":               2, // luogu-p1199
	"middle(a)":                     4, // cf984a
	"place_of_min(a)":               3, // cf1695b
	"place_of_max(a)":               3, // leetcode-2091
	"or(a)":                         3, // arc208a
	"inversions(a)":                 6, // swap-neighbours
	"xor_rank(a)":                   5, // bzoj-1299
	"sorted(a)":                     2, // luogu-p1199
	"descending(a)":                 2, // cf984a
	"reversed(a)":                   3, // cf859c
	"prefix_sums(a)":                5, // cf731e
	"gaps(a)":                       3, // cf1600e
	"gaps_from_0(a)":                3, // cf1965a
	"even_places(a)":                3, // founding-staircase
	"odd_places(a)":                 3, // cf1419a
	"every_other_from_the_end(a)":   3, // poi-pebbles
	"all_but_last(a)":               4,
	"all_but_first(a)":              4, // cf794e-last-one
	"centre(a)":                     4, // cf1147c
	"unpaired(a)":                   2, // cf914b
	"distinct(a)":                   3, // erasing-values
	"multiplicities(a)":             4, // cf1373b
	"count_per_bit(a)":              5, // moore-nim
	"highest_bit(x)":                6, // luogu-p5387
	"prime_exponents(x)":            6, // yukicoder-2
	"a[:x]":                         2,
	"a[x:]":                         2,
	"windows(a, x)":                 4, // cf1920b
	"sums_before(a)":                4, // leetcode-1423
	"sums_from(a)":                  4, // leetcode-1423
	"every_other_before(a)":         5, // cf1372d
	"every_other_from(a)":           5, // cf1372d
	"max_up_to(a)":                  4, // leetcode-42
	"min_up_to(a)":                  4,
	"max_from(a)":                   4, // leetcode-42
	"min_from(a)":                   4, // leetcode-768
	"counts_up_to(a)":               5,
	"common(a, b)":                  3,
	"without(a, b)":                 3, // cf755b
	"sorted_by(a, b)":               3, // leetcode-1665

	"rows":          4, // luogu-p1199
	"columns":       4, // cf1365a
	"diagonals":     6,
	"antidiagonals": 6,
	"cells":         3, // sliding-rooks
	"cell_rows":     4, // sliding-rooks
	"cell_columns":  4, // sliding-rooks
	"width":         3,

	"mismatches":         4, // cf1527b2
	"irreducible_length": 5, // cf1104b
	"runs":               4, // cf1398b
	"places":             4, // turning-turtles
	"pieces":             5, // cf2030c
	"runs_between":       6, // arc151c
	"digits":             3, // cf1419a
	"letter_values":      5, // cf1673a
	"letter_places":      3, // agc022e
	"count":              2, // leetcode-2038
	"len":                3, // cf1363c
	"diameter":           3, // agc033c
	"matching":           4, // agc014d
	"depths":             3, // cf1498f
	"degrees":            3, // luogu-p8347
	"leaf_counts":        4, // luogu-p7864
	"sizes":              4, // agc014d
	"eccentricities":     5, // cf1404b
	"distances":          3, // cf1404b
}
