package mimics

import (
	"encoding/json"
	"strconv"

	"fray/internal/engine"
	"fray/internal/stored"
)

type storedGame struct {
	Fighters []storedFighter `json:"fighters"`
	Go       storedGo        `json:"go"`
	Swings   []Weapon        `json:"swings,omitempty"`
	Clash    storedClash     `json:"clash"`
}

type storedFighter struct {
	InHand  []int   `json:"in_hand,omitempty"`
	Footing Footing `json:"footing"`
	Dodges  int     `json:"dodges,omitempty"`
}

type storedGo struct {
	Weapon   Weapon `json:"weapon,omitzero"`
	Actions  int8   `json:"actions,omitempty"`
	Attacked bool   `json:"attacked,omitempty"`
	Moved    bool   `json:"moved,omitempty"`
	DidElse  bool   `json:"did_else,omitempty"`
	Advanced bool   `json:"advanced,omitempty"`
}

type storedClash struct {
	Stage   Stage     `json:"stage"`
	Kind    Kind      `json:"kind"`
	Footing Footing   `json:"footing"`
	By      engine.ID `json:"by"`
	At      engine.ID `json:"at"`
	Weapon  Weapon    `json:"weapon,omitzero"`
	Stunt   Stunt     `json:"stunt,omitempty"`
	Length  int16     `json:"length,omitempty"`
}

// Store implements engine.Part.
func (g *Game) Store() (json.RawMessage, error) {
	fighter := func(f *Fighter) storedFighter {
		return storedFighter{stored.Places(uint64(f.InHand)), f.Footing, f.Dodges}
	}
	return json.Marshal(storedGame{stored.Each(g.Fighters, fighter), storedGo(g.Go), g.Swings, storedClash(g.Clash)})
}

// Restore implements engine.Part.
func (g *Game) Restore(data json.RawMessage) error {
	s, err := stored.Read[storedGame](data)
	if err != nil {
		return err
	}
	g.Go, g.Swings, g.Clash = Go(s.Go), s.Swings, Clash(s.Clash)
	for id, f := range g.Fighters {
		f.InHand, f.Footing, f.Dodges = Weapons(stored.Bits(s.Fighters[id].InHand, 0)), s.Fighters[id].Footing, s.Fighters[id].Dodges
	}
	return nil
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

// Words implements engine.Part.
func (*Game) Words() engine.Vocabulary {
	return engine.Vocabulary{
		Topics: stored.Words[engine.Topic]{
			AskLaceration: "laceration", AskAttack: "attack", AskDefence: "defence", AskDamage: "damage", AskTakeIt: "take_it_damage",
			AskMiss: "miss", AskShootBack: "return_shot",
		},
		Verbs: stored.Words[engine.Verb]{
			Attack: "attack", Close: "close", Advance: "advance", Walk: "go", Stand: "stand", Withdraw: "withdraw", Ready: "ready", Improvise: "improvise",
			Dodge: "dodge", TakeIt: "take_it", Parry: "parry", ShootBack: "shoot_back", Wince: "wince", Bleed: "bleed",
		},
		Items: map[string]stored.Words[int16]{
			"attack": weaponWords, "defence": weaponWords, "damage": weaponWords, "take_it_damage": weaponWords, "miss": weaponWords,
		},
	}
}
