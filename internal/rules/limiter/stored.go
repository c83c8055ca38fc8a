package limiter

import (
	"encoding/json"

	"fray/internal/engine"
	"fray/internal/stored"
)

type storedGame struct {
	Fighters   []storedFighter   `json:"fighters"`
	Unplaced   bool              `json:"unplaced,omitempty"`
	StoodOff   bool              `json:"stood_off,omitempty"`
	LeftScene  int               `json:"left_scene,omitempty"`
	CalledDC   int               `json:"called_dc,omitempty"`
	Hunters    []engine.ID       `json:"hunters,omitempty"`
	Advantages []storedAdvantage `json:"advantages,omitempty"`
}

type storedFighter struct {
	Scene int       `json:"scene,omitempty"`
	Aim   engine.ID `json:"aim"`
}

type storedAdvantage struct {
	By engine.ID `json:"by"`
	On engine.ID `json:"on"`
}

// Store implements engine.Part.
func (g *Game) Store() (json.RawMessage, error) {
	return json.Marshal(storedGame{
		Fighters: stored.Each(g.Fighters, func(f *Fighter) storedFighter { return storedFighter{f.Scene, f.Aim} }),
		Unplaced: g.Unplaced, StoodOff: g.StoodOff, LeftScene: g.LeftScene, CalledDC: g.CalledDC, Hunters: g.Hunters,
		Advantages: stored.Each(g.Advantages, func(a Advantage) storedAdvantage { return storedAdvantage(a) }),
	})
}

// Restore implements engine.Part.
func (g *Game) Restore(data json.RawMessage) error {
	s, err := stored.Read[storedGame](data)
	if err != nil {
		return err
	}
	g.Ground = Ground{Unplaced: s.Unplaced, StoodOff: s.StoodOff, LeftScene: s.LeftScene, CalledDC: s.CalledDC}
	g.Hunters, g.Advantages = s.Hunters, stored.Each(s.Advantages, func(a storedAdvantage) Advantage { return Advantage(a) })
	for id, f := range g.Fighters {
		f.Scene, f.Aim = s.Fighters[id].Scene, s.Fighters[id].Aim
	}
	return nil
}

// Words implements engine.Part.
func (*Game) Words() engine.Vocabulary {
	return engine.Vocabulary{
		Topics: stored.Words[engine.Topic]{
			AskStandoff: "standoff", AskHunt: "hunt", AskAttack: "attack", AskShot: "shot", AskUnopposed: "unopposed",
			AskOutwit: "outwit", AskForce: "force", AskStunt: "stunt", AskFlee: "flee",
		},
		Verbs: stored.Words[engine.Verb]{
			Attack: "attack", Shoot: "shoot", Outwit: "outwit", Force: "force", Stunt: "stunt", Approach: "approach", Withdraw: "withdraw",
			Recover: "recover", Flee: "flee", Hunt: "hunt",
		},
	}
}
