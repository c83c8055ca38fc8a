package dice_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"fray/dice"
)

var notations = map[string]string{
	"d6": "d6", "1d6": "d6", "3D6": "3d6", " 2 d 6\t+ 1 ": "2d6+1", "2d6\u00a0+\u00a01": "2d6+1",
	"d%": "d100", "2D%": "2d100", "7": "7", "0": "0", "-3": "-3", "+3": "3", "2*(3+4)": "14",
	"1d20+-5": "d20-5", "1d20−5": "d20-5", "1d20 – 5": "d20-5", "d20--5": "d20+5", "2+d6+3": "d6+5",
	"d6+0": "d6", "-d4": "-d4", "10-d4": "-d4+10", "d8-(d4+1)": "d8-(d4+1)", "-(-(d4+1))": "d4+1",
	"3d6×10": "3d6*10", "2*d6*3": "d6*6", "d6*-2": "-d6*2", "d6*0": "d6*0", "d6*d4+1": "d6*d4+1",
	"(d4+1)*10": "(d4+1)*10", "((d6))": "d6", "d6+(d4+1)": "d6+d4+1",
	"4d6kh3": "4d6kh3", "4D6 KL 3": "4d6kl3", "2d20kh": "2d20kh1", "2d20kl+1": "2d20kl1+1", "3d6kh3": "3d6",
	"d20adv": "2d20kh1", "1d20 DIS": "2d20kl1", "d20dis+d4": "2d20kl1+d4", "d20+5 adv": "2d20kh1+5",
	"adv": "2d20kh1", "dis+2": "2d20kl1+2", "d8 advantage": "2d8kh1", "d%dis": "2d100kl1",
	"10000d6": "10000d6", "d1000000": "d1000000", "1000000000": "1000000000",
	"d6!": "d6!", "2D6 !! + 1": "2d6!+1", "4d6!!dl": "4d6!!kh3", "d6! adv": "2d6!!kh1", "d6!+1 dis": "2d6!!kl1+1",
	"4d6dl1": "4d6kh3", "4d6dh": "4d6kl3", "3d6dl1dh1": "3d6dh1dl1", "5d6 dh2 dl1": "5d6dh2dl1",
	"{d6, d8}KH": "{d6,d8}kh1", "{d6+1,2,d4!}dl": "{d6+1,2,d4!}kh2", "{d6,d8}kh2": "d6+d8", "{2,5}kl+d4": "d4+2",
	"5d10cs>=8": "5d10cs>=8", "5d10 cs > 7": "5d10cs>=8", "5d10!cs≥8": "5d10!cs>=8", "3d6cs<3": "3d6cs<=2", "3d6cs>5": "3d6cs=6",
	"2d6r1": "2d6r1", "2d6ro<3": "2d6r<=2", "4d6r=1kh3": "4d6r1kh3", "d6r>4!": "d6r>=5!",
	"d6/2": "d6/2", "d6 ÷ 1": "d6", "(d6+1)/2*3": "((d6+1)/2)*3", "-d6/2": "(-d6)/2", "1-d6/2": "-(d6/2)+1", "d6+-7/2": "d6-4",
	"1d8[fire]+2": "d8[fire]+2", "d8 [ Cold  Iron ] - 2[str]": "d8[Cold Iron]-2[str]", "d6/2[fire]": "(d6/2)[fire]",
	"[[1d20+5]]": "d20+5", "[[d20+5 adv]]+d4": "2d20kh1+d4+5", "[[1d8[fire]]]": "d8[fire]", "(1+2)d6": "3d6", "(1-1)d6": "0",
}

func TestParseGivesTheCanonicalForm(t *testing.T) {
	for text, want := range notations {
		if e, err := dice.Parse(text); err != nil || e.String() != want {
			t.Errorf("Parse(%q) = %q, %v; want %q", text, e, err, want)
		}
	}
}

var refusals = map[string]string{
	"": "no dice given", " ": "no dice given",
	"4d6k3":                       "column 4: rollers disagree on what k keeps; write 4d6kh3",
	"3d6x10":                      "write 3d6*10",
	"3d6 X 10":                    "write 3d6*10",
	"2x3d6":                       "to multiply, write *",
	"4d6d1":                       "write 4d6dl1",
	"4d6dl4":                      "leave at least 1",
	"3d6dh2dl1":                   "leave at least 1",
	"4d6dl1dl1":                   "goes straight after plain dice",
	"d1!":                         "for ever",
	"d6!>5":                       "highest face only",
	"d6x":                         "write d6!",
	"4d6!kh3":                     "write 4d6!!kh3",
	"4d6kh3!":                     "before any keep",
	"d6r<7":                       "rerolls every face",
	"d6r7":                        "no face of a d6",
	"d6r":                         "which faces",
	"d6rr1":                       "once only",
	"d6r1r2":                      "one reroll",
	"5d10>=8":                     "write 5d10cs>=8",
	"5d10cs8":                     "cs>=8 for that or more",
	"5d10cs=>8":                   "takes >=",
	"5d6cs>=8":                    "no face of a d6",
	"5d10!!cs>=8":                 "write one !",
	"4d6kh3cs>3":                  "dice that all count",
	"d6cs>3 adv":                  "does not go with cs",
	"{d6,d8}":                     "say which totals count",
	"{4d6}kh3":                    "two totals or more",
	"{d6,d8":                      "this { is never closed",
	"{d6,d8}kh3":                  "no more than the 2",
	"d6/0":                        "1 or more",
	"d6/d4":                       "whole number",
	"12/12":                       "with no dice",
	"d6[fire":                     "never closed",
	"d6[2]":                       "a label is a word",
	"d6[a\x1bb]":                  "a label is a word",
	"[fire]d6":                    "goes after its dice",
	"[[d6":                        "add a ]]",
	"(d4)d6":                      "no dice in it",
	"[dice]d6":                    "magic dice",
	"d6[ SUM ]":                   "column 3: [sum] has a value only",
	"1001d6!":                     "at most 1000 dice",
	"1000d1000!/2":                "too large to divide",
	"{d30000*d30000,1}kh":         "too large to divide",
	"{1,2,3,4,5,6,7,8,9,10,d6}kh": "at most 10 totals",
	"2d6adv":                      "adv is for a single die",
	"d20adv dis":                  "dis is for a single die",
	"d20+d4+1adv":                 "the one die it is for",
	"d20+1 adv+2":                 "column 7: adv goes straight after plain dice",
	"(4d6)kh3":                    "kh goes straight after plain dice",
	"4d6kh5":                      "no more than the 4 rolled",
	"4d6kh0":                      "at least 1",
	"d6 2":                        `column 4: put +, - or * before "2"`,
	"1 0d6":                       "put +, - or *",
	"2d6 d6":                      "put +, - or *",
	"2(d6)":                       "put +, - or *",
	"2d":                          "number of sides",
	"d-6":                         "number of sides",
	"4dF":                         `"dF" is not dice notation`,
	"d0":                          "from 1 to 1000000 sides",
	"d00":                         "write d% or d100",
	"0d6":                         "at least one die",
	"3.7":                         "whole numbers",
	"d20>=5":                      "not a comparison",
	"d6+":                         "column 4: a number or dice must follow the +",
	"d6**2":                       `not "*"`,
	"()":                          `not ")"`,
	"1+(d6":                       "column 3: this ( is never closed",
	"d6)":                         "closes nothing",
	"2d6 fire":                    `"fire" is not dice notation`,
	"×−\x1b[2J":                   `"×−\x1b[2J", column 1`,

	"10001d6":                "too many dice",
	"6000d6+6000d6":          "too many dice",
	"99999999999999999999d6": "too many dice",
	"d1000001":               "sides",
	"1001d6kh1":              "at most 1000 dice",
	"d1001adv":               "of 1000 sides",
	"1000000001":             "too large",
	"10000d1000000":          "too large",
	"999999999+2":            "too large",
	"999999999*999999999*0":  "too large",

	strings.Repeat("d1*", 70) + "1":                         "too large", // once doubled
	strings.Repeat("(", 33) + "1" + strings.Repeat(")", 33): "32 deep",
	strings.Repeat("1+", 500) + "1":                         "1000 characters",
	strings.Repeat("adv+", 200) + "1":                       "1000 characters", // once canonical
}

func TestParseRefusesWithAMend(t *testing.T) {
	for text, want := range refusals {
		if e, err := dice.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Parse(%.40q) = %q, %v; want an error with %q", text, e, err, want)
		}
	}
}

func TestJSON(t *testing.T) {
	for in, want := range map[string]string{`7`: `7`, `-2`: `-2`, `0`: `0`, `3.0`: `3`, `"7"`: `7`, `"1D6 + 1"`: `"d6+1"`, `""`: `""`, `null`: `""`} {
		var e dice.Expr
		if err := json.Unmarshal([]byte(in), &e); err != nil {
			t.Errorf("reading %s: %v", in, err)
		}
		if got, err := json.Marshal(e); err != nil || string(got) != want {
			t.Errorf("%s is written as %s, %v; want %s", in, got, err, want)
		}
	}
	for _, in := range []string{`3.7`, `1e30`, `true`, `["d6"]`, `"4d6k3"`} {
		e := dice.Const(1)
		if err := json.Unmarshal([]byte(in), &e); err == nil || e.String() != "1" {
			t.Errorf("reading %s gave %q, %v; want an error and no change", in, e, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, corpus := range []map[string]string{notations, refusals} {
		for text := range corpus {
			f.Add(text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		if spell, err := dice.ParseTemplate(text); err == nil {
			checkRoll(t, *spell.Fill(dice.MaxSum, dice.MaxMagicDice), 1)
		}
		e, err := dice.Parse(text)
		if err != nil {
			if strings.ContainsAny(err.Error(), "\x1b\r\n") {
				t.Fatalf("the error %q holds a control character", err)
			}
			return
		}
		again, err := dice.Parse(e.String())
		if err != nil || again.String() != e.String() || !slices.Equal(again.Dice(), e.Dice()) {
			t.Fatalf("%q reads back as %q, %v", e, again, err)
		}
		if mean := e.Mean(); !(mean >= float64(e.Min())-1e-3 && mean <= float64(e.Max())+1e-3) {
			t.Fatalf("%s has the mean %v, outside %d to %d", e, mean, e.Min(), e.Max())
		}
		checkRoll(t, e.Resized(func(sides int) int { return sides / 2 }), 1)
		checkRoll(t, e, 1)
		checkRoll(t, e.Doubled(), 1)
	})
}
