package web

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"fray/internal/importer"
	"fray/internal/sheet"
)

// Pasted is something to import.
type Pasted struct {
	Rules sheet.Rules  `json:"rules"`
	Text  string       `json:"text,omitempty" doc:"Stat blocks, or a party as CSV or TSV: 256 KB at most."`
	Data  []byte       `json:"data,omitempty" doc:"In place of text, a file's bytes, such as a workbook's."`
	Name  string       `json:"name,omitempty" maxLength:"200" doc:"The file's name, for messages."`
	Files []ImportFile `json:"files,omitempty" maxItems:"2000" doc:"In place of text or data, several files."`
	Game  string       `json:"game,omitempty" maxLength:"60" doc:"The game that the blocks are from, by its name in /api/import/games. With none, each is told by its labels."`
}

// ImportFile is one of several files to import.
type ImportFile struct {
	Name string `json:"name" maxLength:"1000"`
	Data []byte `json:"data"`
}

// Preview is what an import found. Nothing has been saved.
type Preview struct {
	Summary  string   `json:"summary"`
	ReadAs   string   `json:"read_as,omitempty" doc:"The games that the blocks were taken for, in a sentence."`
	Found    []Found  `json:"found"`
	Problems []string `json:"problems,omitempty" doc:"What was skipped or not read."`
}

// Found is one imported sheet.
type Found struct {
	Sheet sheet.Combatant `json:"sheet"`
	importer.Reading
}

// Importable is what an import can read.
type Importable struct {
	Games      []*importer.Game `json:"games"`
	Extensions []string         `json:"extensions" doc:"Those of the files in a folder that are worth sending."`
}

func (s *server) importRoutes() {
	serve(s, operation("POST /api/import", "preview-import", gmOnly,
		"Read other games' stat blocks, or a party sheet. To keep what was found, send it to /api/creatures or /api/characters."), s.previewImport)
	serve(s, operation("GET /api/import/games", "list-import-games", gmOnly, "List the games that an import can be told it is reading."),
		func(context.Context, *nothing) (Importable, error) {
			return Importable{importer.Games(), importer.Extensions}, nil
		})
}

func (s *server) previewImport(_ context.Context, in *body[Pasted]) (Preview, error) {
	files, err := in.Body.files()
	if err != nil {
		return Preview{}, err
	}
	from, err := importer.ParseGame(in.Body.Game)
	if err != nil {
		return Preview{}, err
	}
	options := importer.Options{Rules: in.Body.Rules, Game: from}
	if inForce, err := s.campaign.InForce(in.Body.Rules); err == nil { // saving reports house rules that are at fault
		options.Book = inForce.Book
	}
	result := importer.ReadAll(files, options)
	preview := Preview{result.Summary(), result.ReadAs(), []Found{}, result.Problems}
	for i, found := range result.Combatants {
		preview.Found = append(preview.Found, Found{found, result.Readings[i]})
	}
	return preview, nil
}

func (p Pasted) files() (files []importer.File, err error) {
	switch {
	case p.Text != "" && p.Data != nil:
		return nil, errors.New("give text or data, not both")
	case len(p.Files) > 0 && (p.Text != "" || p.Data != nil):
		return nil, errors.New("give files in place of text or data, not beside them")
	case len(p.Text) > maxPaste:
		return nil, fmt.Errorf("that is more than %d KB; paste it in parts, or upload it as a file", maxPaste>>10)
	case len(p.Files) == 0:
		return []importer.File{importer.InMemory(cmp.Or(p.Name, "pasted text"), append(p.Data, p.Text...))}, nil
	}
	for _, f := range p.Files {
		files = append(files, importer.InMemory(f.Name, f.Data))
	}
	return files, nil
}
