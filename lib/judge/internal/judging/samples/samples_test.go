package samples

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// placeWith returns a directory of files, each holding its own name, for the first of the solutions named in stems.
func placeWith(t *testing.T, stems, names string) Place {
	dir := t.TempDir()
	for _, name := range strings.Fields(names) {
		os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o777)
		if err := os.WriteFile(filepath.Join(dir, name), []byte(name), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	solutions := strings.Fields(stems)
	return Place{Home: dir, Dirs: []string{dir, filepath.Join(dir, "test")}, Stem: solutions[0], OtherStems: solutions[1:]}
}

func pair(c Case) string {
	_, input := filepath.Split(c.Input)
	_, answer := filepath.Split(c.Answer)
	return input + ">" + answer
}

func TestFind(t *testing.T) {
	for _, test := range []struct{ stems, files, want string }{
		{"main", "10.in 10.out 2.in 2.ans 1.in 1.out", "1.in>1.out 2.in>2.ans 10.in>10.out"},
		{"main", "in10.txt ans10.txt in2.txt ans2.txt out2.txt", "in2.txt>ans2.txt in10.txt>ans10.txt"},
		{"main", "a.in10 a.ans10 a.in9 a.ans9", "a.in9>a.ans9 a.in10>a.ans10"},
		{"main", "input.txt output.txt sample_input_1.txt sample_output_1.txt", "input.txt>output.txt sample_input_1.txt>sample_output_1.txt"},
		{"main", "1.IN 1.OUT 2.in.txt 2.out.txt 3.in 3.out.txt", "1.IN>1.OUT 2.in.txt>2.out.txt 3.in>3.out.txt"},
		{"main", "01.in 1.in 1.out 2.out", "01.in> 1.in>1.out >2.out"},
		{"main", "main.go main main.txt a.out out test plugin1.txt ._1.in 1.in~ 1.in.swp", ""},
		{"main", "g.dummy.in.1 g.dummy.out.1 g.in.1a g.out.1a g.in.1b g.out.1b g.in.2_1", "g.dummy.in.1>g.dummy.out.1 g.in.1a>g.out.1a g.in.1b>g.out.1b g.in.2_1>"},
		{"main", "game.in1 game.ou1 2.txt 2.out input3.in output3.out PARITY.I1 PARITY.O1", "2.txt>2.out PARITY.I1>PARITY.O1 game.in1>game.ou1 input3.in>output3.out"},
		{"main", "input1.txt output1.out output1.ans g_input_2.in g_output_2.txt in3.txt 3.ans", "g_input_2.in>g_output_2.txt in3.txt>3.ans input1.txt>output1.ans"},
		{"main", "001.dat 001.ans I.2 O.2 g3.inp g3.out t4.in t4.ok t5.in t5.sol", "001.dat>001.ans I.2>O.2 g3.inp>g3.out t4.in>t4.ok t5.in>t5.sol"},
		{"main", "x_in_1.in x_in_1.out x_out_1.in x_out_1.out", "x_in_1.in>x_in_1.out x_out_1.in>x_out_1.out"},
		{"main", "1.in 1.out 1.txt 2.ans 2.out a.txt a.out 3.o 4.sol job.o17", "1.in>1.out >2.ans"},
		{"a b", "a1.in a1.out b1.in b1.out B.in2 big.in 1.in", "1.in> a1.in>a1.out big.in>"},
		{"b a", "a-1.in in1.txt ans1.txt", "in1.txt>ans1.txt"},
		{"c c2", "c1.in c2.in1 c2-1.in c21.in", "c1.in> c21.in>"},
		{"c2 c", "c1.in c2.in1 c2-1.in c21.in", "c2-1.in> c2.in1>"},
	} {
		cases, err := placeWith(t, test.stems, test.files).Find()
		var got []string
		for _, c := range cases {
			got = append(got, pair(c))
		}
		if diff := cmp.Diff(test.want, strings.Join(got, " ")); diff != "" || err != nil {
			t.Errorf("%s among %s: %v (-want +got):\n%s", test.stems, test.files, err, diff)
		}
	}
}

func TestPackages(t *testing.T) {
	for _, test := range []struct{ stems, files, want string }{
		{"main", "tests/01 tests/01.a tests/10 tests/10.a tests/02 tests/README files/tests/01", "01>01.a 02> 10>10.a"},
		{"main", "in/a_00.in out/a_00.out in/b.in out/b.out gen/example_00.in", "a_00.in>a_00.out b.in>b.out"},
		{"main", "in/01.txt out/01.txt in/hand out/hand", "01.txt>01.txt hand>hand"},
		{"main", "testdata/a1.in testdata/a1.ans testdata/config.yaml", "a1.in>a1.ans"},
		{"main", "data/sample/1.in data/sample/1.ans data/secret/g/1.in data/secret/g/1.ans data/secret/g/1.desc data/invalid_input/1.in", "sample/1.in>1.ans secret/g/1.in>1.ans"},
		{"main", "subtask2/1.in subtask2/1.ans subtask10/1.in", "subtask2/1.in>1.ans subtask10/1.in>"},
		{"main", "test_set_1/ts1_input.txt test_set_1/ts1_output.txt", "ts1_input.txt>ts1_output.txt"},
		{"main", "test/input/input00.txt test/output/output00.txt", "input00.txt>output00.txt"},
		{"main", "in/max_ans_1.txt out/max_ans_1.txt data/big.txt data/big.out", "data/big.txt>big.out in/max_ans_1.txt>max_ans_1.txt"},
		{"main", "pretests/1 pretests/1.a cases/2.in cases/2.out in/i1 out/i1", "cases/2.in>2.out in/i1>i1 pretests/1>1.a"},
		{"main", "1.in 1.out 1 a a.out old/1.in contest/1.in .git/test/1.in", "1.in>1.out"},
		{"a b", "a/1.in a/1.out b/2.in test/b/3.in test/a/4.in test/c/5.in", "a/1.in>1.out test/a/4.in>"},
	} {
		cases, err := placeWith(t, test.stems, test.files).Find()
		var got []string
		for _, c := range cases {
			_, answer := filepath.Split(c.Answer)
			got = append(got, c.Name+">"+answer)
		}
		if diff := cmp.Diff(test.want, strings.Join(got, " ")); diff != "" || err != nil {
			t.Errorf("%s among %s: %v (-want +got):\n%s", test.stems, test.files, err, diff)
		}
	}
}

func TestWhatIsLeftOutIsTold(t *testing.T) {
	for _, test := range []struct{ stems, files, want string }{
		{"main", "1.in 1.out 1.ans 2.txt 3.in.gz game.ou4 game.in.5.x", "2.txt 3.in.gz game.in.5.x game.ou4"},
		{"main", "1.in 1.out main.go main 1 a.out cpu.out notes.txt p1001.cpp in1.py 1.in~ 1.in.bak v2.zip", ""},
		{"main", "data/1.q data/1.r data/big.txt data/hand.ans data/more.zip", "data/1.q data/1.r data/big.txt data/hand.ans data/more.zip"},
		{"main", "data/1.in data/1.ans data/1.desc data/1.png data/README.txt data/config.yaml data/gen2.py data/checker", ""},
		{"main", "tests/1.in tests/1.out tests/big.question tests/big.reply", "tests/big.question tests/big.reply"},
		{"main", "data/big data/big.x big.question go.mod", "big.question data/big data/big.x"},
		{"main", "1.in 1.out game/2.in game/2.out gen/example_00.in __MACOSX/1.in __MACOSX/1.out", "game"},
		{"a b", "a1.in a1.out a2.txt b2.txt other/1.in other/1.out", "a2.txt"},
		{"a b", "b/1.in b/1.out other/1.in other/1.out", "other"},
	} {
		place := placeWith(t, test.stems, test.files)
		survey, err := place.Survey()
		got := strings.Join(append(survey.Unpaired, survey.Unsearched...), " ")
		got = filepath.ToSlash(strings.ReplaceAll(got, place.Home+string(filepath.Separator), ""))
		if got != test.want || err != nil {
			t.Errorf("%s among %s: got %q, %v; want %q", test.stems, test.files, got, err, test.want)
		}
	}
}

func TestChoose(t *testing.T) {
	cases := []Case{{Name: "a/1.in"}, {Name: "b/1.in"}, {Name: "b/in02.txt"}, {Name: "b/11.in"}, {Name: "g.in.4a"}, {Name: "g.in.4b"}}
	for name, want := range map[string]string{"a/1.in": "a/1.in", "b/1": "b/1.in", "11": "b/11.in", "2": "b/in02.txt", "4b": "g.in.4b", "1": "", "3": "", "4": ""} {
		if got, err := Choose(cases, name); got.Name != want || (err == nil) != (want != "") {
			t.Errorf("%s: got %q, %v", name, got.Name, err)
		}
	}
}

func TestAdd(t *testing.T) {
	for _, test := range []struct{ stems, files, want string }{
		{"main", "", "1.in>1.out"},
		{"main", "1.in 1.out 9.in 10.out", "11.in>11.out"},
		{"main", "in1.txt ans1.txt", "in2.txt>ans2.txt"},
		{"main", "in/1.in out/1.out", "2.in>2.out"},
		{"main", "test/01 test/01.a", "2>2.a"},
		{"main", "game.in.1a game.out.1a", "game.in.2a>game.out.2a"},
		{"main", "input3.in output3.out", "input4.in>output4.out"},
		{"main", "in1.txt", "2.in>2.out"},
		{"a b", "a.in1 a.ans1 b.in7", "a.in2>a.ans2"},
		{"a b", "1.in 1.out", "a-2.in>a-2.out"},
		{"p1 p2", "p1.in p1.out", "p1-2.in>p1-2.out"},
	} {
		place := placeWith(t, test.stems, test.files)
		for _, wantNew := range []bool{true, false} {
			c, isNew, err := place.Add([]byte("question"), []byte("answer"))
			if pair(c) != test.want || isNew != wantNew || err != nil || !holds(c.Input, []byte("question")) || !holds(c.Answer, []byte("answer")) {
				t.Errorf("%s among %s: got %s, %v, %v; want %s, %v", test.stems, test.files, pair(c), isNew, err, test.want, wantNew)
			}
		}
		for _, name := range strings.Fields(test.files) {
			if !holds(filepath.Join(place.Home, name), []byte(name)) {
				t.Errorf("%s was overwritten", name)
			}
		}
	}
}

func TestRead(t *testing.T) {
	path := filepath.Join(t.TempDir(), "1.in")
	for data, want := range map[string]string{
		"":                         "",
		"7\r\n":                    "7\r\n",
		"\xef\xbb\xbf7":            "7",
		"\xff\xfe7\x00\x48\x51":    "7先",
		"\xfe\xff\x007\x51\x48":    "7先",
		"7\x00\n\x00":              "7\n",
		"\xff\xfe7\x00\n":          "1.in looks like damaged UTF-16; save it as UTF-8",
		"\x00\x00\xfe\xff\x00\x00": "1.in is UTF-32; save it as UTF-8",
	} {
		if err := os.WriteFile(path, []byte(data), 0o666); err != nil {
			t.Fatal(err)
		}
		got, err := Read(path)
		if err != nil {
			got = []byte(err.Error())
		}
		if string(got) != want || IsPlain([]byte(data)) != (data == want) {
			t.Errorf("%q: got %q, want %q; IsPlain says %v", data, got, want, IsPlain([]byte(data)))
		}
	}
}
