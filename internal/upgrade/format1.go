package upgrade

import (
	"encoding/json"
	"maps"
	"slices"
)

// Format 1 stored Go's own field names, and numbers for enumerations.

var (
	format2    = field{"", "format", always("2")}
	sides1     = []string{"party", "foes", "bystanders"}
	abilities1 = []string{"str", "dex", "con", "int", "wis", "cha"}
	parts1     = []string{"hand", "arm", "leg", "eye", "ear", "jaw"}
)

var head1 = object(
	field{"Format", "format", always("2")}, field{"At", "at", same}, field{"Frames", "frames", same}, field{"Rand", "dice", same},
	field{"Prompt", "prompt", same}, field{"PlayersPrompt", "players_prompt", same},
)

var roles1 = each(object(field{"Label", "label", same}, field{"Side", "side", same}, field{"Sheet", "sheet", same}))

var setup1 = object(
	format2, field{"Title", "title", same}, field{"Notes", "notes", same}, field{"Rules", "rules", same}, field{"Options", "", same}, field{"", "options", options1},
	field{"Book", "book", same}, field{"Surprise", "surprise", same}, field{"Distance", "distance", same}, field{"Opening", "opening", same},
	field{"Cast", "cast", roles1}, field{"Hidden", "hidden", roles1}, field{"Live", "live", same},
)

// optionNames1 lists each game's options. Format 1 stored those of both.
var optionNames1 = map[string][]string{
	"mimics": {
		"max_rounds", "armor_window", "armor_effect", "enemy_defeat", "death_save", "enemy_ability_damage", "ranged_return", "surrounded_at",
		"dodges_per_round", "take_it_damage", "stunt_penalty", "critical",
	},
	"limiter": {"max_rounds", "ranged", "foe_turn", "idle_foes", "shots", "ties", "stunt_dc"},
}

// options1 keeps the options of the fight's own game, and the reading of M22 that a mimics fight began under, in which Minor Wounds have no floor.
var options1 = as(func(setup struct {
	Rules   string
	Options members
}) (members, error) {
	options := members{}
	maps.Copy(options, setup.Options)
	for game, names := range optionNames1 {
		maps.DeleteFunc(options, func(name string, _ json.RawMessage) bool {
			return game != setup.Rules && slices.Contains(names, name) && !slices.Contains(optionNames1[setup.Rules], name)
		})
	}
	if setup.Rules == "mimics" {
		options["minor_floor"] = json.RawMessage("0")
	}
	return options, nil
})

// frame1 tells the two games apart by their states, since each numbered its own topics and verbs.
func frame1(data json.RawMessage) (json.RawMessage, error) {
	var frame struct{ Step struct{ State members } }
	if err := json.Unmarshal(data, &frame); err != nil {
		return nil, err
	}
	if frame.Step.State["Exchange"] != nil {
		return mimicsFrame1(data)
	}
	return limiterFrame1(data)
}

var (
	mimicsFrame1 = frameOf(mimicsState1, entry1(
		[]string{
			"chit", "next", "action", "laceration", "bleed", "move_save", "act_save", "guard_save", "attack", "defence", "damage", "take_it_damage", "miss",
			"return_shot", "wound", "called_wound", "death_save", "pin", "cleave", "behind", "item", "hit_die", "rest_hp", "rest_points", "which_point", "rest_stress",
		}, []string{
			"attack", "close", "advance", "go", "stand", "withdraw", "ready", "chore", "pull", "improvise", "dodge", "take_it", "parry", "shoot_back",
			"name", "wince", "bleed", "pull_out", "leave_in", "spend_die", "mend",
		}, map[string][]string{
			"attack": weapons1, "defence": weapons1, "damage": weapons1, "take_it_damage": weapons1, "miss": weapons1,
			"leave_in": parts1, "mend": slices.Concat(abilities1, []string{"max_hp", "armor"}), "morale": sides1,
		}))
	limiterFrame1 = frameOf(limiterState1, entry1(
		[]string{"action", "answer", "start", "standoff", "hunt", "attack", "shot", "outwit", "force", "stunt", "flee"},
		[]string{"attack", "shoot", "outwit", "force", "stunt", "approach", "withdraw", "recover", "flee", "hunt", "name", "start"},
		map[string][]string{"morale": sides1}))
	weapons1 = []string{16: "bare_hands"}
)

func frameOf(state, entry change) change {
	mark := object(field{"Setup", "setup", same}, field{"State", "state", state}, field{"TapeAt", "tape_at", same}, field{"LogAt", "log_at", same})
	group := object(field{"Sides", "sides", keyed(sides1...)}, field{"Except", "except", same})
	seating := object(field{"Bots", "bots", group}, field{"Asked", "asked", group}, field{"Bag", "real_bag", same})
	return object(
		format2, field{"Step", "step", mark}, field{"Anchor", "anchor", mark}, field{"Tape", "tape", each(entry)}, field{"Partial", "partial", entry},
		field{"Amending", "amending", same}, field{"Spare", "spare", each(entry)}, field{"Later", "later", each(entry)}, field{"Seating", "seating", seating},
		field{"LogFrom", "log_from", same}, field{"Cut", "cut", same}, field{"Lines", "lines", same},
		field{"Opens", "opens", same}, field{"Ruled", "ruled", same}, field{"Amends", "amends", same}, field{"Quiet", "quiet", same},
	)
}

// entry1 is given a game's own topics and verbs, which were numbered from 32, and the words for their items.
func entry1(ownTopics, ownVerbs []string, items map[string][]string) change {
	from32 := func(own []string, core ...string) []string {
		return slices.Concat(core, make([]string, 32-len(core)), own)
	}
	topics := from32(ownTopics, "", "hp", "amount", "branch", "save", "save_to_end", "save_off_tag", "power", "power_save", "more_targets",
		"morale", "broken", "end", "idle", "called_save", "called_test", "loose")
	verbs := from32(ownVerbs, "done", "cast", "also", "pick", "rout", "yield", "hold", "finish", "go_on")
	itemWord := as(func(old struct {
		Topic, Verb, Weapon *int
		Item                int
	}) (word string, err error) {
		of := "attack"
		switch {
		case old.Topic != nil:
			of, err = nth(topics, *old.Topic)
		case old.Verb != nil:
			of, err = nth(verbs, *old.Verb)
		case old.Weapon != nil:
			old.Item = *old.Weapon
		}
		word, _ = nth(items[of], old.Item) // with no word, the number stands
		return word, err
	})
	named := field{"", "item_word", itemWord}
	return object(
		field{"Kind", "kind", same}, field{"First", "first", same}, field{"Line", "line", same}, field{"Added", "added", same},
		field{"Ask", "ask", object(field{"Topic", "topic", word(topics...)}, field{"Who", "who", same}, field{"Whom", "whom", same}, field{"Item", "item", same}, named)},
		field{"Hands", "hands", each(object(field{"Faces", "faces", same}, field{"Total", "total", same}, field{"Shift", "shift", same}))},
		field{"Move", "move", object(field{"Verb", "verb", word(verbs...)}, field{"Target", "target", same}, field{"Item", "item", same}, field{"Extra", "extra", same}, named)},
		field{"Blow", "blow", object(field{"By", "by", same}, field{"At", "at", same}, field{"Weapon", "item", same}, field{"Damage", "damage", same}, field{"Type", "type", same}, named)},
		field{"Ruling", "ruling", object(field{"Damage", "damage", same}, field{"NoWound", "no_wound", same},
			field{"Wound", "wound", object(field{"Table", "table", same}, field{"Major", "major", same}, field{"Entry", "entry", same})})},
	)
}
