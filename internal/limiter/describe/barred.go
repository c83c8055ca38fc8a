package describe

import (
	"cmp"
	"fmt"
	"slices"

	"fray/internal/engine"
	"fray/internal/limiter"
	"fray/internal/sheet"
	"fray/internal/shim"
	"fray/internal/voice"
)

// Barred implements voice.Voice.
func (v Voice) Barred(ask engine.Ask, verb string, target engine.ID) string {
	var f *limiter.Fighter
	switch {
	case ask.Topic == limiter.AskAction:
		f = v.g.Fighters[ask.Who]
	case ask.Topic == limiter.AskAnswer && (verb == "attack" || verb == "shoot"):
		f = v.g.UsualFoe()
	default:
		return ""
	}
	if target == engine.Nobody {
		target = v.selected(f)
	}
	switch verb {
	case "shoot":
		return v.noShot(f, target)
	case "attack":
		return v.noMelee(f, target)
	case "stunt":
		return cmp.Or(v.noMelee(f, target), v.stuntsLeft(f, target))
	case "move", "retreat":
		return v.noMove(f)
	}
	return ""
}

// absent says why a target is beyond any weapon.
func (v Voice) absent(f *limiter.Fighter, target engine.ID) string {
	switch {
	case target == engine.Nobody:
		return "No opponent is in " + v.Name(f.ID) + "'s scene; `join` joins scenes (L15)."
	case !v.g.Fighters[target].In():
		return v.Name(target) + " is out of the fight."
	case v.g.Fighters[target].Scene != f.Scene:
		return v.Name(target) + " is in another scene; `join` joins them (L15)."
	}
	return ""
}

func (v Voice) noMelee(f *limiter.Fighter, target engine.ID) string {
	if why := v.absent(f, target); why != "" {
		return why
	}
	other := v.g.Fighters[target]
	for _, either := range []*limiter.Fighter{f, other} {
		if either.Sheet.Unreachable {
			return v.Name(either.ID) + " is unreachable, so there is no melee (L11)."
		}
	}
	if apart := v.g.Apart(f, other); apart > 0 {
		return fmt.Sprintf("%s is %s away, and melee needs a shared step (L10).", v.Name(target), voice.Count(apart, "step"))
	}
	return ""
}

func (v Voice) noShot(f *limiter.Fighter, target engine.ID) string {
	name := v.Name(f.ID)
	if !slices.ContainsFunc(f.Sheet.Weapons, func(w sheet.Weapon) bool { return w.Range != sheet.Melee }) {
		return name + " has no ranged weapon."
	}
	if why := v.holdsFire(f); why != "" {
		return name + " can't shoot: " + why + "."
	}
	if why := v.absent(f, target); why != "" || v.g.WeaponInRange(f, v.g.Fighters[target]) != engine.NoWeapon {
		return why
	}
	return fmt.Sprintf("%s is %s away, beyond anything that %s can shoot (L10).", v.Name(target), voice.Count(v.g.Apart(f, v.g.Fighters[target]), "step"), name)
}

func (v Voice) stuntsLeft(f *limiter.Fighter, target engine.ID) (why string) {
	if target == engine.Nobody || target == f.ID {
		return ""
	}
	other, name := v.g.Fighters[target], v.Name(target)
	var left, borne []string
	if v.g.HasAdvantage(f, other) {
		why = v.Name(f.ID) + " has advantage on " + name + " already. "
	} else {
		left = append(left, "advantage")
	}
	for i, condition := range v.g.Book.Conditions {
		switch {
		case other.Has(engine.Only(i)):
			borne = append(borne, condition.Key)
		case condition.Key == "prone":
			left = append(left, "prone (a trip)")
		default:
			left = append(left, condition.Key)
		}
	}
	for _, stunt := range v.g.Book.Stunts {
		left = append(left, stunt.Key)
	}
	if len(borne) > 0 {
		why += name + " is " + voice.List(borne, "and") + " already. "
	}
	return why + "The stunts to try on " + name + ": " + cmp.Or(voice.List(left, "or"), "none") + "."
}

func (v Voice) noMove(f *limiter.Fighter) string {
	switch name := v.Name(f.ID); {
	case v.g.Options.Ranged == shim.Simple:
		return "The simple ranged rules have no distances (L11)."
	case f.Has(v.g.Lore.Trait[sheet.NoMove]):
		return name + " can't move; `recover` ends a condition."
	case f.Sheet.Unreachable:
		return name + " is unreachable, and stays put until the GM says otherwise."
	case v.g.InCloseCombat(f):
		return name + " is in close combat, and must `flee` to leave it (L14)."
	}
	return ""
}
