package table

import (
	"cmp"

	"fray/internal/voice"
)

// viewLines is how much of the log a View holds. It holds up to twice that, so as to start with an exchange.
const viewLines = 60

func (t *Table) tail(a Audience) (lines []voice.Line, from int) {
	start, shown := len(t.log), 0
	for start > 0 && (shown < viewLines || shown < 2*viewLines && t.log[start].Kind != voice.TurnLine) {
		if start--; a.GM || !t.log[start].Secret {
			shown++
		}
	}
	if from = len(t.log) - shown; !a.GM {
		from -= t.secret
	}
	return a.Read(t.log[start:]), from
}

// Log returns the whole log, as an audience may read it.
func (t *Table) Log(a Audience) []voice.Line { return a.Read(t.log) }

// Read returns a saved log as the audience may read it, with its headlines.
func (a Audience) Read(log []voice.Line) []voice.Line {
	lines, opens := make([]voice.Line, 0, len(log)), false
	for _, line := range log {
		if opens = opens || line.Opens; a.GM || !line.Secret {
			line.Text, line.Vague = a.wording(line), ""
			line.Opens, opens = opens, false
			lines = append(lines, line)
		}
	}
	voice.AddHeadlines(lines)
	return lines
}

func (a Audience) wording(line voice.Line) string {
	if a.GM || a.Numbers {
		return line.Text
	}
	return cmp.Or(line.Vague, line.Text)
}
