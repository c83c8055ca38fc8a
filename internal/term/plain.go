package term

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"fray/internal/table"
	"fray/internal/voice"
)

// ErrRefused ends a script in which some line was refused. The reasons have been printed.
var ErrRefused = errors.New("some lines were refused")

// Plain plays from lines of text, until they run out. A line that starts with "# " is a comment.
func Plain(ctx context.Context, f Fight, notes []string, in io.Reader, out, errOut io.Writer) error {
	view := f.View(table.GM)
	printLines(out, view.Title)
	printLines(out, append(welcome(view), notes...)...)
	printed, result := printNews(out, f, nil), error(nil)
	lines := bufio.NewScanner(in)
	lines.Buffer(nil, table.MaxLine)
	for n := 1; scan(ctx, lines); n++ {
		line := strings.TrimPrefix(lines.Text(), "\uFEFF")
		if strings.HasPrefix(line+" ", "# ") {
			continue
		}
		printLines(out, "> "+line)
		before := f.View(table.GM).Prompt.ID
		notes, quit, err := send(f, line)
		if err != nil {
			printLines(errOut, fmt.Sprintf("line %d: %v", n, err))
			result = ErrRefused
		}
		if quit {
			return result
		}
		if printLines(out, notes...); f.View(table.GM).Prompt.ID != before {
			printed = printNews(out, f, printed)
		}
	}
	if ctx.Err() != nil {
		return nil
	}
	if lines.Err() != nil {
		return fmt.Errorf("the input can't be read (a line may have %d bytes): %w", table.MaxLine, lines.Err())
	}
	return result
}

// scan waits for a line, or for Ctrl-C.
func scan(ctx context.Context, lines *bufio.Scanner) bool {
	more := make(chan bool, 1)
	go func() { more <- lines.Scan() }()
	select {
	case ok := <-more:
		return ok
	case <-ctx.Done():
		return false
	}
}

func printLines(out io.Writer, lines ...string) {
	for _, line := range lines {
		if line != "" {
			fmt.Fprintln(out, safe(line))
		}
	}
}

// printNews prints how the log differs from what has been printed, and then the prompt. It returns the log.
func printNews(out io.Writer, f Fight, printed []voice.Line) []voice.Line {
	view, log, same := f.View(table.GM), f.Log(table.GM), 0
	brisk := view.Pace == table.Pace{Brisk: true}.Name()
	if brisk {
		log = headlines(log)
	} else {
		log = inFull(log)
	}
	for same < min(len(log), len(printed)) && log[same] == printed[same] {
		same++
	}
	if grown := brisk && same == len(printed)-1 && same < len(log); same < len(printed) && !grown {
		printLines(out, "(struck from the log: the last "+voice.Count(len(printed)-same, "line")+")")
	}
	printLog(out, log[same:])
	printLines(out, unasked(view))
	if view.Prompt.Kind != table.DicePrompt && !view.Over && (len(log) == 0 || log[len(log)-1].Text != view.Situation.Text) {
		printLines(out, "["+view.Situation.Text+"]")
	}
	printLines(out, "? "+asker(view.Prompt)+". "+question(view.Prompt), "  "+view.Prompt.Hint+usual(view.Prompt))
	return log
}

// usual names the choice that an empty line takes.
func usual(p table.Prompt) string {
	if i := slices.IndexFunc(p.Options, func(o voice.Option) bool { return o.Default }); i >= 0 {
		return " Enter: " + p.Options[i].Label + "."
	}
	return ""
}

func printLog(out io.Writer, log []voice.Line) {
	for _, line := range log {
		printLines(out, indent(line.Kind)+line.Text)
	}
}

func indent(kind voice.LineKind) string {
	switch kind {
	case voice.RoundLine, voice.EndLine:
		return "== "
	case voice.TurnLine:
		return ""
	}
	return "  "
}

// Print writes out a fight that has been played: its log, and how everyone stands.
func Print(out io.Writer, view table.View) {
	printLines(out, view.Title)
	if view.Mix != "" {
		printLines(out, "Rules: "+view.Mix+".")
	}
	printLog(out, view.Log)
	printLines(out, rosterText(view)...)
}
