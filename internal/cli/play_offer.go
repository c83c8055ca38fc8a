package cli

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"fray/examples"
	"fray/internal/campaign"
	"fray/internal/store"
	"fray/internal/voice"
)

// choose returns the encounter to start, or else the saved fight to take up.
func (f *playFlags) choose(cmd *cobra.Command, in *bufio.Reader, c *campaign.Campaign, args []string) (name string, saved int64, err error) {
	switch {
	case f.resume && len(args) > 0:
		if saved, err = strconv.ParseInt(args[0], 10, 64); err != nil || saved < 1 {
			return "", 0, errors.New("--resume takes a saved fight's number, or nothing for the latest; it needs no file")
		}
		return "", saved, nil
	case len(args) > 0:
		return args[0], 0, nil
	}
	fights, err := unfinished(c)
	switch {
	case err != nil:
		return "", 0, err
	case f.resume && len(fights) == 0:
		return "", 0, errors.New("there is no unfinished fight; `fray play` starts one")
	case f.resume:
		return "", fights[0].ID, nil
	}
	chosen := make(chan error, 1)
	var example string
	var fight int64
	go func() {
		var err error
		example, fight, err = offer(in, cmd.OutOrStdout(), fights)
		chosen <- err
	}()
	select {
	case err := <-chosen:
		return example, fight, err
	case <-cmd.Context().Done():
		return "", 0, nil
	}
}

// unfinished lists a campaign's fights that are still on, the one last played first.
func unfinished(c *campaign.Campaign) ([]store.Listing, error) {
	if c == nil {
		return nil, nil
	}
	fights, err := c.Fights()
	fights = slices.DeleteFunc(fights, func(f store.Listing) bool { return f.Over })
	slices.SortStableFunc(fights, func(a, b store.Listing) int { return b.Updated.Compare(a.Updated) })
	return fights, err
}

// offer lists the examples and some unfinished fights, and reads which is wanted: an example's name, or a fight's id.
func offer(in *bufio.Reader, out io.Writer, fights []store.Listing) (example string, fight int64, err error) {
	const mostFights, summaryWidth = 5, 30
	all, names := examples.All(), examples.Names()
	fights = fights[:min(len(fights), mostFights)]
	list := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	for i, e := range all {
		fmt.Fprintf(list, "%2d\t%s\t%s\t%s  %s\n", i+1, e.Name, gameOf(e), deathIn(e), ansi.Truncate(e.Summary(), summaryWidth, "…"))
	}
	for i, f := range fights {
		fmt.Fprintf(list, "%2d\t(unfinished)\t%s\t%q, round %d, left %s\n", len(all)+i+1, cmp.Or(f.Mix, f.Rules.String()), f.Title, f.Round, f.Updated.Local().Format("2 Jan 15:04"))
	}
	if err := list.Flush(); err != nil {
		return "", 0, err
	}
	for {
		fmt.Fprintln(out, "Which one? Type a number or a name, or press Enter for toll-bridge.")
		line, err := in.ReadString('\n')
		if err != nil && line == "" {
			return "", 0, errors.New("name an example or a file, as in `fray play toll-bridge`")
		}
		words := voice.Read(line)
		n, _ := strconv.Atoi(strings.TrimSpace(line))
		switch places, _ := words.Best(names); {
		case words.Done():
			return "toll-bridge", 0, nil
		case len(places) == 1:
			return names[places[0]], 0, nil
		case n >= 1 && n <= len(all):
			return all[n-1].Name, 0, nil
		case n > len(all) && n <= len(all)+len(fights):
			return "", fights[n-len(all)-1].ID, nil
		}
	}
}
