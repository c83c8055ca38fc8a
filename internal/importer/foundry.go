package importer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Where Foundry's game systems keep an item's parts, under its "system".
var (
	itemDamage = []string{"damage.value", "damageformula", "damagedice", "weapon.dmg1", "damage.formula", "dmg", "damage"}
	itemCount  = []string{"attack.num", "counter.max", "attacks", "numberofattacks"}
	itemText   = []string{"description.value", "description"}
	// gearTypes are the kinds of item that say nothing about a fight.
	gearTypes = strings.Fields("equipment armor armour loot container backpack consumable tool class background race spell basic treasure")
)

// takeItems reads the weapons and features of a Foundry actor.
func (b *block) takeItems(actor *node) {
	var lists []string
	pattern := ""
	for _, item := range actor.at("items").items() {
		own, name := item.at("system", "data"), item.at("name").text()
		text, kind := own.at(itemText...).text(), labelKey(item.at("type").text())
		p := passage{section: traits, name: name, text: text, listed: true}
		if kind == "weapon" || own.at("activation.type").text() == "action" || own.at("activities") != nil {
			p.section = actions
		}
		rolled, damageType := fifthEditionDamage(actor, own)
		if rolled == "" && own.at("damage.parts", "damage.base") == nil {
			if rolled = own.at(itemDamage...).text(); number(own.at("bonuses.damagebonus").text()) != 0 {
				rolled += fmt.Sprintf("%+d", number(own.at("bonuses.damagebonus").text()))
			}
		}
		switch {
		case slices.Contains(gearTypes, kind) || len(lists)+len(b.passages) > maxParts:
		case p.isArea() || attackRoll.MatchString(text) && !p.attack().dice.IsZero():
			p.section = actions
			b.passages = append(b.passages, p)
		case damageType != "" && kind == "weapon":
			p.text = "Hit: " + rolled + " " + damageType + " damage."
			if reach := own.at("range.value").text(); own.at("actiontype").text() == "rwak" || strings.HasSuffix(own.at("type.value").text(), "R") {
				p.text = "Ranged Attack: range " + cmp.Or(reach, "30") + ". " + p.text
			}
			if b.passages = append(b.passages, p); rulesWord.MatchString(text) && !strings.Contains(text, "[[") && savingThrow.MatchString(text) {
				b.passages = append(b.passages, passage{section: traits, name: name, text: text})
			}
		case numeric.MatchString(rolled) && damageType == "":
			// Old-School Essentials gives the attacks of one routine a colour. Other systems list a choice.
			joint, colour := " or ", own.at("pattern").text()
			if colour != "" && colour == pattern {
				joint = ", "
			}
			if extra := own.at("damage.special").text(); extra != "" {
				rolled += " + " + extra
			}
			count := strings.TrimPrefix(firstNumber.FindString(own.at(itemCount...).text()), "0")
			lists, pattern = append(lists, joint, squeeze(count+" "+name+" ("+rolled+")")), colour
		case text != "" || kind != "item":
			b.passages = append(b.passages, p)
		}
	}
	if lists != nil {
		b.stats = append(b.stats, stat{field: attackList, value: strings.Join(lists[1:], "")})
	}
	for f, key := range map[field]string{immunities: "di", resistances: "dr", weaknesses: "dv"} {
		if own := actor.at("system.traits."+key, "data.traits."+key); own.at("value") != nil {
			list := own.at("value").text()
			if own.at("bypasses") != nil {
				list += " but not from some weapons"
			}
			b.stats = append(b.stats, stat{field: f, label: key, value: list})
		}
	}
	slices.SortStableFunc(b.stats, func(x, y stat) int { return cmp.Compare(x.field, y.field) })
}

// fifthEditionDamage works out an item's damage, to which that system adds an ability's modifier as it rolls.
func fifthEditionDamage(actor, item *node) (rolled, damageType string) {
	if part := item.at("damage.parts").items(); len(part) > 0 && len(part[0].Content) == 2 {
		rolled, damageType = part[0].items()[0].Value, part[0].items()[1].text()
	} else if base := item.at("damage.base"); base.at("denomination") != nil {
		rolled, damageType = base.at("number").text()+"d"+base.at("denomination").text()+" + @mod", base.at("types").text()
		if bonus := base.at("bonus").text(); bonus != "" && !strings.Contains(bonus, "@mod") {
			rolled += " + " + bonus
		}
	} else {
		return "", ""
	}
	modifier := func(ability string) int {
		score := actor.at("system.abilities."+ability+".value", "data.abilities."+ability+".value")
		return number(cmp.Or(score.text(), "10"))/2 - 5
	}
	bonus := modifier("str")
	switch ability := item.at("ability").text(); {
	case ability != "":
		bonus = modifier(ability)
	case item.at("actiontype").text() == "rwak" || strings.HasSuffix(item.at("type.value").text(), "R"):
		bonus = modifier("dex")
	case strings.Contains(item.at("properties").text(), "fin") || item.at("properties.fin").text() == "true":
		bonus = max(bonus, modifier("dex"))
	}
	rolled = strings.ReplaceAll(rolled, " ", "")
	return strings.Replace(strings.ReplaceAll(rolled, "+@mod", fmt.Sprintf("%+d", bonus)), "+0", "", 1), cmp.Or(damageType, "untyped")
}
