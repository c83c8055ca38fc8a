package limiter

import (
	"encoding/json"

	"fray/internal/engine"
	"fray/internal/stored"
)

type storedGame struct {
	Fighters   []storedFighter   `json:"fighters"`
	Stage      Stage             `json:"stage"`
	Turn       storedTurn        `json:"turn"`
	Paused     storedTurn        `json:"paused"`
	Next       int               `json:"next,omitempty"`
	Closing    bool              `json:"closing,omitempty"`
	Stirred    bool              `json:"stirred,omitempty"`
	Calm       bool              `json:"calm,omitempty"`
	Unplaced   bool              `json:"unplaced,omitempty"`
	LeftScene  int               `json:"left_scene,omitempty"`
	CalledDC   int               `json:"called_dc,omitempty"`
	Order      []engine.ID       `json:"order,omitempty"`
	Idlers     []engine.ID       `json:"idlers,omitempty"`
	Called     []engine.ID       `json:"called,omitempty"`
	Hunters    []engine.ID       `json:"hunters,omitempty"`
	Advantages []storedAdvantage `json:"advantages,omitempty"`
	Entering   []engine.ID       `json:"entering,omitempty"`
}

type storedFighter struct {
	Scene int       `json:"scene,omitempty"`
	Aim   engine.ID `json:"aim"`
	Skips bool      `json:"skips,omitempty"`
}

type storedTurn struct {
	Who     engine.ID `json:"who"`
	Target  engine.ID `json:"target"`
	Follows engine.ID `json:"follows"`
	Why     Occasion  `json:"why"`
	How     TurnEnd   `json:"how"`
	Attacks int       `json:"attacks,omitempty"`
	Tricks  int       `json:"tricks,omitempty"`
	Bears   []int     `json:"bears,omitempty"`
}

type storedAdvantage struct {
	By engine.ID `json:"by"`
	On engine.ID `json:"on"`
}

// Store implements engine.Game.
func (g *Game) Store() (json.RawMessage, error) {
	turn := func(t Turn) storedTurn {
		return storedTurn{t.Who, t.Target, t.Follows, t.Why, t.How, t.Attacks, t.Tricks, stored.Places(uint64(t.Bears))}
	}
	return json.Marshal(storedGame{
		Fighters: stored.Each(g.Fighters, func(f *Fighter) storedFighter { return storedFighter{f.Scene, f.Aim, f.Skips} }),
		Stage:    g.Stage, Turn: turn(g.Turn), Paused: turn(g.Paused), Next: g.Next, Closing: g.Closing, Stirred: g.Stirred, Calm: g.Calm,
		Unplaced: g.Unplaced, LeftScene: g.LeftScene, CalledDC: g.CalledDC, Order: g.Order, Idlers: g.Idlers, Called: g.Called, Hunters: g.Hunters,
		Advantages: stored.Each(g.Advantages, func(a Advantage) storedAdvantage { return storedAdvantage(a) }), Entering: g.Entering,
	})
}

// Restore implements engine.Game.
func (g *Game) Restore(data json.RawMessage) error {
	s, err := stored.Read[storedGame](data)
	if err != nil {
		return err
	}
	turn := func(t storedTurn) Turn {
		return Turn{t.Who, t.Target, t.Follows, t.Why, t.How, t.Attacks, t.Tricks, engine.Conditions(stored.Bits(t.Bears, 0))}
	}
	g.Loop = Loop{
		Stage: s.Stage, Turn: turn(s.Turn), Paused: turn(s.Paused), Next: s.Next, Closing: s.Closing, Stirred: s.Stirred, Calm: s.Calm,
		Unplaced: s.Unplaced, LeftScene: s.LeftScene, CalledDC: s.CalledDC,
	}
	g.Order, g.Idlers, g.Called, g.Hunters, g.Entering = s.Order, s.Idlers, s.Called, s.Hunters, s.Entering
	g.Advantages = stored.Each(s.Advantages, func(a storedAdvantage) Advantage { return Advantage(a) })
	for id, f := range g.Fighters {
		f.Scene, f.Aim, f.Skips = s.Fighters[id].Scene, s.Fighters[id].Aim, s.Fighters[id].Skips
	}
	return nil
}

var (
	stageWords = stored.Words[Stage]{
		Between: "between", Acting: "acting", Ending: "ending", Answering: "answering", Chasing: "chasing", Waiting: "waiting", Standoff: "standoff",
	}
	occasionWords = stored.Words[Occasion]{InOrder: "in_order", Answer: "answer", Idle: "idle", Called: "called", Outside: "outside", Opening: "opening"}
	turnEndWords  = stored.Words[TurnEnd]{
		Stopped: "stopped", WasHurt: "hurt", HurtNobody: "hurt_nobody", OneAction: "one_go", OneShot: "one_shot", SlowShot: "slow_shot",
	}
)

func (s Stage) MarshalText() ([]byte, error)        { return stageWords.Write(s) }
func (s *Stage) UnmarshalText(word []byte) error    { return stageWords.Read(word, s) }
func (o Occasion) MarshalText() ([]byte, error)     { return occasionWords.Write(o) }
func (o *Occasion) UnmarshalText(word []byte) error { return occasionWords.Read(word, o) }
func (e TurnEnd) MarshalText() ([]byte, error)      { return turnEndWords.Write(e) }
func (e *TurnEnd) UnmarshalText(word []byte) error  { return turnEndWords.Read(word, e) }

var words = engine.CoreWords.With(engine.Vocabulary{
	Topics: stored.Words[engine.Topic]{
		AskAction: "action", AskAnswer: "answer", AskStart: "start", AskStandoff: "standoff", AskHunt: "hunt", AskAttack: "attack", AskShot: "shot",
		AskOutwit: "outwit", AskForce: "force", AskStunt: "stunt", AskFlee: "flee",
	},
	Verbs: stored.Words[engine.Verb]{
		Attack: "attack", Shoot: "shoot", Outwit: "outwit", Force: "force", Stunt: "stunt", Approach: "approach", Withdraw: "withdraw",
		Recover: "recover", Flee: "flee", Hunt: "hunt", Act: "name", Start: "start",
	},
})

// Words implements engine.Game.
func (*Game) Words() *engine.Vocabulary { return &words }
