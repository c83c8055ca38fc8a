// Package shim lets the engines in internal/mimics and internal/limiter read settings. It goes when they do.
package shim

import (
	"reflect"
	"slices"
	"strings"

	"fray/internal/sheet"
)

// Options are the readings of the rules that an encounter picks.
type Options struct {
	MaxRounds int `json:"max_rounds"`

	ArmorWindow        ArmorWindow   `json:"armor_window,omitzero"`
	ArmorEffect        ArmorEffect   `json:"armor_effect,omitzero"`
	ArmorRoll          ArmorRoll     `json:"armor_roll,omitzero"`
	MajorBelow         int           `json:"major_below"`
	MinorFloor         int           `json:"minor_floor"`
	EnemyDefeat        sheet.Defeat  `json:"enemy_defeat,omitzero"`
	DeathSave          sheet.Ability `json:"death_save"`
	EnemyAbilityDamage AbilityDamage `json:"enemy_ability_damage,omitzero"`
	RangedReturn       RangedReturn  `json:"ranged_return,omitzero"`
	SurroundedAt       int           `json:"surrounded_at"`

	DodgesPerRound int          `json:"dodges_per_round,omitempty"`
	TakeItDamage   TakeItDamage `json:"take_it_damage,omitzero"`
	StuntPenalty   *int         `json:"stunt_penalty,omitempty"`
	Critical       Critical     `json:"critical,omitzero"`

	Ranged   RangedRules `json:"ranged,omitzero"`
	FoeTurn  FoeTurn     `json:"foe_turn,omitzero"`
	IdleFoes IdleFoes    `json:"idle_foes,omitzero"`
	Shots    Shots       `json:"shots,omitzero"`
	Ties     Ties        `json:"ties,omitzero"`
	StuntDC  int         `json:"stunt_dc"`
}

// Compile reads settings that have been checked.
func Compile(given sheet.Settings) *Options {
	o := &Options{MaxRounds: 100, MinorFloor: 1, DeathSave: sheet.CON, SurroundedAt: 3, StuntDC: 12}
	for key, value := range given {
		if field, found := reflect.TypeFor[Options]().FieldByNameFunc(func(name string) bool { return strings.EqualFold(name, strings.ReplaceAll(key, "_", "")) }); found {
			switch v := reflect.ValueOf(o).Elem().FieldByIndex(field.Index); v.Kind() {
			case reflect.Pointer:
				v.Set(reflect.ValueOf(&value.Number))
			case reflect.Int:
				v.SetInt(int64(value.Number))
			default:
				v.SetUint(uint64(slices.Index(words[key], value.Word)))
			}
		}
	}
	return o
}

var words = map[string][]string{
	"armor_window":         {"round", "turn", "hit"},
	"armor_effect":         {"gate", "soak"},
	"armor_roll":           {"counts", "ignored"},
	"enemy_defeat":         {"wounds", "first_major", "zero_hp"},
	"enemy_ability_damage": {"saves_only", "shifts_rolls"},
	"ranged_return":        {"automatic", "attack", "off"},
	"take_it_damage":       {"disadvantage", "plain"},
	"critical":             {"double", "maximum", "wound", "none"},
	"ranged":               {"zones", "simple"},
	"foe_turn":             {"until_hurt", "may_stop", "one_action"},
	"idle_foes":            {"wait", "act"},
	"shots":                {"until_miss", "one"},
	"ties":                 {"d4", "none"},
	"death_save":           sheet.CON.Words(),
}

// The types of the options that take a word.
type (
	ArmorWindow   = uint8
	ArmorEffect   = uint8
	ArmorRoll     = uint8
	AbilityDamage = uint8
	RangedReturn  = uint8
	TakeItDamage  = uint8
	Critical      = uint8
	RangedRules   = uint8
	FoeTurn       = uint8
	IdleFoes      = uint8
	Shots         = uint8
	Ties          = uint8
)

// Their values, in the order of their words below.
const (
	PerRound, PerTurn, PerHit                      ArmorWindow   = 0, 1, 2
	Gate, Soak                                     ArmorEffect   = 0, 1
	ArmorCounts, ArmorIgnored                      ArmorRoll     = 0, 1
	SavesOnly, ShiftsRolls                         AbilityDamage = 0, 1
	ReturnAutomatic, ReturnAttack, ReturnOff       RangedReturn  = 0, 1, 2
	TakeItWorse, TakeItPlain                       TakeItDamage  = 0, 1
	CritDoubles, CritMaximum, CritWounds, CritNone Critical      = 0, 1, 2, 3
	Zones, Simple                                  RangedRules   = 0, 1
	UntilHurt, MayStop, OneAction                  FoeTurn       = 0, 1, 2
	IdleWait, IdleAct                              IdleFoes      = 0, 1
	UntilMiss, OneShot                             Shots         = 0, 1
	TiesD4, TiesNone                               Ties          = 0, 1
)
