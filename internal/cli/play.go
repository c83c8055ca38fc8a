package cli

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"

	"github.com/spf13/cobra"
	xterm "golang.org/x/term"

	"fray/internal/campaign"
	"fray/internal/table"
	"fray/internal/term"
)

func init() { register(playCommand) }

type playFlags struct {
	encounterFlags
	seed  uint64
	fight int
	auto  bool
	plain bool
	bots  []string
	ask   []string
	bag   bool
	wait  bool
	pace  string

	data                   dataFlag
	party                  string
	resume, noSave, update bool
	restock                bool
}

func playCommand() *cobra.Command {
	var f playFlags
	cmd := &cobra.Command{
		Use:   "play [FILE]",
		Short: "Run a fight in the terminal",
		Long: "Run a fight in the terminal, with real dice or rolled ones. With no file it offers the examples. " +
			"When input is not a terminal it reads and writes plain lines.",
		Example: `  fray play                                      # pick an example
  fray play toll-bridge --bot foes               # bots play the foes
  fray play --resume                             # go on where you left off
  fray play toll-bridge --auto --fight 7         # watch fight 7 of a simulation`,
		Args: cobra.MaximumNArgs(1),
		RunE: f.run,
	}
	f.add(cmd)
	cmd.Flags().Uint64Var(&f.seed, "seed", 0, "fix the dice that fray rolls")
	cmd.Flags().BoolVar(&f.auto, "auto", false, "have bots play the whole fight, and print it")
	cmd.Flags().IntVar(&f.fight, "fight", 1, "with --auto, which fight of the seed's simulation")
	cmd.Flags().BoolVar(&f.plain, "plain", false, "read and write plain lines, even on a terminal")
	cmd.Flags().StringSliceVar(&f.bots, "bot", nil, "who is played by a bot: foes, party, all, or names")
	cmd.Flags().StringSliceVar(&f.ask, "ask", nil, "whose dice are asked for, in place of the party's: foes, party, all, none, or names")
	cmd.Flags().StringVar(&f.pace, "pace", "", "brisk or full, and any shortcuts, as in \"brisk, saves off\"; by default the one last chosen, or full for plain lines")
	cmd.Flags().BoolVar(&f.bag, "bag", false, "name each chit from a real bag")
	cmd.Flags().BoolVar(&f.wait, "wait", false, "start before the fight, for traps and rests: the foes stay hidden until you type reveal, then fight")
	f.data.add(cmd)
	cmd.Flags().StringVar(&f.party, "party", "", "listed (the default: the file's, on the campaign's sheets), campaign (whoever is present) or guests (as written; the default for examples)")
	cmd.Flags().BoolVar(&f.update, "update-party", false, "replace the campaign's sheets with the file's, keeping the harm that they carry and what they have used up")
	cmd.Flags().BoolVar(&f.restock, "restock", false, "with --update-party, take the file's gold, XP, potions and counted items too")
	cmd.Flags().BoolVar(&f.resume, "resume", false, "take up the latest unfinished fight, or the one whose number is given")
	cmd.Flags().BoolVar(&f.noSave, "no-save", false, "neither read nor write the campaign")
	for _, starting := range []string{"auto", "no-save", "set", "rules", "house", "party", "seed", "bot", "ask", "bag", "pace", "wait", "update-party", "restock"} {
		cmd.MarkFlagsMutuallyExclusive("resume", starting)
	}
	return cmd
}

func (f *playFlags) run(cmd *cobra.Command, args []string) error {
	switch {
	case cmd.Flags().Changed("fight") && !f.auto:
		return errors.New("--fight picks a fight of a simulation to watch, so it needs --auto")
	case f.restock && !f.update:
		return errors.New("--restock widens what --update-party takes from the file, so it needs --update-party")
	case f.fight < 1:
		return errors.New("--fight counts from 1")
	case !cmd.Flags().Changed("seed") && !cmd.Flags().Changed("fight"):
		f.seed = uint64(rand.Uint32())
	case !cmd.Flags().Changed("seed"):
		f.seed = 1 // as for sim
	}
	if f.noSave || f.auto {
		return f.begin(cmd, nil, args)
	}
	return f.data.with(func(c *campaign.Campaign) error { return f.begin(cmd, c, args) })
}

// begin starts a fight or takes one up. With no campaign nothing is saved.
func (f *playFlags) begin(cmd *cobra.Command, c *campaign.Campaign, args []string) error {
	in := bufio.NewReader(cmd.InOrStdin())
	cmd.SetIn(in)
	name, saved, err := f.choose(cmd, in, c, args)
	if err != nil || cmd.Context().Err() != nil {
		return err
	}
	if saved != 0 {
		fight, err := c.Fight(saved)
		if err != nil {
			return err
		}
		return f.playSaved(cmd, fight, nil)
	}
	return f.start(cmd, c, name)
}

func (f *playFlags) start(cmd *cobra.Command, c *campaign.Campaign, name string) error {
	if c != nil {
		f.home = c.Home()
	}
	e, err := f.read(cmd, name)
	if err != nil {
		return err
	}
	if f.auto {
		warn(cmd, name, e)
		term.Print(cmd.OutOrStdout(), table.Watch(e, f.seed, f.fight))
		fmt.Fprintf(cmd.OutOrStdout(), "That was --seed %d --fight %d.\n", f.seed, f.fight)
		return nil
	}
	if f.bag && !table.HasBag(e.Rules, e.Options) {
		printWarnings(cmd, name, []string{"--bag does nothing. " + table.NoBag})
	}
	for i := range e.Foes {
		e.Foes[i].Hidden = e.Foes[i].Hidden || f.wait
	}
	if f.pace == "" && f.onScreen() {
		f.pace = campaign.UsualPace
	}
	if c == nil {
		seating, err := table.Seat(e, f.bots, f.ask, f.bag)
		if err != nil {
			return err
		}
		if seating.Pace, err = campaign.PaceFor(table.Pace{Brisk: true}, cmp.Or(f.pace, "full")); err != nil {
			return fmt.Errorf("--pace: %w", err)
		}
		fight, err := table.New(e, table.Settings{Seed: f.seed, Seating: &seating})
		if err != nil {
			return err
		}
		return f.play(cmd, fight, nil)
	}
	return f.startSaved(cmd, c, e, name)
}

func (f *playFlags) play(cmd *cobra.Command, fight term.Fight, notes []string) error {
	if f.onScreen() {
		return term.Screen(cmd.Context(), fight, notes)
	}
	return term.Plain(cmd.Context(), fight, notes, cmd.InOrStdin(), cmd.OutOrStdout(), cmd.ErrOrStderr())
}

func (f *playFlags) onScreen() bool {
	return !f.plain && xterm.IsTerminal(int(os.Stdin.Fd())) && xterm.IsTerminal(int(os.Stdout.Fd())) && os.Getenv("TERM") != "dumb"
}
