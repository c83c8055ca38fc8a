package browser

import (
	"net/netip"
	"os"
	"strings"
	"testing"

	"fray/internal/web"
)

func TestBaseAndCurrentValuesAreEditedApart(t *testing.T) {
	gm := newTable(t).gm()
	gm.tap("Party", "New character")
	gm.fill("Name", "Cora")
	gm.fill("HP", "lots")
	gm.tap("Save")
	gm.sees("dialog [role=alert]", "lots")
	gm.fill("HP", "8")
	gm.tap("Add weapon")
	gm.fill("Name", "sling")
	gm.fill("Damage", "d4")
	gm.pick("Type", "bludgeoning")
	gm.tap("Shield, defences, tactics and the rest", "Shield")
	gm.fill("Resist", "fire, cold")
	gm.tap("Save")
	gm.sees(".character", "8/8 HP HP 8 · sling d4 bludgeoning")

	gm.tap("Harm carried by Cora")
	gm.fill("HP lost", "3")
	gm.tap("Save")
	gm.sees(".character", "5/8")
	gm.tap("Base values of Cora")
	gm.fill("HP", "12")
	gm.tap("Save")
	gm.sees(".character", "9/12")

	gm.tap("+ Brin")
	gm.sees(".character", "Brin")
	gm.tap("New fight", "Brin", "+ Kobold", "+ Kobold")
	gm.pick("Surprise", "party")
	gm.fill("Distance", "2")
	gm.tap("Start the fight")
	gm.sees(".card", "Kobold 2")
	gm.sees(".ground", "2 steps apart")
	gm.sees(".log", "A surprise round for the party")
	gm.seesNo(".card", "Brin")
	gm.tapCard("Cora")
	for _, fact := range []string{"9/12", "Shield", "Resists fire, cold"} {
		gm.sees("dialog .sheet", fact)
	}
}

func TestANewCharactersForm(t *testing.T) {
	gm := newTable(t).gm()
	gm.tap("Party", "New character")
	gm.sees("input[name=rations]", "3")
	gm.keys("\x1b")
	gm.seesNo("dialog", "")

	gm.tap("New character")
	gm.fill("Name", "Cora")
	gm.fill("HP", "8")
	gm.tap("Add weapon", "Parry")
	gm.fill("Name", "sword")
	gm.fill("Damage", "d8")
	gm.keys("\x1b\x1b")
	gm.sees("dialog [role=alert]", "Discard what you typed?")
	gm.tap("Keep editing")
	gm.fill("STR", "+2")
	gm.tap("Save")
	gm.sees("dialog [role=alert]", "looks like a modifier")
	gm.fill("STR", "16")
	gm.fill("Armor", "+2")
	gm.tap("Save")
	gm.sees(".character", "sword d8 slashing")

	gm.tap("Base values of Cora")
	gm.sees("input[name=parry]:checked", "")
	gm.fill("HP", "80")
	gm.tap("Close", "Discard")
	gm.seesNo("dialog", "")
	gm.sees(".character", "8/8")
}

func TestThePasteBox(t *testing.T) {
	tb := newTable(t)
	gm := tb.gm()
	gm.tap("Creatures", "Import")
	gm.fill("Stat blocks, or rows from a spreadsheet",
		"Lurker, Bog\n6 HP, 1 Armor, 13 STR, 9 DEX, 8 WIL, claws (d8)\n\nToll Keeper: AC 6 [13], HD 2 (9hp), Att 1 × spear (1d6), ML 8")
	gm.sees(".guesses", "guessed that spear is piercing")
	gm.tap("Toll Keeper", "Edit Lurker, Bog")
	gm.fill("HP", "11")
	gm.tap("Save")
	gm.sees(".row", "HP 11")
	gm.tap("Save as creatures")
	gm.sees("h1", "Creatures")
	gm.sees(".row", "Lurker, Bog HP 11")
	gm.seesNo(".row", "Toll Keeper")

	gm.tap("Import")
	gm.upload(tb.file("party.csv", "Name;Hit Points;Strength\nCora;9;14\nDov;7;8\n"))
	gm.sees(".row", "Dov")
	gm.tap("Add to the party")
	gm.sees(".character", "Cora")

	gm.tap("New fight", "+ Lurker, Bog", "Start the fight")
	gm.sees(".card", "11/11")
	gm.sees(".card", "Dov")
}

func TestHouseRulesReachTheHandoutAndTheNextFight(t *testing.T) {
	gm := newTable(t).gm()
	gm.tap("Rules")
	gm.fill("A house-rules file", "rules: mimics\nconditons: []")
	gm.tap("Check and save")
	gm.sees("[role=alert]", "conditions")
	gm.fill("A house-rules file", "rules: mimics\nconditions:\n  - {key: seasick, text: Green about the gills.}")
	gm.tap("Check and save")
	gm.sees("iframe", "Green about the gills.")

	gm.tap("New fight", "Troll ford")
	gm.sees(".card", "Troll")
	gm.keys("give troll seasick\r")
	gm.sees(".card", "seasick")
}

func TestFightsAreKeptExportedAndImported(t *testing.T) {
	tb := newTable(t)
	gm := tb.fightFrom(limiterFight)
	gm.keys("note the well is dry\rsecret a troll drank it\r")
	gm.sees(".log", "a troll drank it")
	gm.tap("New fight", "Gatehouse")
	gm.sees("h1", "Gatehouse")
	gm.sees(".situation", "The party are guests")

	gm.tap("Chronicle", "Read: The yard")
	gm.sees("dialog", "the well is dry")
	gm.tap("Close")
	for _, version := range []struct {
		control, file string
		secrets       bool
	}{{"What the players saw", "the-yard.md", false}, {"The GM’s version", "the-yard-gm.md", true}} {
		gm.tap("Markdown: The yard")
		markdown, err := os.ReadFile(gm.download(version.control, version.file))
		must(t, err)
		if text := string(markdown); !strings.Contains(text, "the well is dry") || strings.Contains(text, "a troll drank it") != version.secrets {
			t.Errorf("%s is:\n%s", version.file, text)
		}
	}

	saved := gm.download("Export", "campaign.json")
	gm.tap("Delete: The yard", "Delete")
	gm.seesNo(".row", "The yard")
	gm.upload(saved)
	gm.tap("Replace it", "Resume: The yard")
	gm.sees(".fight .log", "the well is dry")
}

func TestInvitingAndRevoking(t *testing.T) {
	tb := newTableWith(t, web.Config{LAN: true, Only: netip.MustParseAddr("127.0.0.1")})
	gm := tb.fightFrom(mimicsFight)
	ada, late := tb.player("Ada"), tb.newcomer("Bram")
	late.sees("button", "Ada has a player")
	gm.tap("Invite")
	gm.sees(".link", tb.tokens.Join)
	await[bool](gm, "drawn", "img.qr")
	gm.sees(".row", "Ada here")

	gm.tap("Change whom Ada plays", "Bram", "Save")
	ada.sees(".own", "Bram")
	gm.tap("Revoke the seat of Ada, Bram", "Revoke")
	ada.sees(".warning", "You no longer have your seat")

	gm.tap("Revoke: Players’ link", "Revoke")
	late.sees("h1", "Scan the GM’s code")
	gm.seesNo(".link", tb.tokens.Join)

	other := tb.gm()
	other.sees("nav", "Fight")
	gm.tap("Revoke: Your own link", "Revoke")
	other.sees("h1", "This is the GM’s screen")
	gm.tap("Fight", "Ada acts")
	gm.asked("What does Ada do?")
}
