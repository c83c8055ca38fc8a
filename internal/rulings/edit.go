package rulings

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"fray/internal/encounter"
	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/voice"
)

func editCommands(c voice.Common, v voice.Voice) []voice.Command {
	var fields, options []string
	for _, field := range v.Fields() {
		fields = append(fields, field.Name)
	}
	for _, option := range encounter.Options(c.Core.Options, c.Core.Rules) {
		options = append(options, option.Key)
	}
	return []voice.Command{{
		Name: "set", Usage: "WHO… [base] FIELD VALUE", Example: "set brin hp 7", Run: set,
		Help: "Edit, with no rule applied: " + strings.Join(fields, ", ") + ", ammo, what is left of a weapon or power by its name, " +
			"or any field of the encounter file. `base` edits the sheet, so that losses stay. +=2 and -=2 add and take away.",
		Form: []voice.Param{many, text("Field", append(fields, "ammo", "base hp", "morale", "tactics.bot")...), text("Value")},
	}, {
		Name: "sheet", Usage: "WHO {FIELDS}", Example: "sheet ogre {name: Ogre, hp: 30}", Run: resheet,
		Help: "Replace a whole sheet, written as in an encounter file. Losses stay.",
	}, {
		Name: "option", Usage: "NAME VALUE", Example: "option max_rounds 50", Run: option,
		Help: "Change an option: " + strings.Join(options, ", ") + ".",
		Form: []voice.Param{oneOf("Option", options...), text("Value")},
	}, {
		Name: "note", Usage: "TEXT", Example: "note the bridge is on fire", Run: note,
		Help: "Write in the log, for everyone to read.",
		Form: []voice.Param{text("Note")},
	}, {
		Name: "secret", Usage: "TEXT", Example: "secret the ferryman is lying", Run: secret,
		Help: "Write in the log, for the GM alone.",
		Form: []voice.Param{text("Note")},
	}}
}

func set(a *voice.Args) error {
	fields := a.Voice.Fields()
	stops := []string{"base", "ammo"}
	for _, field := range fields {
		stops = append(stops, field.Name)
	}
	ids, err := a.Many(stops...)
	if err != nil {
		return err
	}
	base := a.Accept("base")
	if a.Ahead(1) == "" {
		return errors.New("give a field and its value")
	}
	start := a.Typed
	for _, id := range ids {
		a.Typed = start
		b := a.Core.Bodies[id]
		field, found := counter(a, b)
		if i := slices.IndexFunc(fields, func(f voice.Field) bool { return f.Name == voice.Key(a.Peek()) }); !found && i >= 0 {
			field, found = fields[i], true
			a.Skip(1)
		}
		if found && !base {
			err = setNumber(a, b, field)
		} else {
			a.Typed = start
			err = setOnSheet(a, b, strings.ToLower(a.Next()), a.Rest())
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// counter takes "ammo", or the whole name of a limited weapon or power, as the field of what is left of it.
func counter(a *voice.Args, b *engine.Body) (voice.Field, bool) {
	left := func(name string, words, limit int, spent *int16, raise func(*sheet.Combatant, int)) (voice.Field, bool) {
		a.Skip(words)
		return voice.Field{
			Name: name,
			Get:  func(*engine.Body) int { return limit - int(*spent) },
			Set: func(b *engine.Body, n int) {
				n = min(max(n, 0), sheet.MaxAmmo)
				if *spent = int16(max(limit-n, 0)); n > limit {
					voice.Amend(a.Game, b, func(s *sheet.Combatant) { raise(s, n) })
				} else {
					a.Game.Bind(a.Core.Setup) // the rules may keep track of what has run out
				}
			},
		}, true
	}
	for i, w := range b.Sheet.Weapons {
		if fit := a.Fits(w.Name); w.Ammo != nil && (fit.Exact || a.Peek() == "ammo") {
			return left(w.Name+" ammunition", max(fit.Words, 1), *w.Ammo, &b.Fired[i], func(s *sheet.Combatant, n int) {
				s.Weapons = slices.Clone(s.Weapons)
				s.Weapons[i].Ammo = &n
			})
		}
	}
	for i, p := range b.Sheet.Powers {
		if fit := a.Fits(p.Name); p.Uses != nil && fit.Exact {
			return left(p.Name+" uses", fit.Words, *p.Uses, &b.Used[i], func(s *sheet.Combatant, n int) {
				s.Powers = slices.Clone(s.Powers)
				s.Powers[i].Uses = &n
			})
		}
	}
	return voice.Field{}, false
}

func setNumber(a *voice.Args, b *engine.Body, field voice.Field) error {
	was, from, sign := field.Get(b), 0, 1
	if rest := a.Left(); strings.HasPrefix(rest, "+=") || strings.HasPrefix(rest, "-=") {
		from, sign, a.Typed = was, 1-2*engine.Bit(rest[0] == '-'), voice.Read(rest[2:])
	}
	n, err := a.Number(field.Name)
	if err != nil {
		return err
	}
	step := b.Step
	if field.Set(b, from+sign*n); b.Step != step {
		a.Core.Disengage(b)
	}
	name := a.Name(b.ID)
	a.Log(a.About(b.ID, voice.Say(voice.RulingLine, "GM: %s's %s %d → %d.", name, field.Name, was, field.Get(b)), "GM: "+name+" is adjusted."))
	return a.End()
}

func setOnSheet(a *voice.Args, b *engine.Body, path, value string) error {
	edited, err := encounter.SetField(*b.Sheet, a.Core.Rules, a.Core.Book, path, value)
	if err != nil {
		return err
	}
	name := a.Name(b.ID)
	a.Log(a.About(b.ID, voice.Say(voice.RulingLine, "GM: %s's %s is now %s.", name, path, value), "GM: "+name+" is adjusted."))
	return replaceSheet(a, b, edited)
}

func resheet(a *voice.Args) error {
	b, err := a.Who()
	if err != nil {
		return err
	}
	edited, err := encounter.ParseCombatant([]byte(a.Rest()), a.Core.Rules, a.Core.Book)
	if err != nil {
		return err
	}
	a.Rule("%s's sheet is edited.", a.Name(b.ID))
	return replaceSheet(a, b, edited)
}

// replaceSheet gives b a new sheet. A new name becomes its label, unless that has been used.
func replaceSheet(a *voice.Args, b *engine.Body, edited sheet.Combatant) error {
	setup := a.Core.Draft()
	role := &setup.Cast[b.ID]
	if edited.Name != b.Sheet.Name && edited.Name != role.Label {
		if other := setup.Find(edited.Name); other != engine.Nobody && other != b.ID {
			return fmt.Errorf("%s is taken; pick another name", edited.Name)
		}
		role.Label = edited.Name
	}
	role.Sheet = &edited
	a.Game.Bind(setup)
	return nil
}

func option(a *voice.Args) (err error) {
	key, setup := strings.ToLower(a.Next()), a.Core.Draft()
	if a.Done() {
		return errors.New("give an option and its value; `options` lists them")
	}
	value := a.Rest()
	if setup.Options, err = encounter.SetOption(setup.Options, setup.Rules, key, value); err != nil {
		return err
	}
	a.Game.Bind(setup)
	a.Rule("%s is now %s.", key, value)
	return nil
}

func note(a *voice.Args) error {
	if a.Done() {
		return errors.New("say what to note")
	}
	a.Rule("%s", a.Rest())
	return nil
}

func secret(a *voice.Args) error {
	if a.Done() {
		return errors.New("say what to note")
	}
	unseen(a, a.Core.Setup, "%s", a.Rest())
	return nil
}
