package cli

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"

	"github.com/spf13/cobra"
	xterm "golang.org/x/term"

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
  fray play toll-bridge --auto --seed 1 --fight 7  # watch fight 7 of a simulation`,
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
	cmd.Flags().BoolVar(&f.bag, "bag", false, "name each chit from a real bag")
	return cmd
}

func (f *playFlags) run(cmd *cobra.Command, args []string) error {
	switch {
	case cmd.Flags().Changed("fight") && !f.auto:
		return errors.New("--fight picks a fight of a simulation to watch, so it needs --auto")
	case f.fight < 1:
		return errors.New("--fight counts from 1")
	case !cmd.Flags().Changed("seed") && !cmd.Flags().Changed("fight"):
		f.seed = uint64(rand.Uint32())
	case !cmd.Flags().Changed("seed"):
		f.seed = 1 // as for sim
	}
	if len(args) == 0 {
		return errors.New("name a file")
	}
	e, err := f.load(cmd, args[0])
	if err != nil {
		return err
	}
	if f.auto {
		term.Print(cmd.OutOrStdout(), table.Watch(e, f.seed, f.fight))
		fmt.Fprintf(cmd.OutOrStdout(), "That was --seed %d --fight %d.\n", f.seed, f.fight)
		return nil
	}
	seating, err := table.Seat(e, f.bots, f.ask, f.bag)
	if err != nil {
		return err
	}
	fight, err := table.New(e, table.Settings{Seed: f.seed, Seating: &seating})
	if err != nil {
		return err
	}
	return f.play(cmd, fight)
}

func (f *playFlags) play(cmd *cobra.Command, fight term.Fight) error {
	if f.onScreen() {
		return term.Screen(cmd.Context(), fight)
	}
	return term.Plain(cmd.Context(), fight, cmd.InOrStdin(), cmd.OutOrStdout(), cmd.ErrOrStderr())
}

func (f *playFlags) onScreen() bool {
	return !f.plain && xterm.IsTerminal(int(os.Stdin.Fd())) && xterm.IsTerminal(int(os.Stdout.Fd())) && os.Getenv("TERM") != "dumb"
}
