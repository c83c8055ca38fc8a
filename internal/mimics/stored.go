package mimics

import (
	"encoding/json"
	"strconv"

	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/stored"
)

type storedGame struct {
	Fighters    []storedFighter  `json:"fighters"`
	Bag         []engine.ID      `json:"bag,omitempty"`
	ExtraTurns  []engine.ID      `json:"extra_turns,omitempty"`
	ExtrasTaken int              `json:"extras_taken,omitempty"`
	Turn        storedTurn       `json:"turn"`
	Swings      []Weapon         `json:"swings,omitempty"`
	Exchange    storedExchange   `json:"exchange"`
	Pins        []storedPin      `json:"pins,omitempty"`
	Piercings   []storedPiercing `json:"piercings,omitempty"`
}

type storedFighter struct {
	Tally        int                 `json:"tally,omitempty"`
	InHand       []int               `json:"in_hand,omitempty"`
	Waiting      bool                `json:"entering,omitempty"`
	HalfStep     int8                `json:"half_step,omitempty"`
	Footing      Footing             `json:"footing,omitzero"`
	ShieldBroken bool                `json:"shield_broken,omitempty"`
	Lost         map[sheet.Part]int8 `json:"lost,omitempty"`
	Shattered    map[sheet.Part]int8 `json:"shattered,omitempty"`
	Dodges       int                 `json:"dodges,omitempty"`
	Etched       int                 `json:"etched,omitempty"`
	Sliced       int                 `json:"sliced,omitempty"`
	Majors       []int               `json:"majors,omitempty"`
	Destroyed    []int               `json:"destroyed,omitempty"`
	RationsEaten int                 `json:"rations_eaten,omitempty"`
	HitDiceSpent int                 `json:"hit_dice_spent,omitempty"`
}

type storedTurn struct {
	Who      engine.ID `json:"who"`
	Target   engine.ID `json:"target"`
	Weapon   Weapon    `json:"weapon,omitzero"`
	Actions  int8      `json:"actions,omitempty"`
	Attacked bool      `json:"attacked,omitempty"`
	Moved    bool      `json:"moved,omitempty"`
	DidElse  bool      `json:"did_else,omitempty"`
	Advanced bool      `json:"advanced,omitempty"`
	Extra    bool      `json:"extra,omitempty"`
	Ending   bool      `json:"ending,omitempty"`
}

type storedExchange struct {
	Stage   Stage     `json:"stage"`
	Kind    Kind      `json:"kind"`
	Footing Footing   `json:"footing"`
	By      engine.ID `json:"by"`
	At      engine.ID `json:"at"`
	Weapon  Weapon    `json:"weapon,omitzero"`
	Stunt   Stunt     `json:"stunt,omitempty"`
	Length  int16     `json:"length,omitempty"`
}

type storedPin struct {
	On     engine.ID  `json:"on"`
	By     engine.ID  `json:"by"`
	Weapon Weapon     `json:"weapon"`
	Part   sheet.Part `json:"part"`
	Cost   int        `json:"cost"`
}

type storedPiercing struct {
	On     engine.ID `json:"on"`
	By     engine.ID `json:"by"`
	Amount int       `json:"amount"`
}

// Store implements engine.Game.
func (g *Game) Store() (json.RawMessage, error) {
	return json.Marshal(storedGame{
		Fighters: stored.Each(g.Fighters, storeFighter), Bag: g.Bag, ExtraTurns: g.ExtraTurns, ExtrasTaken: g.ExtrasTaken,
		Turn: storedTurn(g.Turn), Swings: g.Swings, Exchange: storedExchange(g.Exchange),
		Pins:      stored.Each(g.Pins, func(p Pin) storedPin { return storedPin(p) }),
		Piercings: stored.Each(g.Piercings, func(p Piercing) storedPiercing { return storedPiercing(p) }),
	})
}

func storeFighter(f *Fighter) storedFighter {
	return storedFighter{
		Tally: f.Tally, InHand: stored.Places(uint64(f.InHand)), Waiting: f.Waiting, HalfStep: f.HalfStep, Footing: f.Footing, ShieldBroken: f.ShieldBroken,
		Lost: stored.ByKey[sheet.Part](f.Lost[:]), Shattered: stored.ByKey[sheet.Part](f.Shattered[:]), Dodges: f.Dodges, Etched: f.Etched, Sliced: f.Sliced,
		Majors: stored.Places(f.Majors[:]...), Destroyed: stored.Places(f.Destroyed), RationsEaten: f.RationsEaten, HitDiceSpent: f.HitDiceSpent,
	}
}

// Restore implements engine.Game.
func (g *Game) Restore(data json.RawMessage) error {
	s, err := stored.Read[storedGame](data)
	if err != nil {
		return err
	}
	g.Bag, g.ExtraTurns, g.ExtrasTaken, g.Turn, g.Swings, g.Exchange = s.Bag, s.ExtraTurns, s.ExtrasTaken, Turn(s.Turn), s.Swings, Exchange(s.Exchange)
	g.Pins = stored.Each(s.Pins, func(p storedPin) Pin { return Pin(p) })
	g.Piercings = stored.Each(s.Piercings, func(p storedPiercing) Piercing { return Piercing(p) })
	for id, f := range g.Fighters {
		s.Fighters[id].restore(f)
	}
	return nil
}

func (s *storedFighter) restore(f *Fighter) {
	f.Tally, f.InHand, f.Waiting, f.HalfStep, f.Footing = s.Tally, Weapons(stored.Bits(s.InHand, 0)), s.Waiting, s.HalfStep, s.Footing
	f.ShieldBroken, f.Dodges, f.Etched, f.Sliced = s.ShieldBroken, s.Dodges, s.Etched, s.Sliced
	f.Destroyed, f.RationsEaten, f.HitDiceSpent = stored.Bits(s.Destroyed, 0), s.RationsEaten, s.HitDiceSpent
	stored.Fill(f.Lost[:], s.Lost)
	stored.Fill(f.Shattered[:], s.Shattered)
	for n := range f.Majors {
		f.Majors[n] = stored.Bits(s.Majors, n)
	}
}

const bareHandsWord = "bare_hands"

// MarshalText writes a weapon's place on the sheet, or the word for bare hands.
func (w Weapon) MarshalText() ([]byte, error) {
	if w == BareHands {
		return []byte(bareHandsWord), nil
	}
	return strconv.AppendInt(nil, int64(w), 10), nil
}

// UnmarshalText is the reverse of MarshalText.
func (w *Weapon) UnmarshalText(word []byte) error {
	if *w = BareHands; string(word) == bareHandsWord {
		return nil
	}
	place, err := strconv.ParseUint(string(word), 10, 8)
	*w = Weapon(place)
	return err
}

var (
	stageWords   = stored.Words[Stage]{Settled: "settled", Declared: "declared", Missed: "missed", Taken: "taken"}
	kindWords    = stored.Words[Kind]{Attacking: "attack", Parrying: "parry", ShootingBack: "return_shot"}
	footingWords = stored.Words[Footing]{ByTheRules: "usual", DodgeAllowed: "allowed", DodgeBarred: "barred"}
	weaponWords  = stored.Words[int16]{int16(BareHands): bareHandsWord}
)

func (s Stage) MarshalText() ([]byte, error)       { return stageWords.Write(s) }
func (s *Stage) UnmarshalText(word []byte) error   { return stageWords.Read(word, s) }
func (k Kind) MarshalText() ([]byte, error)        { return kindWords.Write(k) }
func (k *Kind) UnmarshalText(word []byte) error    { return kindWords.Read(word, k) }
func (f Footing) MarshalText() ([]byte, error)     { return footingWords.Write(f) }
func (f *Footing) UnmarshalText(word []byte) error { return footingWords.Read(word, f) }

var words = engine.CoreWords.With(engine.Vocabulary{
	Topics: stored.Words[engine.Topic]{
		AskChit: "chit", AskSurprise: "next", AskAction: "action", AskLaceration: "laceration", AskBleed: "bleed", AskMoveSave: "move_save",
		AskActSave: "act_save", AskGuardSave: "guard_save", AskAttack: "attack", AskDefence: "defence", AskDamage: "damage", AskTakeIt: "take_it_damage",
		AskMiss: "miss", AskShootBack: "return_shot", AskWound: "wound", AskCalled: "called_wound", AskDeathSave: "death_save", AskPin: "pin",
		AskCleave: "cleave", AskBehind: "behind", AskItem: "item", AskHitDie: "hit_die", AskRestHP: "rest_hp", AskRestPoints: "rest_points",
		AskMend: "which_point", AskRestStress: "rest_stress",
	},
	Verbs: stored.Words[engine.Verb]{
		Attack: "attack", Close: "close", Advance: "advance", Go: "go", Stand: "stand", Withdraw: "withdraw", Ready: "ready", Chore: "chore", Pull: "pull",
		Improvise: "improvise", Dodge: "dodge", TakeIt: "take_it", Parry: "parry", ShootBack: "shoot_back", Name: "name", Wince: "wince", Bleed: "bleed",
		PullOut: "pull_out", LeaveIn: "leave_in", SpendDie: "spend_die", Mend: "mend",
	},
	Items: map[string]stored.Words[int16]{
		"attack": weaponWords, "defence": weaponWords, "damage": weaponWords, "take_it_damage": weaponWords, "miss": weaponWords,
		"leave_in": engine.ItemWords(sheet.Hand.Words()...),
		"mend":     engine.ItemWords(append(sheet.STR.Words(), "max_hp", "armor")...),
	},
})

// Words implements engine.Game.
func (*Game) Words() *engine.Vocabulary { return &words }
