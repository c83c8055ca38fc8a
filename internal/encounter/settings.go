package encounter

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"fray/internal/game"
	"fray/internal/rules"
	"fray/internal/sheet"
)

// settingFields describes some settings as the fields of a record.
func settingFields(record string, settings []*sheet.Setting) []field {
	fields := make([]field, len(settings))
	for i, s := range settings {
		fields[i] = field{name: s.Key, id: record + "." + s.Key, typ: reflect.TypeFor[int](), doc: s.Doc, setting: s}
		if s.Words != nil {
			fields[i].typ = reflect.TypeFor[string]()
		}
	}
	return fields
}

// settingsIn lists what every game declares for a record that has settings: the options, or a combatant.
func settingsIn(record reflect.Type, games ...*game.Game) (all []*sheet.Setting) {
	for _, g := range games {
		switch record {
		case optionsType:
			all = append(all, rules.AcceptedOptions(g)...)
		case combatantType:
			all = append(all, g.Own...)
		}
	}
	return all
}

// fieldsUnder lists a record's fields, and then the settings that some games declare for it, each key once.
func fieldsUnder(record reflect.Type, games ...*game.Game) (fields []field) {
	if record != optionsType {
		fields = slices.Clip(fieldsOf(record))
	}
	for _, f := range settingFields(recordName(record), settingsIn(record, games...)) {
		if !slices.ContainsFunc(fields, func(other field) bool { return other.name == f.name }) {
			fields = append(fields, f)
		}
	}
	return fields
}

// fieldNamed finds a field of a record or else a setting, the reader's own game's before any other's. It returns nil if there is none.
func (r *reader) fieldNamed(record reflect.Type, name string) *field {
	if record != optionsType {
		if f := fieldOf(record, name); f != nil {
			return f
		}
	}
	if s := game.Find(settingsIn(record, append([]*game.Game{r.game}, rules.Games()...)...), name); s != nil {
		return &settingFields(recordName(record), []*sheet.Setting{s})[0]
	}
	return nil
}

// settingsOf points to where a record keeps its settings.
func settingsOf(record reflect.Value) *sheet.Settings {
	if c, ok := record.Addr().Interface().(*sheet.Combatant); ok {
		return &c.Own
	}
	return record.Addr().Interface().(*sheet.Settings)
}

// valueIn returns a setting's value as a field would hold it. An optional number that isn't given is a nil pointer.
func (f *field) valueIn(given sheet.Settings) reflect.Value {
	value := f.setting.In(given)
	if f.setting.Words != nil {
		return reflect.ValueOf(value)
	}
	if _, found := given[f.name]; f.setting.Optional && !found {
		return reflect.ValueOf((*int)(nil))
	}
	return reflect.ValueOf(&value.Number)
}

// decodeSetting gives a record one of its settings, or with a null takes it away.
// Another game's is refused, unless it only repeats that game's default.
func (r *reader) decodeSetting(n *node, record reflect.Value, f *field) {
	given, s := settingsOf(record), f.setting
	var value sheet.Value
	switch none := n.kind == scalar && fieldName(n.text) == "none"; {
	case n.kind == null, none && s.Words == nil && (s.Optional || s.Default == 0 && s.Low <= 0):
		*given = given.Without(s.Key)
		return
	case s.Words == nil:
		read(r, n, &value.Number, s.Key)
	default:
		read(r, n, &value.Word, s.Key)
		if word := fieldName(value.Word); slices.Contains(s.Words, word) {
			value.Word = word
		} else {
			r.refuse(n, "`%s`: unknown value %s; %s", s.Key, quote(strings.TrimSpace(value.Word)), mend(value.Word, s.Words))
		}
	}
	switch err := s.Check(value); {
	case n.unread:
	case game.Find(settingsIn(record.Type(), r.game), s.Key) == nil:
		if s.Optional || value != s.In(nil) {
			r.refuseForeign(placeOf(n), s.Key, ownersOf(record.Type(), f))
		}
	case err != nil:
		r.fail(placeOf(n), "%v", err)
	default:
		*given = given.With(s.Key, value)
	}
}

// checkOwn checks the fields of its game's own on a sheet, which may have been built in Go or read as plain JSON.
func (r *reader) checkOwn(c *sheet.Combatant, at place) {
	if err := rules.CheckStored(r.game.Name, nil, c); err != nil {
		r.fail(at, "%v", err)
	}
}

// ownersOf names the games and the parts that read a field. It is empty for one that every game reads.
func ownersOf(record reflect.Type, f *field) (owners []string) {
	if f.setting != nil && record == combatantType {
		for _, g := range rules.Games() {
			if game.Find(g.Own, f.name) != nil {
				owners = append(owners, g.Name.String())
			}
		}
		return owners
	}
	need := f.need
	if f.setting != nil {
		need = game.ReadsOption(f.name)
	} else if need == nil {
		return nil
	}
	games, parts := rules.Readers(need)
	return append(games, parts...)
}

func (r *reader) refuseForeign(at place, name string, owners []string) {
	r.fail(at, "`%s` belongs to the %s rules, and this is under %s; remove it, or change `rules`", name, strings.Join(owners, " and "), r.game.Name)
}

// settings writes those of some declared settings that have been given.
func (w writer) settings(given sheet.Settings, declared []*sheet.Setting) (pairs []*yaml.Node) {
	for _, s := range declared {
		if value, found := given[s.Key]; found {
			pairs = append(pairs, word(s.Key), word(value.String()))
		}
	}
	return pairs
}

// keepDeclared returns the settings that mean the same to the new game, and notes the others unless they were defaults.
func (v *converter) keepDeclared(given sheet.Settings, record reflect.Type, path string) sheet.Settings {
	for _, key := range slices.Sorted(maps.Keys(given)) {
		if s := game.Find(settingsIn(record, v.game), key); s != nil && s.Check(given[key]) == nil {
			continue
		}
		if s := game.Find(settingsIn(record, rules.Games()...), key); s == nil || s.Optional || given[key] != s.In(nil) {
			v.drop(path + key)
		}
		given = given.Without(key)
	}
	return given
}

// Option describes one option and its present value.
type Option struct {
	Key, Value string
	Values     []string // nil for a number
	Doc        string
	Ours       bool // neither author's text suggests it
	Default    string
}

// Options lists the options in force under a game, with the parts that the given ones choose.
func Options(given sheet.Settings, name sheet.Rules) []Option {
	return describeOptions(rules.Options(rules.MixOf(name, given)), given)
}

// AcceptedOptions lists a game's options with those of every part, chosen or not.
func AcceptedOptions(given sheet.Settings, name sheet.Rules) []Option {
	return describeOptions(rules.AcceptedOptions(rules.Of(name)), given)
}

func describeOptions(settings []*sheet.Setting, given sheet.Settings) (options []Option) {
	for _, s := range settings {
		text := func(given sheet.Settings) string {
			if _, found := given[s.Key]; s.Optional && !found {
				return "none"
			}
			return s.In(given).String()
		}
		options = append(options, Option{s.Key, text(given), s.Words, s.Doc, s.Ours, text(nil)})
	}
	return options
}

func optionKeys(options []Option) []string {
	return names(options, func(o Option) string { return o.Key })
}

// SetOption returns the options of a fight that exists, with one changed. It refuses to change a part, or an option that isn't in force.
func SetOption(given sheet.Settings, name sheet.Rules, key, value string) (sheet.Settings, error) {
	r, changed := newReader(name, nil), given
	key = fieldName(key)
	r.setOption(&changed, key, value)
	switch _, parts := rules.Readers(game.ReadsOption(key)); {
	case r.err() != nil:
	case rules.IsChoice(key):
		r.fail(place{}, "`%s` can't change once a fight exists; start a new one with it, under `options` in the file, with `--set %[1]s=%s`, or on the New fight page", key, value)
	case !slices.Contains(optionKeys(Options(given, name)), key):
		r.fail(place{}, "`%s` does nothing in this fight; it takes one that was started with `%s`", key, strings.Join(parts, "` or `"))
	}
	if err := r.err(); err != nil {
		return given, err
	}
	return changed, nil
}

func (r *reader) setOption(given *sheet.Settings, key, value string) {
	known := optionKeys(AcceptedOptions(nil, r.game.Name))
	if f := r.fieldNamed(optionsType, key); f != nil && !slices.Contains(known, key) {
		r.fail(place{}, "`%s` is an option of the %s rules, and this is under %s", key, strings.Join(ownersOf(optionsType, f), " and "), r.game.Name)
	} else if r.refer(&key, "option", known, place{}) {
		r.setPath(reflect.ValueOf(given).Elem(), key, value)
	}
}
