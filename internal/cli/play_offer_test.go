package cli

import (
	"bufio"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"fray/examples"
)

func TestANumberPicksTheExampleListedBesideIt(t *testing.T) {
	for n := 1; n <= len(examples.Names()); n++ {
		var list strings.Builder
		picked, _, err := offer(bufio.NewReader(strings.NewReader(fmt.Sprintln(n))), &list, nil)
		if err != nil {
			t.Fatal(err)
		}
		if !regexp.MustCompile(fmt.Sprintf(`(?m)^ ?%d +%s `, n, picked)).MatchString(list.String()) {
			t.Fatalf("%d picked %s from:\n%s", n, picked, &list)
		}
	}
}
