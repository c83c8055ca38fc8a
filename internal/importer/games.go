package importer

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"fray/internal/spelling"
)

// Game is a game whose stat blocks are read: how to tell them, and what their numbers mean.
type Game struct {
	Name  string `json:"name"`
	Title string `json:"title"`

	called     string // a pattern for what pages and exports call it
	signs      []sign
	direction  direction
	unarmoured int  // the ascending AC of someone with no armour, if it isn't 10
	oneAttack  bool // attacks are a choice, d8+d8 keeps the higher die, and Armor comes off damage
	modifiers  bool // its abilities are not scores
	hasMorale  bool
}

// direction is the way that a lone AC runs.
type direction uint8

const (
	eitherWay direction = iota // below 10 is descending
	ascending
	descending
)

// sign is something about a field that counts for a game, or against it.
type sign struct {
	weight int
	field  field
	label  string         // its spelling, if that matters
	value  *regexp.Regexp // if that matters
	where  position
}

type position uint8

const (
	anywhere position = iota
	openingBlock
	afterItsNumber
)

func has(weight int, f field) sign { return sign{weight: weight, field: f} }

func spelt(weight int, label string) sign {
	f, known := fieldsByLabel[label]
	if !known {
		f = initials[label]
	}
	return sign{weight: weight, field: f, label: label}
}

func like(weight int, f field, value string) sign {
	return sign{weight: weight, field: f, value: regexp.MustCompile("(?i)" + value)}
}

// oddSigns are those that Into the Odd shares with the games that came from it.
func oddSigns(own ...sign) []sign {
	return append(own, has(3, hitPoints), has(2, strength), has(2, dexterity), has(6, willpower),
		has(-9, armorClass), has(-9, hitDice), has(-9, constitution), has(-4, level), has(-4, morale), like(-9, armorPoints, `^(?:\d\d|as )`))
}

const (
	lowAC  = `^(?:-\d+|\d)\b(?: ?[^ \[]|$)`
	highAC = `^(?:1[1-9]|[23]\d)\b(?: ?[^ \[]|$)`
)

var (
	oldSchool = &Game{Name: "osr", Title: "Other old-school games", called: `osr`, hasMorale: true}
	party     = &Game{Name: "party", Title: "A party sheet"}
)

// games are in the order that settles a tie.
var games = []*Game{
	{Name: "cairn", Title: "Cairn", called: `cairn`, oneAttack: true,
		signs: oddSigns(sign{weight: 2, field: strength, where: afterItsNumber})},
	{Name: "odd", Title: "Into the Odd", called: `into.?the.?odd|bastionland`, oneAttack: true,
		signs: oddSigns(sign{weight: 1, field: strength, where: openingBlock}, has(1, charisma))},
	{Name: "mausritter", Title: "Mausritter", called: `mausritter`, oneAttack: true,
		signs: oddSigns(like(1, attackList, `^d\d+ \pL`), spelt(1, "wants"))},
	{Name: "bx", Title: "B/X or Old-School Essentials", called: `b/?x|ose|old.school essentials|labyrinth lord|swords (?:&|and) wizardry`, direction: descending, hasMorale: true,
		signs: []sign{like(4, armorClass, `^-?\d+ ?\[`), like(3, armorClass, lowAC), spelt(3, "thac0"), like(2, saves, `^d ?\d`), spelt(2, "hoardclass")}},
	{Name: "bfrpg", Title: "Basic Fantasy", called: `basic.?fantasy\w*|bfrpg`, direction: ascending, unarmoured: 11, hasMorale: true,
		signs: []sign{has(2, damageList), like(2, armorClass, highAC), spelt(-4, "thac0"), has(-4, alignment), has(-4, level)}},
	{Name: "osric", Title: "OSRIC", called: `osric|ad&d`, direction: descending,
		signs: []sign{spelt(5, "frequency"), spelt(3, "magicresistance"), spelt(3, "lairprobability"), spelt(3, "inlair"), spelt(3, "levelxp"),
			spelt(2, "specialdefences"), spelt(2, "specialdefenses"), like(2, armorClass, lowAC), like(-6, armorClass, highAC)}},
	{Name: "shadowdark", Title: "Shadowdark", called: `shadowdark`, direction: ascending, modifiers: true,
		signs: []sign{spelt(4, "s"), spelt(2, "ch"), spelt(2, "lv"), like(1, attackList, `^\d \pL.* [-+]\d+ \(`), like(3, movement, `\bnear\b`), like(3, constitution, `^[-+]`)}},
	{Name: "knave", Title: "Knave", called: `knave\w*`, direction: ascending, unarmoured: 11, modifiers: true, hasMorale: true,
		signs: []sign{spelt(2, "lvl"), spelt(3, "mrl"), spelt(2, "mov"), like(1, armorClass, highAC), like(1, armorPoints, highAC)}},
	{Name: "glog", Title: "GLOG", called: `glog`, direction: ascending, hasMorale: true,
		signs: []sign{like(5, armorClass, armourWords), like(5, armorPoints, armourWords), spelt(3, "def"), spelt(2, "mor")}},
	{Name: "dcc", Title: "Dungeon Crawl Classics", called: `dcc|dungeon crawl classics`, direction: ascending,
		signs: []sign{like(6, actionDice, `d\d`), spelt(2, "init"), like(4, saves, `fort`)}},
	{Name: "5e", Title: "Fifth edition", called: `(?:dnd)?5e|fifth edition`, direction: ascending,
		signs: []sign{has(6, challenge), like(4, hitPoints, `^\d+ ?\(\d+d\d`), like(3, constitution, `^\d`), like(2, movement, `\d ?ft`), spelt(2, "senses"), spelt(-9, "thac0")}},
	oldSchool,
	party,
}

// Games lists what an import can be told that it is reading.
func Games() []*Game { return games }

// GameNames lists the name of each.
func GameNames() (names []string) {
	for _, g := range games {
		names = append(names, g.Name)
	}
	return names
}

var gamesCalled = func() map[*Game]*regexp.Regexp {
	patterns := map[*Game]*regexp.Regexp{}
	for _, g := range games {
		if g.called != "" {
			patterns[g] = regexp.MustCompile(`(?i)\b(?:` + g.called + `)\b`)
		}
	}
	return patterns
}()

// ParseGame finds a game by its name, or by another that it goes by. No name is no game, which leaves it to the blocks.
func ParseGame(name string) (*Game, error) {
	if name = strings.ToLower(strings.TrimSpace(name)); name == "" {
		return nil, nil
	}
	if g := gameCalled(name); g != nil {
		return g, nil
	}
	if near := spelling.Suggest(name, GameNames()); near != "" {
		return nil, fmt.Errorf("no game is called %q; did you mean %s?", name, near)
	}
	return nil, fmt.Errorf("no game is called %q; choose from %s", name, strings.Join(GameNames(), ", "))
}

func gameCalled(name string) *Game {
	for _, g := range games {
		if called := gamesCalled[g]; g.Name == name || called != nil && name != "" && called.FindString(name) == name {
			return g
		}
	}
	return nil
}

// The weight that makes a block a game's, and the weights of a game's name in a record and at the top of a page.
const (
	enoughSigns   = 3
	namedInRecord = 12
	namedInPage   = 2
)

// gamesNamed finds the games that the top of a page mentions.
func gamesNamed(text string) []*Game {
	return slices.DeleteFunc(slices.Clone(games), func(g *Game) bool { return gamesCalled[g] == nil || !gamesCalled[g].MatchString(text) })
}

// gameOf tells which game a block is most likely from.
func gameOf(b *block, inPage []*Game) *Game {
	best, most := oldSchool, enoughSigns-1
	var inRecord []*Game
	if b.system != "" {
		inRecord = gamesNamed(b.system)
	}
	for _, g := range games {
		weight := 0
		for _, s := range g.signs {
			if s.isIn(b) {
				weight += s.weight
			}
		}
		if slices.Contains(inRecord, g) {
			weight = max(weight, 0) + namedInRecord
		} else if slices.Contains(inPage, g) {
			weight += namedInPage
		}
		if weight > most {
			best, most = g, weight
		}
	}
	return best
}

func (s sign) isIn(b *block) bool {
	for i, st := range b.stats {
		if st.field == s.field && (s.label == "" || s.label == st.label) && (s.value == nil || s.value.MatchString(st.value)) &&
			(s.where != openingBlock || i == 0) && (s.where != afterItsNumber || st.numberFirst) {
			return true
		}
	}
	return false
}
