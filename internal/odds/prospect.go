package odds

import (
	"fmt"
	"strings"
)

// Prospect is what one exchange holds for one combatant.
type Prospect struct {
	Dealt   Harm    `json:"dealt" doc:"What it does to others."`
	Taken   Harm    `json:"taken" doc:"What it suffers."`
	Exact   bool    `json:"exact" doc:"Every result of every roll was followed. If not, see the margin."`
	Sampled bool    `json:"sampled,omitempty" doc:"There were too many results, so the figures are estimates and the margin has 95% confidence."`
	Margin  float64 `json:"margin" doc:"How far a chance may be out; 0 when exact. It is a guaranteed bound, unless the figures are sampled."`
}

// Harm is one direction of an exchange. Each chance is that of its happening at least once.
type Harm struct {
	Hit       float64 `json:"hit" doc:"The chance that an attack, parry or shot hits."`
	Hurt      float64 `json:"hurt" doc:"The chance that HP is lost, with a hit or without."`
	Wound     float64 `json:"wound" doc:"The chance of a wound, Minor or Major."`
	Major     float64 `json:"major" doc:"The chance of a Major Wound."`
	Condition float64 `json:"condition" doc:"The chance of gaining a condition, from a wound or otherwise."`
	Down      float64 `json:"down" doc:"The chance of falling: dead, unconscious or collapsed."`
	Death     float64 `json:"death" doc:"The chance of death."`
	Damage    float64 `json:"damage" doc:"The HP that is lost on average, misses included."`
}

// String is one short line for beside a prompt. It leaves out what is zero, so it is empty when nothing is at stake.
func (p Prospect) String() string {
	var halves []string
	if dealt := p.Dealt.words("kill"); dealt != "" {
		halves = append(halves, dealt)
	}
	if taken := p.Taken.words("death"); taken != "" {
		halves = append(halves, "risk: "+taken)
	}
	line := strings.Join(halves, " · ")
	if line != "" && p.Sampled {
		return "about: " + line
	}
	return line
}

func (h Harm) words(death string) string {
	var words []string
	chance := func(name string, p float64) {
		if p > 0 {
			words = append(words, name+" "+percent(p))
		}
	}
	if chance("hit", h.Hit); h.Hit == 0 {
		chance("hurt", h.Hurt)
	}
	if h.Damage >= 0.05 {
		words = append(words, fmt.Sprintf("%.1f dmg", h.Damage))
	}
	if chance("wound", h.Wound); h.Wound == 0 {
		chance("condition", h.Condition)
	}
	chance("Major", h.Major)
	if percent(h.Down) != percent(h.Death) || h.Death == 0 {
		chance("down", h.Down)
	}
	chance(death, h.Death)
	return strings.Join(words, ", ")
}

// percent never rounds a doubt away.
func percent(p float64) string {
	switch {
	case p < 0.005:
		return "<1%"
	case p >= 0.995 && p < 1:
		return ">99%"
	}
	return fmt.Sprintf("%.0f%%", 100*p)
}
