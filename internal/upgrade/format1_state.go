package upgrade

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strconv"
)

// In format 1 each game kept its own turn order and harm in one state. These take that apart.

var core1 = []field{
	{"Phase", "phase", word("unstarted", "fighting", "over")}, {"Outcome", "outcome", word("undecided", "party", "foes", "draw")},
	{"Round", "round", same}, {"Attacks", "attacks", same}, {"Unsettled", "unsettled", same}, {"Stalled", "stalled", same},
	{"RoundsGranted", "rounds_granted", same}, {"Shocks", "shocks", keyed("party", "foes")},
	{"Tags", "tags", each(object(field{"On", "on", same}, field{"Tag", "tag", same}))},
	{"Scars", "scars", each(object(field{"Who", "who", same}, field{"By", "by", same},
		field{"Table", "wound.table", same}, field{"Major", "wound.major", same}, field{"Entry", "wound.entry", same}))},
}

var body1 = []field{
	{"ID", "", same}, {"Side", "side", same}, {"Status", "status", word("in", "dead", "unconscious", "collapsed", "fled", "surrendered", "removed")},
	{"Facing", "facing", same}, {"Seared", "seared", same}, {"HP", "hp", same}, {"MaxHP", "max_hp", same}, {"Armor", "armor", same},
	{"Stress", "stress", same}, {"Step", "step", same}, {"Conditions", "conditions", bit}, {"Fired", "fired", same}, {"Used", "used", same},
}

// share gives each of several places its own fields of one object or, with each as how, of every object in a list.
func share(from string, how func(change) change, places map[string][]field) (fields []field) {
	all := slices.Concat(slices.Collect(maps.Values(places))...)
	for to, own := range places {
		fields = append(fields, field{from, to, how(object(slices.Concat(own, dropping(all...))...))})
	}
	return fields
}

func once(how change) change { return how }

var (
	footing1 = word("usual", "allowed", "barred")
	weapon1  = as(func(place int) (string, error) {
		if word, err := nth(weapons1, place); err == nil {
			return word, nil
		}
		return strconv.Itoa(place), nil
	})
	// pinWeapon1 was bare hands for a pin that keeps no weapon from its owner.
	pinWeapon1 = as(func(place int) (int, error) {
		if _, err := nth(weapons1, place); err == nil {
			return -1, nil
		}
		return place, nil
	})
)

// mimicsTurn1 is what a turn says about itself that format 2 keeps otherwise.
type mimicsTurn1 struct {
	Who, Actions                    int
	Extra, Attacked, Moved, DidElse bool
}

func ofMimicsTurn[T any](read func(mimicsTurn1) T) change {
	return as(func(t mimicsTurn1) (T, error) { return read(t), nil })
}

func either[T any](holds bool, then, otherwise T) T {
	if holds {
		return then
	}
	return otherwise
}

var mimicsState1 = object(slices.Concat(core1, share("Fighters", each, map[string][]field{
	"bodies": slices.Concat(body1, []field{
		{"Scores", "scores", keyed(abilities1...)}, {"Waiting", "entering", same}, {"HalfStep", "half_step", same}, {"ShieldBroken", "shield_broken", same},
		{"Lost", "lost", keyed(parts1...)}, {"Shattered", "shattered", keyed(parts1...)}, {"Etched", "etched", same}, {"Sliced", "sliced", same},
		{"Destroyed", "destroyed", bit}, {"RationsEaten", "rations_eaten", same}, {"HitDiceSpent", "hit_dice_spent", same},
	}),
	"exchange.fighters": {{"InHand", "in_hand", bit}, {"Footing", "footing", footing1}, {"Dodges", "dodges", same}},
	"harm.victims":      {{"Tally", "tally", same}, {"Majors", "majors", bits}},
}), share("Turn", once, map[string][]field{
	"turn": {
		{"Who", "who", same}, {"Target", "target", same}, {"Extra", "", same}, {"Ending", "", same},
		{"", "follows", always("-1")}, {"", "how", always(`"unended"`)}, {"", "begun", always("true")},
		{"", "why", ofMimicsTurn(func(t mimicsTurn1) string { return either(t.Extra, "extra", "in_order") })},
		{"", "stage", ofMimicsTurn(func(t mimicsTurn1) string { return either(t.Who < 0, "between", "acting") })},
		{"", "underway", ofMimicsTurn(func(t mimicsTurn1) bool { return t.Attacked || t.Moved || t.DidElse })},
	},
	"exchange.go": {
		{"Weapon", "weapon", weapon1}, {"Attacked", "attacked", same}, {"Moved", "moved", same}, {"DidElse", "did_else", same}, {"Advanced", "advanced", same},
		{"Actions", "", same}, {"", "actions", ofMimicsTurn(func(t mimicsTurn1) int { return either(t.Who < 0, 2, t.Actions) })},
	},
}), []field{
	{"Bag", "turns.waiting", as(func(bag []int) ([]int, error) { return bag, nil })},
	{"ExtraTurns", "owed", same}, {"ExtrasTaken", "extras_taken", same}, {"Swings", "exchange.swings", each(weapon1)},
	{"Exchange", "exchange.clash", object(
		field{"Stage", "stage", word("settled", "declared", "missed", "taken")}, field{"Kind", "kind", word("attack", "parry", "return_shot")},
		field{"Footing", "footing", footing1}, field{"By", "by", same}, field{"At", "at", same}, field{"Weapon", "weapon", weapon1},
		field{"Stunt", "stunt", same}, field{"Length", "length", same})},
	{"Pins", "pins", each(object(
		field{"On", "on", same}, field{"By", "by", same}, field{"Weapon", "weapon", pinWeapon1}, field{"Part", "part", same}, field{"Cost", "cost", same}))},
	{"Piercings", "piercings", each(object(field{"On", "on", same}, field{"By", "by", same}, field{"Amount", "amount", same}))},
})...)

// The stages of the limiter's loop.
const (
	between1 = iota
	acting1
	ending1
	answering1
	chasing1
	waiting1
	standoff1
)

func atStage(stage int) change { return as(func(now int) (bool, error) { return now == stage, nil }) }

var limiterTurn1 = object(
	field{"Who", "who", same}, field{"Target", "target", same}, field{"Follows", "follows", same}, field{"Attacks", "attacks", same},
	field{"Why", "why", word("in_order", "answer", "idle", "called", "outside", "opening")}, field{"Tricks", "", same}, field{"Bears", "", same},
	field{"", "goes", as(func(t struct{ Attacks, Tricks int }) (int, error) { return t.Attacks + t.Tricks, nil })},
	field{"Stage", "stage", word("between", "acting", "ending", "between", "acting", "between", "between")}, field{"Stage", "underway", atStage(chasing1)},
	field{"How", "", same}, field{"", "how", as(func(t struct{ Stage, How int }) (string, error) {
		if t.Stage == acting1 || t.Stage == chasing1 {
			return "unended", nil
		}
		return nth([]string{"stopped", "hurt", "hurt_nobody", "one_go", "one_shot", "slow_shot"}, t.How)
	})},
)

// limiterScores1 were the modifiers themselves.
var limiterScores1 = as(func(modifiers [6]int) (map[string]int, error) {
	scores := map[string]int{}
	for i, modifier := range modifiers {
		scores[abilities1[i]] = max(10+2*modifier, 1)
	}
	return scores, nil
})

// limiterState1 first hands the turns their stages, and marks the fighters who are entering.
func limiterState1(data json.RawMessage) (json.RawMessage, error) {
	var state members
	var inner struct {
		Stage        int
		Turn, Paused members
		Fighters     []members
		Entering     []int
	}
	if err := errors.Join(json.Unmarshal(data, &state), json.Unmarshal(data, &inner)); err != nil {
		return nil, err
	}
	if inner.Turn == nil || inner.Paused == nil {
		return nil, errors.New("it has no turn")
	}
	inner.Turn["Stage"] = json.RawMessage(strconv.Itoa(inner.Stage))
	inner.Paused["Stage"] = json.RawMessage(strconv.Itoa(either(string(inner.Paused["Who"]) == "-1", between1, acting1)))
	for id, fighter := range inner.Fighters {
		fighter["Entering"] = json.RawMessage(strconv.FormatBool(slices.Contains(inner.Entering, id)))
	}
	var failures [4]error
	state["Turn"], failures[0] = json.Marshal(inner.Turn)
	state["Paused"], failures[1] = json.Marshal(inner.Paused)
	state["Fighters"], failures[2] = json.Marshal(inner.Fighters)
	if data, failures[3] = json.Marshal(state); errors.Join(failures[:]...) != nil {
		return nil, errors.Join(failures[:]...)
	}
	return limiterMarked1(data)
}

var limiterMarked1 = object(slices.Concat(core1, share("Fighters", each, map[string][]field{
	"bodies":            slices.Concat(body1, []field{{"Scores", "scores", limiterScores1}, {"Skips", "skips", same}, {"Entering", "entering", same}}),
	"exchange.fighters": {{"Scene", "scene", same}, {"Aim", "aim", same}},
}), []field{
	{"Turn", "turn", limiterTurn1}, {"Stirred", "stirred", same}, {"Entering", "", same},
	{"Paused", "turns.paused", limiterTurn1}, {"Next", "turns.next", same}, {"Closing", "turns.closing", same}, {"Calm", "turns.calm", same},
	{"Stage", "turns.answering", atStage(answering1)}, {"Order", "turns.order", same}, {"Idlers", "turns.idlers", same}, {"Called", "turns.called", same},
	{"Stage", "exchange.stood_off", atStage(standoff1)}, {"Unplaced", "exchange.unplaced", same}, {"LeftScene", "exchange.left_scene", same},
	{"CalledDC", "exchange.called_dc", same}, {"Hunters", "exchange.hunters", same},
	{"Advantages", "exchange.advantages", each(object(field{"By", "by", same}, field{"On", "on", same}))},
})...)
