package engine

import (
	"encoding/json"
	"errors"
	"fmt"

	"fray/internal/sheet"
	"fray/internal/stored"
)

// storedFight is the stored form of a fight. Conditions and wounds are given by their places in the book,
// and weapons and powers by theirs on the sheet, which is safe because the fight's own setup is stored with it.
type storedFight struct {
	Phase         Phase              `json:"phase"`
	Outcome       Outcome            `json:"outcome"`
	Round         int                `json:"round,omitempty"`
	Attacks       int                `json:"attacks,omitempty"`
	Unsettled     bool               `json:"unsettled,omitempty"`
	Stalled       bool               `json:"stalled,omitempty"`
	Stirred       bool               `json:"stirred,omitempty"`
	RoundsGranted int                `json:"rounds_granted,omitempty"`
	ExtrasTaken   int                `json:"extras_taken,omitempty"`
	Shocks        map[sheet.Side]int `json:"shocks,omitempty"`
	Summoned      int                `json:"summoned,omitempty"`
	Due           []sheet.Moment     `json:"due,omitempty"`
	Spent         []storedSpent      `json:"spent,omitempty"`
	Turn          StoredTurn         `json:"turn"`
	Owed          []ID               `json:"owed,omitempty"`
	Bodies        []storedBody       `json:"bodies"`
	Tags          []storedTag        `json:"tags,omitempty"`
	Pins          []storedPin        `json:"pins,omitempty"`
	Piercings     []storedPiercing   `json:"piercings,omitempty"`
	Scars         []storedScar       `json:"scars,omitempty"`

	Exchange json.RawMessage `json:"exchange,omitempty"`
	Harm     json.RawMessage `json:"harm,omitempty"`
	Turns    json.RawMessage `json:"turns,omitempty"`
}

// StoredTurn is the stored form of a Turn.
type StoredTurn struct {
	Who       ID       `json:"who"`
	Target    ID       `json:"target"`
	Follows   ID       `json:"follows"`
	Why       Occasion `json:"why"`
	Stage     Stage    `json:"stage"`
	How       TurnEnd  `json:"how"`
	ActorHurt bool     `json:"actor_hurt,omitempty"`
	OtherHurt bool     `json:"other_hurt,omitempty"`
	HPLost    bool     `json:"hp_lost,omitempty"`
	Begun     bool     `json:"begun,omitempty"`
	Underway  bool     `json:"underway,omitempty"`
	Goes      int32    `json:"goes,omitempty"`
	Attacks   int32    `json:"attacks,omitempty"`
}

// Stored returns the turn's stored form, which leaves out what the turn order works out again.
func (t *Turn) Stored() StoredTurn {
	return StoredTurn{
		Who: t.Who, Target: t.Target, Follows: t.Follows, Why: t.Why, Stage: t.Stage, How: t.How, Begun: t.Begun, Underway: t.Underway,
		ActorHurt: t.Hurt&ActorHurt != 0, OtherHurt: t.Hurt&OtherHurt != 0, HPLost: t.Hurt&HPLost != 0, Goes: t.Goes, Attacks: t.Attacks,
	}
}

// Restored is the reverse of Stored.
func (s *StoredTurn) Restored() Turn {
	return Turn{
		Who: s.Who, Target: s.Target, Follows: s.Follows, Why: s.Why, Stage: s.Stage, How: s.How, Begun: s.Begun, Underway: s.Underway,
		Hurt: ActorHurt*Hurt(Bit(s.ActorHurt)) | OtherHurt*Hurt(Bit(s.OtherHurt)) | HPLost*Hurt(Bit(s.HPLost)),
		Goes: s.Goes, Attacks: s.Attacks, Single: s.Who != Nobody,
	}
}

type storedBody struct {
	Side         sheet.Side            `json:"side"`
	Status       Status                `json:"status"`
	Facing       ID                    `json:"facing"`
	HP           int                   `json:"hp"`
	MaxHP        int                   `json:"max_hp"`
	TempHP       int                   `json:"temp_hp,omitempty"`
	Armor        int                   `json:"armor,omitempty"`
	Conditions   []int                 `json:"conditions,omitempty"`
	Step         int                   `json:"step,omitempty"`
	HalfStep     int8                  `json:"half_step,omitempty"`
	Seared       bool                  `json:"seared,omitempty"`
	Entering     bool                  `json:"entering,omitempty"`
	Rested       bool                  `json:"rested,omitempty"`
	Skips        bool                  `json:"skips,omitempty"`
	ShieldBroken bool                  `json:"shield_broken,omitempty"`
	Scores       map[sheet.Ability]int `json:"scores"`
	Stress       int                   `json:"stress,omitempty"`
	Lost         map[sheet.Part]int8   `json:"lost,omitempty"`
	Shattered    map[sheet.Part]int8   `json:"shattered,omitempty"`
	Destroyed    []int                 `json:"destroyed,omitempty"`
	Etched       int                   `json:"etched,omitempty"`
	Sliced       int                   `json:"sliced,omitempty"`
	RationsEaten int                   `json:"rations_eaten,omitempty"`
	HitDiceSpent int                   `json:"hit_dice_spent,omitempty"`
	Fired        []int16               `json:"fired,omitempty"`
	Used         []int16               `json:"used,omitempty"`
}

type storedSpent struct {
	Who  ID           `json:"who"`
	Of   Limited      `json:"of"`
	Name string       `json:"name,omitempty"`
	N    int          `json:"spent"`
	Per  sheet.Period `json:"per"`
}

type storedPin struct {
	On     ID         `json:"on"`
	By     ID         `json:"by"`
	Weapon int16      `json:"weapon"`
	Part   sheet.Part `json:"part"`
	Floor  int8       `json:"floor,omitempty"`
	Cost   int        `json:"cost"`
}

type storedPiercing struct {
	On     ID  `json:"on"`
	By     ID  `json:"by"`
	Amount int `json:"amount"`
}

type storedTag struct {
	On  ID        `json:"on"`
	Tag sheet.Tag `json:"tag"`
}

type storedScar struct {
	Who   ID          `json:"who"`
	By    ID          `json:"by"`
	Wound StoredWound `json:"wound"`
}

// StoredWound is the stored form of a WoundName.
type StoredWound struct {
	Table int  `json:"table"`
	Major bool `json:"major,omitempty"`
	Entry int  `json:"entry"`
}

// Store returns the stored form of a fight that is between steps.
func (c *Core) Store() (json.RawMessage, error) {
	s := storedFight{
		Phase: c.Phase, Outcome: c.Outcome, Round: c.Round, Attacks: c.Attacks, Unsettled: c.Unsettled, Stalled: c.Stalled, Stirred: c.Stirred,
		RoundsGranted: c.RoundsGranted, ExtrasTaken: c.ExtrasTaken, Shocks: stored.ByKey[sheet.Side](c.Shocks[:]),
		Turn: c.Turn.Stored(), Owed: c.Owed, Bodies: stored.Each(c.Bodies, storeBody),
		Summoned: c.Summoned, Due: stored.Each(stored.Places(uint64(c.Due)), func(m int) sheet.Moment { return sheet.Moment(m) }),
		Spent:     stored.Each(c.Spent, func(s Spent) storedSpent { return storedSpent(s) }),
		Tags:      stored.Each(c.Tags, func(t Tagged) storedTag { return storedTag(t) }),
		Pins:      stored.Each(c.Pins, func(p Pin) storedPin { return storedPin(p) }),
		Piercings: stored.Each(c.Piercings, func(p Piercing) storedPiercing { return storedPiercing(p) }),
		Scars:     stored.Each(c.Scars, func(w Wounded) storedScar { return storedScar{w.Who, w.By, StoredWound(w.WoundName)} }),
	}
	var failures [3]error
	s.Exchange, failures[0] = c.Exchange.Store()
	s.Harm, failures[1] = c.Harm.Store()
	s.Turns, failures[2] = c.Turns.Store()
	if err := errors.Join(failures[:]...); err != nil {
		return nil, err
	}
	return json.Marshal(s)
}

func storeBody(b *Body) storedBody {
	return storedBody{
		Side: b.Side, Status: b.Status, Facing: b.Facing, HP: b.HP, MaxHP: b.MaxHP, TempHP: b.TempHP, Armor: b.Armor, Conditions: stored.Places(uint64(b.Conditions)),
		Step: b.Step, HalfStep: b.HalfStep, Seared: b.Seared, Entering: b.Entering, Rested: b.Rested, Skips: b.Skips, ShieldBroken: b.ShieldBroken,
		Scores: stored.ByKey[sheet.Ability](b.Scores[:]), Stress: b.Stress,
		Lost: stored.ByKey[sheet.Part](b.Lost[:]), Shattered: stored.ByKey[sheet.Part](b.Shattered[:]), Destroyed: stored.Places(b.Destroyed),
		Etched: b.Etched, Sliced: b.Sliced, RationsEaten: b.RationsEaten, HitDiceSpent: b.HitDiceSpent,
		Fired: b.Fired[:len(b.Sheet.Weapons)], Used: b.Used[:len(b.Sheet.AllPowers())],
	}
}

// Restore gives a new fight the state that was stored of one with the same setup.
func (c *Core) Restore(data json.RawMessage) error {
	s, err := stored.Read[storedFight](data)
	if err != nil {
		return err
	}
	if len(s.Bodies) != len(c.Bodies) {
		return fmt.Errorf("it has %d combatants, and a cast of %d", len(s.Bodies), len(c.Bodies))
	}
	c.Progress = Progress{
		Phase: s.Phase, Outcome: s.Outcome, Round: s.Round, Attacks: s.Attacks, Unsettled: s.Unsettled, Stalled: s.Stalled, Stirred: s.Stirred,
		RoundsGranted: s.RoundsGranted, ExtrasTaken: s.ExtrasTaken, Summoned: s.Summoned,
	}
	for _, moment := range s.Due {
		c.Due |= 1 << moment
	}
	c.Spent = stored.Each(s.Spent, func(s storedSpent) Spent { return Spent(s) })
	stored.Fill(c.Shocks[:], s.Shocks)
	c.Turn, c.Owed = s.Turn.Restored(), s.Owed
	c.Tags = stored.Each(s.Tags, func(t storedTag) Tagged { return Tagged(t) })
	c.Pins = stored.Each(s.Pins, func(p storedPin) Pin { return Pin(p) })
	c.Piercings = stored.Each(s.Piercings, func(p storedPiercing) Piercing { return Piercing(p) })
	c.Scars = stored.Each(s.Scars, func(w storedScar) Wounded { return Wounded{w.Who, w.By, WoundName(w.Wound)} })
	for id, b := range c.Bodies {
		s.Bodies[id].restore(b)
	}
	if err := errors.Join(c.Exchange.Restore(s.Exchange), c.Harm.Restore(s.Harm), c.Turns.Restore(s.Turns)); err != nil {
		return err
	}
	c.Bind(c.Setup)
	return nil
}

func (s *storedBody) restore(b *Body) {
	*b = Body{
		Sheet: b.Sheet, ID: b.ID, Whole: b.Whole, Side: s.Side, Status: s.Status, Facing: s.Facing, HP: s.HP, MaxHP: s.MaxHP, TempHP: s.TempHP, Armor: s.Armor,
		Conditions: Conditions(stored.Bits(s.Conditions, 0)), Step: s.Step, HalfStep: s.HalfStep,
		Seared: s.Seared, Entering: s.Entering, Rested: s.Rested, Skips: s.Skips, ShieldBroken: s.ShieldBroken, Stress: s.Stress, Destroyed: stored.Bits(s.Destroyed, 0),
		Etched: s.Etched, Sliced: s.Sliced, RationsEaten: s.RationsEaten, HitDiceSpent: s.HitDiceSpent,
	}
	stored.Fill(b.Scores[:], s.Scores)
	stored.Fill(b.Lost[:], s.Lost)
	stored.Fill(b.Shattered[:], s.Shattered)
	copy(b.Fired[:], s.Fired)
	copy(b.Used[:], s.Used)
}

var (
	occasionWords = stored.Words[Occasion]{
		InOrder: "in_order", Extra: "extra", Answer: "answer", Idle: "idle", Called: "called", Outside: "outside", Opening: "opening",
	}
	stageWords   = stored.Words[Stage]{Between: "between", Acting: "acting", Played: "played", Ending: "ending", Upkeep: "upkeep"}
	turnEndWords = stored.Words[TurnEnd]{
		Unended: "unended", Stopped: "stopped", WasHurt: "hurt", HurtNobody: "hurt_nobody", OneGo: "one_go", OneShot: "one_shot", SlowShot: "slow_shot",
	}
	limitedWords = stored.Words[Limited]{OfTrigger: "trigger", OfResource: "resource", OfItem: "item", OfMagicDice: "magic_dice", OfDooms: "dooms"}
	phaseWords   = stored.Words[Phase]{Unstarted: "unstarted", Fighting: "fighting", Over: "over"}
	outcomeWords = stored.Words[Outcome]{Undecided: "undecided", PartyWins: "party", FoesWin: "foes", Draw: "draw"}
	statusWords  = stored.Words[Status]{
		In: "in", Dead: "dead", Unconscious: "unconscious", Collapsed: "collapsed", Fled: "fled", Surrendered: "surrendered", Removed: "removed",
	}
)

func (o Occasion) MarshalText() ([]byte, error)     { return occasionWords.Write(o) }
func (o *Occasion) UnmarshalText(word []byte) error { return occasionWords.Read(word, o) }
func (s Stage) MarshalText() ([]byte, error)        { return stageWords.Write(s) }
func (s *Stage) UnmarshalText(word []byte) error    { return stageWords.Read(word, s) }
func (e TurnEnd) MarshalText() ([]byte, error)      { return turnEndWords.Write(e) }
func (e *TurnEnd) UnmarshalText(word []byte) error  { return turnEndWords.Read(word, e) }
func (p Phase) MarshalText() ([]byte, error)        { return phaseWords.Write(p) }
func (p *Phase) UnmarshalText(word []byte) error    { return phaseWords.Read(word, p) }
func (o Outcome) MarshalText() ([]byte, error)      { return outcomeWords.Write(o) }
func (o *Outcome) UnmarshalText(word []byte) error  { return outcomeWords.Read(word, o) }
func (s Status) MarshalText() ([]byte, error)       { return statusWords.Write(s) }
func (s *Status) UnmarshalText(word []byte) error   { return statusWords.Read(word, s) }
func (l Limited) MarshalText() ([]byte, error)      { return limitedWords.Write(l) }
func (l *Limited) UnmarshalText(word []byte) error  { return limitedWords.Read(word, l) }
