package encounter

import (
	"cmp"
	"maps"
	"slices"

	"fray/internal/sheet"
)

// nameItemPowers calls an item's only power after the item, if it has no name.
func nameItemPowers(c *sheet.Combatant) {
	for _, item := range c.Items {
		if len(item.Powers) == 1 {
			item.Powers[0].Name = cmp.Or(item.Powers[0].Name, item.Name)
		}
	}
}

// checkGifts checks all that a sheet can do besides attack: its resources, triggers, powers, items and magic.
func (r *reader) checkGifts(c *sheet.Combatant, at place) {
	r.checkResources(c, at.field("resources"))
	r.checkTriggers(c.Triggers, holder{sheet: c}, at.field("triggers"))
	for i := range c.Weapons {
		w := &c.Weapons[i]
		r.checkTriggers(w.Triggers, holder{sheet: c, weapon: w}, at.field("weapons").item(i).of(w.Name).field("triggers"))
	}
	if n := len(c.AllPowers()); n > sheet.MaxPowers {
		r.fail(at.field("items"), "there are %d powers, those of its items included; the limit is %d", n, sheet.MaxPowers)
		return
	}
	taken := r.checkPowers(c, c.Powers, nil, at.field("powers"))
	for i, item := range c.Items {
		at := at.field("items").item(i).of(item.Name)
		taken = r.checkPowers(c, item.Powers, taken, at.field("powers"))
		r.checkTriggers(item.Triggers, holder{sheet: c}, at.field("triggers"))
		if slices.ContainsFunc(c.Items[:i], func(other sheet.Item) bool { return other.Name == item.Name && (isCounted(item) || isCounted(other)) }) {
			r.fail(at, "this item is listed twice; list it once, with a `count`")
		}
	}
	r.checkMishaps(c, c.Mishaps, at.field("mishaps"))
	r.checkMishaps(c, c.Dooms, at.field("dooms"))
}

// isCounted reports whether a fight keeps a tally under an item's name.
func isCounted(item sheet.Item) bool { return item.Count > 1 || len(item.Triggers) > 0 }

// checkPowers takes the names of the sheet's earlier powers, and returns them with these.
func (r *reader) checkPowers(c *sheet.Combatant, powers []sheet.Power, taken []string, at place) []string {
	for i := range powers {
		p := &powers[i]
		at := at.item(i).of(p.Name)
		if p.Name != "" && indexFold(taken, p.Name) >= 0 {
			r.fail(at.field("name"), "two powers have this name; rename one")
		}
		taken = append(taken, p.Name)
		r.checkPower(c, p, at)
	}
	return taken
}

func (r *reader) checkPower(c *sheet.Combatant, p *sheet.Power, at place) {
	defer r.whileCasting(p.Magic)()
	p.Targets.N = max(p.Targets.N, 1)
	if p.Recharge > 0 && p.Uses == nil {
		p.Uses = new(1)
	}
	if p.Per != nil && p.Uses == nil {
		r.checkNoPeriod(*p.Per, at)
		p.Per = nil
	}
	if !p.Damage.IsZero() || p.Type != "" {
		r.checkDamageType(&p.Type, at.field("type"))
	}
	if p.Condition != "" {
		r.checkCondition(&p.Condition, at.field("condition"))
	}
	if p.Half && (p.Save == nil || p.Damage.IsZero()) {
		r.fail(at.field("half"), "`half` needs `damage` and a `save`, such as `save: dex`")
	}
	r.checkTag(p.Tag, at.field("tag"))
	r.checkEffectsIn(inPower, p.Effects, at.field("effects"))
	r.checkResourcesOf(c, p.Effects, false, at.field("effects"))
}

func (r *reader) checkMishaps(c *sheet.Combatant, mishaps []sheet.Mishap, at place) {
	defer r.whileCasting(true)()
	for i, m := range mishaps {
		at := at.item(i).of(m.Name).field("effects")
		r.checkEffectsIn(inMishap, m.Effects, at)
		r.checkResourcesOf(c, m.Effects, true, at)
	}
}

// whileCasting says whether what is checked next may use [sum] and [dice], until the function that it returns is called.
func (r *reader) whileCasting(casting bool) (restore func()) {
	before := r.casting
	r.casting = casting
	return func() { r.casting = before }
}

// resourcesOf lists the names of a sheet's resources. The sheet may be nil.
func resourcesOf(c *sheet.Combatant) []string {
	if c == nil {
		return nil
	}
	return slices.Sorted(maps.Keys(c.Resources))
}

// checkResources spells the names of a sheet's resources as keys, and sees that a test can name each.
func (r *reader) checkResources(c *sheet.Combatant, at place) {
	if len(c.Resources) > sheet.MaxResources {
		r.fail(at, tooMany, "resources", len(c.Resources), sheet.MaxResources)
		c.Resources = nil
	}
	for _, written := range resourcesOf(c) {
		most := c.Resources[written]
		delete(c.Resources, written)
		name := r.tidyText(written, &field{name: "resource"}, at)
		var test sheet.Test
		switch err := test.UnmarshalText([]byte(name)); {
		case err != nil || test != sheet.Test{Word: name} || r.book.ConditionOf(name) >= 0:
			r.fail(at.field(written), "a resource can't be called %s, which an `if` would take for something else; pick another name", quote(name))
		case indexFold(resourcesOf(c), name) >= 0:
			r.fail(at.field(written), "the resource %s is given twice; keep one", quote(name))
		}
		c.Resources[name] = most
	}
}

// checkResourcesOf checks the resources that some effects are sure to move on their owner's sheet, if that is known:
// all of them if they fall on the owner, and otherwise those that it spends.
func (r *reader) checkResourcesOf(c *sheet.Combatant, effects []sheet.Effect, onOwner bool, at place) {
	own := resourcesOf(c)
	for e := range allEffects(effects, at) {
		if i := indexFold(own, e.Resource); i >= 0 {
			e.Resource = own[i]
		}
	}
	for i := range effects {
		if c == nil || !onOwner && effects[i].Do != sheet.DoSpend {
			continue
		}
		walkEffect(&effects[i], at.item(i), func(e *sheet.Effect, at place) bool {
			if e.Resource != "" {
				r.checkResource(&e.Resource, c, at.field("resource"))
			}
			return true
		})
	}
}

func (r *reader) checkResource(name *string, c *sheet.Combatant, at place) {
	if len(c.Resources) == 0 {
		r.fail(at, "this sheet has no resource %s; add it, as in %s", quote(*name), quote("resources: {"+*name+": 3}"))
		return
	}
	r.refer(name, "resource", resourcesOf(c), at)
}
