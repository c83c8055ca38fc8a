package encounter

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/jsonschema-go/jsonschema"
	"go.yaml.in/yaml/v4"
)

var published = [...]string{EncounterFile: "encounter", RosterFile: "bestiary", HouseRulesFile: "house-rules"}

func TestPublishedSchemasAreCurrent(t *testing.T) {
	for kind, name := range published {
		if string(must(os.ReadFile("../../schema/"+name+".json"))) != string(must(Schema(Kind(kind)))) {
			t.Errorf("run: go run ./cmd/fray schema %s > schema/%[1]s.json", name)
		}
	}
}

func validator(kind Kind) func([]byte) error {
	var s jsonschema.Schema
	if err := json.Unmarshal(must(Schema(kind)), &s); err != nil {
		panic(err)
	}
	resolved := must(s.Resolve(nil))
	return func(data []byte) error {
		var value any
		if err := yaml.Load(data, &value); err != nil {
			panic(err)
		}
		return resolved.Validate(value)
	}
}

func TestSchemasAcceptOurFiles(t *testing.T) {
	validate := [...]func([]byte) error{validator(EncounterFile), validator(RosterFile), validator(HouseRulesFile)}
	for _, pattern := range []string{"../../examples/*.yaml", "../../examples/campaign/*.yaml", "testdata/*.yaml", "bestiary/*.yaml", "books/*.yaml"} {
		for _, path := range must(filepath.Glob(pattern)) {
			data := must(os.ReadFile(path))
			if err := validate[kindOf(newReader("mimics", nil).parse(path, data), EncounterFile)](data); err != nil {
				t.Errorf("%s: %v", path, err)
			}
		}
	}
}

func TestTheSchemaCatchesMistakes(t *testing.T) {
	validate := validator(EncounterFile)
	for _, foe := range []string{
		"{name: A}", "{name: A, hp: 3.7}", "{from: A, armour: 3}", "{from: A, morale: 13}", "{from: A, tactics: {bot: clever}}",
		"{from: A, weapons: [{name: axe}]}", "{from: A, powers: [{name: a, effects: [{do: give}]}]}",
	} {
		if validate([]byte(duel+"  - "+foe)) == nil {
			t.Errorf("the schema accepts %s", foe)
		}
	}
}
