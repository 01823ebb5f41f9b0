package main

// A row sets one of our programs against a rival that does the same job, on the same input.
type row struct {
	name, against string
	ours, theirs  entry
	input         generator
}

// An entry is a program and its argument.
type entry struct {
	source string // a .go file under the checkout, or else the macro that selects a part of pace.cpp
	arg    string
}

func solution(problem string) entry { return entry{source: "problems/" + problem + "/main.go"} }
func kit(job string) entry          { return entry{"lib/judge/race/testdata/kit.go", job} }
func usual(job string) entry        { return entry{"lib/judge/race/testdata/usual.go", job} }
func cpp(macro string) entry        { return entry{source: macro} }

func rows() []row {
	const tuned, scanner, goMap = "tuned C++", "`bufio.Scanner`", "recursion on a Go map"
	sums := solution("yosupo-many-aplusb")
	return []row{
		{"Read 2*10^6 signed numbers with `Int`", scanner, kit("ints"), usual("ints"), signedInput},
		{"Read 2*10^6 short words with `Word`", scanner, kit("words"), usual("words"), wordsInput},
		{"Write 2*10^6 numbers with `Ints`", "`strconv.AppendInt`", kit("write"), usual("write"), noInput},
		{"`GrundySearch` of 2^20 masks", goMap, kit("values"), usual("values"), noInput},
		{"`GrundySearch` with `Index`", "C++ `unordered_map`", kit("indexed values"), cpp("KAYLES"), noInput},
		{"`ScoreSearch` of a 1500 by 1500 grid", goMap, kit("scores"), usual("scores"), noInput},
		{"`ScoreSearch` with `Index`", "a Go loop over a table", kit("indexed scores"), usual("table of scores"), noInput},
		{"Gra, 10^6 pieces", tuned, solution("bzoj-2066-gra"), cpp("GRA"), graInput},
		{"Stone Moving, 10^6 random arrows", tuned, solution("atcoder-stone-moving"), cpp("STONE"), stoneInput},
		{"A + B, 10^6 pairs of 18 digits", tuned, sums, cpp("APLUSB"), pairsInput(18, 18)},
		{"A + B, of 1 to 18 digits", tuned, sums, cpp("APLUSB"), pairsInput(1, 18)},
		{"A + B, of single digits", tuned, sums, cpp("APLUSB"), pairsInput(1, 1)},
		{"Xor convolution of 2^20 terms", "plain C++", solution("yosupo-xor-convolution"), cpp("XOR"), residuesInput(20, 2<<20)},
		{"Berlekamp-Massey on 10^4 terms", "plain C++", solution("yosupo-linear-recurrence"), cpp("RECURRENCE"), residuesInput(10000, 10000)},
	}
}
