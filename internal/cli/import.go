package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"fray/internal/encounter"
	"fray/internal/importer"
	"fray/internal/rules"
	"fray/internal/sheet"
)

func init() { register(importCommand) }

func importCommand() *cobra.Command {
	var rulesName, gameName string
	var asJSON, takeOffers, everyWarning bool
	cmd := &cobra.Command{
		Use:   "import [FILE|FOLDER]...",
		Short: "Turn other games' stat blocks, or a party's spreadsheet, into combatants",
		Long: "Reads stat blocks from old-school games and fifth edition, as text, Markdown, YAML or JSON, and parties in CSV, TSV or xlsx.\n" +
			"Prints a bestiary file that encounters can use. What it guessed, or is unsure of, goes to standard error.\n" +
			"With no file, or -, it reads standard input.",
		Example: `  fray import monsters.md > monsters.yaml
  fray import party.xlsx --rules ` + anotherGame() + ` > party.yaml
  fray import vault/ --game shadowdark --triggers > monsters.yaml
  echo "Wolf: 6 HP, 12 STR, 14 DEX, 8 WIL, bite (d8)" | fray import`,
		RunE: func(cmd *cobra.Command, args []string) error {
			under, err := rules.Parse(rulesName)
			if err != nil {
				return fmt.Errorf("--rules: %w", err)
			}
			from, err := importer.ParseGame(gameName)
			if err != nil {
				return fmt.Errorf("--game: %w", err)
			}
			if len(args) == 0 {
				args = []string{"-"}
			}
			var files []importer.File
			for _, arg := range args {
				found, err := importFiles(cmd, arg)
				if err != nil {
					return err
				}
				files = append(files, found...)
			}
			result := importer.ReadAll(files, importer.Options{Rules: under, Game: from, TakeOffers: takeOffers})
			if !asJSON || everyWarning || len(result.Combatants) == 0 {
				printImportWarnings(cmd, result, everyWarning)
			}
			return printImport(cmd, result, under, asJSON)
		},
	}
	cmd.Flags().StringVar(&rulesName, "rules", rules.Default().String(), "the rule set to import for: "+gameNames())
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the combatants and warnings as JSON")
	cmd.Flags().StringVar(&gameName, "game", "", "the game that the blocks are from, if not to tell by their labels: "+strings.Join(importer.GameNames(), ", "))
	cmd.Flags().BoolVar(&takeOffers, "triggers", false, "add the ready triggers that match specials such as poison")
	cmd.Flags().BoolVar(&everyWarning, "all-warnings", false, "list every warning, where many would be grouped")
	_ = cmd.RegisterFlagCompletionFunc("game", cobra.FixedCompletions(importer.GameNames(), cobra.ShellCompDirectiveNoFileComp))
	_ = cmd.RegisterFlagCompletionFunc("rules", cobra.FixedCompletions(rules.Names(), cobra.ShellCompDirectiveNoFileComp))
	return cmd
}

// importFiles lists what an argument stands for. Nothing is read until the importer comes to it.
func importFiles(cmd *cobra.Command, arg string) ([]importer.File, error) {
	if arg == "-" {
		return []importer.File{{Name: "stdin", Read: func() ([]byte, error) { return readPasted(cmd) }}}, nil
	}
	onDisk := func(path string) importer.File {
		return importer.File{Name: path, Read: func() ([]byte, error) { return encounter.Disk(path) }}
	}
	info, err := os.Stat(arg)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("%s: no such file or folder", arg)
	case err != nil || !info.IsDir():
		return []importer.File{onDisk(arg)}, nil
	}
	var files []importer.File
	_ = fs.WalkDir(os.DirFS(arg), ".", func(path string, entry fs.DirEntry, err error) error {
		full := filepath.Join(arg, path)
		switch {
		case err != nil:
			files = append(files, importer.File{Name: full, Read: func() ([]byte, error) { return nil, err }})
		case path != "." && strings.ContainsAny(entry.Name()[:1], ".~"): // hidden, or a spreadsheet's lock
			if entry.IsDir() {
				return fs.SkipDir
			}
		case slices.Contains(importer.Extensions, strings.ToLower(filepath.Ext(path))):
			if info, err := os.Stat(full); err != nil || info.Mode().IsRegular() {
				files = append(files, onDisk(full))
			}
		}
		return nil
	})
	if files == nil {
		return nil, fmt.Errorf("%s: the folder has no file ending in %s", arg, strings.Join(importer.Extensions, ", "))
	}
	return files, nil
}

// readPasted reads standard input, unless Ctrl-C comes first.
func readPasted(cmd *cobra.Command) ([]byte, error) {
	if in, ok := cmd.InOrStdin().(*os.File); ok && term.IsTerminal(int(in.Fd())) {
		fmt.Fprintln(cmd.ErrOrStderr(), "Paste the stat blocks, then press Ctrl-D (on Windows, Ctrl-Z and Enter).")
	}
	r, w := io.Pipe()
	context.AfterFunc(cmd.Context(), func() { w.CloseWithError(errors.New("interrupted")) })
	go func() {
		_, err := io.Copy(w, cmd.InOrStdin())
		w.CloseWithError(err)
	}()
	return io.ReadAll(io.LimitReader(r, importer.MaxBytes+1))
}

func printImportWarnings(cmd *cobra.Command, result importer.Result, every bool) {
	lines, whole := result.Grouped()
	if every {
		lines, whole = result.Warnings, true
	}
	for _, line := range lines {
		fmt.Fprintln(cmd.ErrOrStderr(), line)
	}
	if !whole {
		fmt.Fprintln(cmd.ErrOrStderr(), "--all-warnings lists each one.")
	}
	if slices.ContainsFunc(result.Readings, func(r importer.Reading) bool { return r.Offers != nil }) {
		fmt.Fprintln(cmd.ErrOrStderr(), "--triggers adds the ready triggers that match.")
	}
}

func printImport(cmd *cobra.Command, result importer.Result, rules sheet.Rules, asJSON bool) error {
	if len(result.Combatants) == 0 {
		return errReported
	}
	defer fmt.Fprintln(cmd.ErrOrStderr(), result.ReadAs()+"\n"+result.Summary())
	if asJSON {
		return writeJSON(cmd, struct {
			Rules      sheet.Rules       `json:"rules"`
			Combatants []sheet.Combatant `json:"combatants"`
			Warnings   []string          `json:"warnings"`
		}{rules, result.Marked(), append([]string{}, result.Warnings...)})
	}
	data, err := encounter.MarshalCombatants(rules, result.Marked())
	if err == nil {
		_, err = cmd.OutOrStdout().Write(data)
	}
	return err
}
