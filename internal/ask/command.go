package ask

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"fray/internal/lab"
	"fray/internal/sim"
)

// source is what gives a command the question's encounters.
func (q *Question) source() (words []string) {
	for _, subject := range q.Subjects {
		words = append(words, subject.Name)
	}
	return append(words, q.Flags...)
}

// command is the one that asks the question again. It spells out the number of fights, so that it outlasts a change of the default.
func (q *Question) command(played *sim.Sample) string {
	words := append([]string{"fray", string(q.Kind)}, q.source()...)
	flag := func(name, value string) { words = append(words, "--"+name, value) }
	for _, axis := range q.Axes {
		flag("vary", axis.Text)
	}
	for _, aim := range q.Aims {
		flag("aim", aim.Text)
	}
	if q.Kind == Balance {
		flag(map[lab.Goal]string{lab.Win: "win", lab.Death: "death"}[q.Goal], percentage(q.Want))
	}
	var rests []string
	for _, pause := range q.Pauses {
		rests = append(rests, string(pause))
	}
	if rests != nil {
		flag("rest", strings.Join(rests, ","))
	}
	fights := q.Fights
	if q.Precision != 0 {
		flag("precision", percentage(q.Precision))
	} else if fights == 0 || played.Interrupted && q.Kind != Balance {
		fights = played.Fights
	}
	if fights != 0 {
		flag(map[bool]string{true: "days", false: "fights"}[q.Kind == Day], strconv.Itoa(fights))
	}
	flag("seed", strconv.FormatUint(q.Seed, 10))
	return ShellWords(words...)
}

func percentage(p float64) string { return fmt.Sprintf("%.10g%%", p*100) }

var needsNoQuotes = regexp.MustCompile(`^[\w./=:,+@%-]+$`)

// ShellWords joins words into a line for a POSIX shell.
func ShellWords(words ...string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		if quoted[i] = word; !needsNoQuotes.MatchString(word) {
			quoted[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(quoted, " ")
}

// ParseAxes reads each text as something to vary.
func ParseAxes(texts []string) (axes []lab.Axis, err error) {
	for _, text := range texts {
		axis, err := lab.ParseAxis(text)
		if err != nil {
			return nil, fmt.Errorf("vary %.100q: %w", text, err)
		}
		axes = append(axes, axis)
	}
	return axes, nil
}

// ParseAims reads each text as an aim.
func ParseAims(texts []string) (aims []lab.Claim, err error) {
	for _, text := range texts {
		aim, err := lab.ParseClaim(text)
		if err != nil {
			return nil, fmt.Errorf("aim %.100q: %w", text, err)
		}
		aims = append(aims, aim)
	}
	return aims, nil
}
