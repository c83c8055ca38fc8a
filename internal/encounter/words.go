package encounter

import (
	"slices"
	"strings"
	"unicode"

	"fray/internal/sheet"
)

// plurals pairs the ending of a plural with that of its singular, the most particular first.
var plurals = [][2]string{
	{"mice", "mouse"}, {"geese", "goose"}, {"oxen", "ox"}, {"children", "child"}, {"teeth", "tooth"}, {"feet", "foot"},
	{"cyclopes", "cyclops"}, {"fungi", "fungus"}, {"magi", "magus"}, {"cubi", "cubus"}, {"culi", "culus"},
	{"women", "woman"}, {"omen", "omen"}, {"imen", "imen"}, {"men", "man"}, {"lice", "louse"}, {"people", "person"}, {"ae", "a"},
	{"clopses", "clops"}, {"clops", "clops"}, {"atops", "atops"}, {"mantises", "mantis"}, {"mantis", "mantis"}, {"ibis", "ibis"},
	{"chaos", "chaos"}, {"nemesis", "nemesis"}, {"foes", "foe"}, {"buses", "bus"}, {"ruses", "rus"}, {"suses", "sus"}, {"guses", "gus"},
	{"zombies", "zombie"}, {"pixies", "pixie"}, {"nixies", "nixie"}, {"brownies", "brownie"}, {"faeries", "faerie"},
	{"genies", "genie"}, {"valkyries", "valkyrie"}, {"kelpies", "kelpie"}, {"ies", "y"},
	{"knives", "knife"}, {"thieves", "thief"}, {"ooves", "oof"}, {"lves", "lf"}, {"rves", "rf"},
	{"axes", "axe"}, {"sses", "ss"}, {"ches", "ch"}, {"shes", "sh"}, {"xes", "x"}, {"oes", "o"}, {"puses", "pus"},
	{"ss", "ss"}, {"us", "us"}, {"s", ""},
}

// singulars lists what a name could be the plural of, the likeliest first. In "men at arms" the first word changes.
func singulars(name string) []string {
	head, tail := name, ""
	for _, joint := range []string{" of ", " with ", " at ", "-at-", "-o'-"} {
		if i := strings.Index(head, joint); i > 0 {
			head, tail = name[:i], name[i:]
		}
	}
	var forms []string
	for _, p := range plurals {
		if cut := len(head) - len(p[0]); cut >= 0 && cut+len(p[1]) > 0 && strings.EqualFold(head[cut:], p[0]) {
			forms = append(forms, head[:cut]+p[1]+tail)
		}
	}
	return forms
}

// Singular returns the likeliest singular of a name, which may be the name itself.
func Singular(name string) string { return append(singulars(name), name)[0] }

// typeWords are the words in a weapon's name that tell its damage type. An element comes before a shape.
var typeWords = [][2]string{
	{"fire", "fire flame flaming fiery fireball firebolt burn burning torch ember scorch scorching lava magma heat blaze blazing steam flare"},
	{"cold", "cold frost ice icy freeze freezing chill chilling snow frozen"},
	{"lightning", "lightning shock shocking spark electric electrical thunderbolt jolt zap"},
	{"acid", "acid acidic corrosive caustic dissolve slime"},
	{"necrotic", "necrotic drain draining wither withering rot rotting decay ghostly spectral deathly"},
	{"psychic", "psychic mind psionic gaze wail scream shriek fear terror mental"},
	{"firearm", "firearm gun pistol musket rifle arquebus blunderbuss cannon revolver shotgun flintlock handgun"},
	{"slashing", "sword longsword shortsword greatsword broadsword axe ax handaxe battleaxe greataxe hatchet scimitar sabre saber cutlass falchion " +
		"blade knife cleaver machete sickle scythe glaive halberd polearm katana claw talon whip lash slash rake razor"},
	{"piercing", "spear pike lance javelin trident harpoon pitchfork dagger dirk stiletto rapier bow longbow shortbow crossbow arrow bolt dart " +
		"blowgun pick pickaxe bite fang tooth jaw beak peck sting stinger horn tusk gore antler spike spine quill thorn mandible proboscis needle snakebite nail"},
	{"bludgeoning", "club cudgel mace hammer warhammer maul mallet flail morningstar staff quarterstaff stick cane sling stone rock boulder " +
		"fist punch kick hoof slam smash stomp trample crush squeeze constrict constriction hug tail tentacle pincer butt headbutt ram " +
		"bash blow branch chain shovel wing pseudopod unarmed bludgeon strike trunk charge bump vine tendril root limb foreleg"},
}

const (
	farWords     = "bow longbow shortbow crossbow musket rifle arquebus"
	nearWords    = "sling javelin dart blowgun pistol blunderbuss thrown throw hurled boulder spit squirt"
	naturalWords = "bite fang tooth jaw beak peck sting stinger horn tusk gore antler mandible claw talon fist punch kick hoof slam " +
		"stomp trample tail tentacle pincer touch gaze wing pseudopod"
)

// GuessWeapon guesses a weapon's type and range, and whether it is part of the body.
// When it isn't sure of the type, the guess is bludgeoning.
func GuessWeapon(name string) (w sheet.Weapon, sure bool) {
	var forms []string
	for _, word := range strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) }) {
		forms = append(append(forms, word), singulars(word)...)
	}
	among := func(words string) bool {
		return slices.ContainsFunc(strings.Fields(words), func(word string) bool { return slices.Contains(forms, word) })
	}
	w = sheet.Weapon{Type: "bludgeoning", Natural: among(naturalWords)}
	if among(farWords) {
		w.Range = sheet.Far
	} else if among(nearWords) {
		w.Range = sheet.Near
	}
	for _, t := range typeWords {
		if among(t[1]) {
			w.Type = t[0]
			return w, true
		}
	}
	return w, false
}
