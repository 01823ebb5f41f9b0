package main

import "time"

// An entry is a program on an input.
type entry struct {
	source string // a .go file under the checkout, or else the macro that selects a C++ pace-setter
	arg    string
	input  string // a key of inputs
	piped  bool
}

// A row sets one entry against another.
type row struct {
	name, against string
	ours, theirs  entry
	target        target
	same          bool // their outputs must agree
}

func solution(problem, input string) entry {
	return entry{source: "problems/" + problem + "/main.go", input: input}
}

func rival(name, arg, input string) entry {
	return entry{source: "lib/judge/race/testdata/" + name + ".go", arg: arg, input: input}
}

func rows() []row {
	const gra, stone, sums = "bzoj-2066-gra", "atcoder-stone-moving", "yosupo-many-aplusb"
	var headline, others []row
	for _, r := range []struct {
		problem, macro string
		target         target
		inputs         []string
	}{
		{gra, "GRA", target{ratio: 1.15, mebibytes: 4}, []string{"Gra, sparse", "Gra, dense"}},
		{stone, "STONE", target{ratio: 1, mebibytes: 20}, []string{"Stone Moving, random", "Stone Moving, chain", "Stone Moving, complete"}},
		{sums, "APLUSB", target{ratio: 1.3, mebibytes: 4}, []string{"A + B, long", "A + B, mixed"}},
		{"yosupo-xor-convolution", "XOR", target{ratio: 1}, []string{"Xor convolution"}},
		{"yosupo-linear-recurrence", "RECURRENCE", target{ratio: 1}, []string{"Berlekamp-Massey"}},
	} {
		for _, input := range r.inputs {
			headline = append(headline, row{input, "C++", solution(r.problem, input), entry{source: r.macro, input: input}, r.target, true})
		}
		if input := r.inputs[0]; len(r.inputs) > 1 {
			ours, piped := solution(r.problem, input), solution(r.problem, input)
			piped.piped = true
			others = append(others,
				row{input, "`bufio.Scanner`", ours, rival("usual", r.macro+",scanner", input), target{}, true},
				row{input, "`fmt.Fscan`", ours, rival("usual", r.macro+",fscan", input), target{}, true},
				row{input, "only reading", ours, rival("read", "", input), target{}, false},
				row{input + ", piped", "ours from a file", piped, ours, target{}, true})
		}
	}
	headline = append(headline,
		row{"Nim product", "C++ on A + B, long", solution("yosupo-nim-product", "Nim product"), entry{source: "APLUSB", input: "A + B, long"}, target{ratio: 3}, false},
		row{"Start-up, three numbers", "an empty Go program", rival("three", "", "three numbers"), rival("empty", "", "three numbers"), target{extra: 500 * time.Microsecond}, false})
	for _, octal := range []struct {
		code string
		most float64
	}{{".16", 20}, {".56", 20}, {".376", 300}} {
		headline = append(headline, row{"Period of " + octal.code, "C++ on Stone Moving, random",
			rival("period", octal.code, "three numbers"), entry{source: "STONE", input: "Stone Moving, random"}, target{ratio: octal.most}, false})
	}
	return append(append(headline, others...),
		row{"Gra, sparse, 10^7", "ours on 10^6", solution(gra, "Gra, 10^7"), solution(gra, "Gra, sparse"), target{mebibytes: 8}, false},
		row{"Stone Moving, random, 10^7", "ours on 10^6", solution(stone, "Stone Moving, 10^7"), solution(stone, "Stone Moving, random"), target{}, false},
		row{"A + B, long, 10^7", "ours on 10^6", solution(sums, "A + B, 10^7"), solution(sums, "A + B, long"), target{}, false})
}
