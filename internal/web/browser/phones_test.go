package browser

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"

	"fray/internal/campaign"
	"fray/internal/sheet"
)

// poorLink stands between a phone and the table, and can lose what passes.
type poorLink struct {
	url string
	// loseReplies is how many writes are carried out and then go unanswered. While hang is set, none gets through.
	loseReplies atomic.Int32
	hang        atomic.Bool
}

func (tb *table) poorLink() *poorLink {
	link, proxy := &poorLink{}, httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: tb.addr})
	proxy.ModifyResponse = func(reply *http.Response) error {
		if reply.Request.Method != http.MethodGet && link.loseReplies.Add(-1) >= 0 {
			return errors.New("lost")
		}
		return nil
	}
	proxy.ErrorHandler = func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) }
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodGet && link.hang.Load() {
			<-tb.t.Context().Done()
			return
		}
		proxy.ServeHTTP(w, r)
	}))
	tb.t.Cleanup(func() { server.CloseClientConnections(); server.Close() })
	link.url = server.URL
	return link
}

func TestALostReplyIsNoError(t *testing.T) {
	tb := newTable(t)
	gm, link := tb.fightFrom(mimicsFight), tb.poorLink()
	ada := openTab(t, "Ada", link.url+"/join#"+tb.tokens.Join, device{360, 640})
	link.loseReplies.Store(1)
	ada.tap("Ada", "Join")
	ada.sees(".seat-button", "Ada")

	gm.keys("ada\rattack ogre adv\r")
	ada.tap("4")
	link.loseReplies.Store(1)
	ada.tap("16")
	ada.asked("Damage")
	gm.sees(".log", "better of 4 and 16")
	ada.sees(".prompt[aria-busy=false]", "")
	ada.seesNo("[role=alert]", "")

	link.hang.Store(true)
	ada.tap("3")
	await[bool](ada, "inView", ".sending")
	ada.sees("[role=alert]", "did not answer")
	await[bool](ada, "inView", "[role=alert]")
	if seats := len(tb.campaign.Roster().Seats); seats != 1 {
		t.Errorf("there are %d seats", seats)
	}
}

func TestATapMeantForTheLastPromptIsIgnored(t *testing.T) {
	gm, ada := gmAndAda(t, mimicsFight)
	gm.tap("Ada acts")
	await[bool](ada, "tapAgainAfter", "Attack Ogre with sword", "350")
	await[bool](ada, "tappedAgain")
	ada.tap("14")
	gm.sees(".log", "14 + 12 STR")

	gm.keys("3\r")
	ada.sees(".prompt:not(.yours)", "What does Bram do?")
	ada.do(chromedp.Reload())
	await[bool](ada, "tapKeypadAfter", "120")
	gm.keys("save ada dex\r")
	await[bool](ada, "tappedAgain")
	ada.tap("9")
	gm.sees(".log", "Ada saves (needs 10+): 9")
}

func TestARulingLeavesWhatAPlayerHasBegun(t *testing.T) {
	gm, ada := gmAndAda(t, mimicsFight)
	gm.tap("Ada acts")
	ada.tap("Stunt")
	gm.keys("note Rain.\rtag ada blessed +1\r")
	ada.sees(".own", "blessed")
	ada.sees(".choices .tab[aria-pressed=true]", "Stunt")

	gm.keys("attack ogre\r")
	ada.tap("Change this roll, or give a total")
	ada.fill("Ada's total (14 to 33)", "25")
	gm.keys("note Thunder.\r")
	ada.sees(".latest", "Thunder")
	ada.keys("\r")
	gm.sees(".log", "25 as called")

	ada.tap("Take back my last entry")
	ada.asked("needs 7+")
	gm.sees(".log", "Ada (player): takes back")
	ada.tap("15")
	gm.keys("note Too late.\r")
	ada.seesNo("button", "Take back my last entry")
}

func TestEachSideOfAnOpposedRollIsToldItIsTheirs(t *testing.T) {
	tb := newTable(t)
	gm, ada, bram := tb.fightFrom(limiterFight), tb.player("Ada"), tb.player("Bram")
	bram.tapCard("Bandit")
	bram.sees("dialog", "Bandit")
	gm.keys("start\rattack bram\r")
	ada.asked("ADA ROLLS")
	bram.asked("BRAM ROLLS")
	bram.seesNo("dialog", "") // the card would have hidden it
	bram.tap("9")
	ada.tap("12", "5")
	ada.sees(".prompt:not(.yours)", "WAITING FOR BRAM")
	bram.tap("2")
	gm.sees(".log", "Ada 12 + 5 (d8) = 17 vs Bram 9 + 2 (d6) = 11")
}

func TestWhatPlayersSeeIsTheGMsToSay(t *testing.T) {
	tb := newTable(t)
	gm, ada := tb.fightFrom(mimicsFight), tb.player("Ada")
	gm.keys("ada\rattack ogre\r")
	gm.tap("Table", "Numbers")
	ada.sees(".card", "12/12")
	ada.asked("needs 8+")
	gm.tap("Nothing", "What they need to roll")
	ada.seesNo("body", "needs")
	ada.seesNo(".card.foes", "hurt")

	tb.stop()
	gm.tap("Words")
	gm.sees("dialog .problem", "did not answer")
	gm.sees("dialog .chip[aria-pressed=true]", "Nothing")
	tb.start()

	gm.seesNo(".adrift", "")
	gm.tap("Close", "Invite", "fray rolls their dice")
	ada.seesNo(".face", "")
	ada.tap("Roll")
	ada.sees(".latest", "rolled")
}

func TestAPhoneIsToldOfItsSeatAndARevokedOneStaysOut(t *testing.T) {
	tb := newTable(t)
	gm, ada := tb.fightFrom(mimicsFight), tb.player("Ada")

	// A picker that was left open doesn't undo what the GM does meanwhile.
	ada.tap("Ada")
	gm.tap("Invite", "Change whom Ada plays", "Ada", "Bram", "Save")
	ada.sees("dialog .pick[aria-pressed=true]", "Bram")
	ada.sees(".moved", "You no longer play Ada. You now play Bram.")
	ada.tap("Save")
	ada.seesNo("dialog", "")
	ada.sees(".seat-button", "Bram")

	gm.tap("Revoke the seat of Bram", "Revoke")
	ada.sees(".pick", "was yours")
	ada.seesNo(".pick", "has a player")
	gm.tap("Let Bram back")
	ada.sees(".seat-button", "Bram")

	gm.tap("Revoke the seat of Bram", "Revoke")
	ada.sees(".warning", "You no longer have your seat")
	ada.tap("Ada", "Join")
	ada.sees("h1", "Waiting for the GM")
	gm.sees(".requests", "You revoked this phone")
	gm.tap("Refuse")
	ada.tap("Ada", "Join")
	gm.tap("Agree")
	ada.sees(".seat-button", "Ada")

	ada.tap("Ada", "Leave the table", "Cancel")
	ada.tap("Ada", "Leave the table", "Leave")
	ada.tap("Bram", "Join")
	ada.sees(".seat-button", "Bram")
}

func TestAPlayerWhosePhoneHasForgottenAsksForTheSeat(t *testing.T) {
	tb := newTable(t)
	gm, ada := tb.fightFrom(mimicsFight), tb.player("Ada")
	await[bool](ada, "forget")
	ada.do(chromedp.Navigate("about:blank"), chromedp.Navigate("http://"+tb.addr+"/join#"+tb.tokens.Join))
	ada.tap("Ada", "Ask the GM")
	ada.seesNo("body", "Ogre")
	gm.sees(".requests", "asks for Ada")
	gm.tap("Agree")
	ada.sees(".own", "Ada")
}

func TestASeatOutlastsAnotherCampaignAndASecondTab(t *testing.T) {
	tb := newTable(t)
	tb.fightFrom(mimicsFight)
	ada := tb.newcomer("Ada")
	second := ada.anotherTab("http://" + tb.addr + "/join")
	second.sees("h1", "Whom do you play?")
	ada.tap("Ada", "Join")
	second.sees(".seat-button", "Ada")

	ours := tb.dir
	tb.stop()
	tb.dir = t.TempDir()
	tb.start()
	ada.sees("h1", "Scan the GM’s code")
	ada.do(chromedp.Navigate("http://" + tb.addr + "/join#" + tb.tokens.Join))
	ada.sees("h1", "Whom do you play?")
	tb.stop()
	tb.dir = ours
	tb.start()
	ada.sees(".seat-button", "Ada")
}

func TestAPlayerAlwaysHasTheirSheet(t *testing.T) {
	tb := newTable(t)
	gm := tb.fightFrom(mimicsFight)
	ada := tb.player("Ada")
	await[bool](ada, "countSounds")
	gm.keys("wound ada rattled\r")
	ada.tap("Sheet", "2d6", "Change your kit or notes")
	gm.sees(".log", "Ada rolls (2d6)")
	ada.fill("Something new", "torch")
	ada.tap("Add it", "Play a sound when it is my move")
	gm.sees(".log", "Ada (player): Ada has one more torch.")
	await[bool](ada, "sounded")

	must(t, tb.campaign.DeleteFight(tb.campaign.Roster().Followed))
	ada.sees("h1", "All is quiet")
	ada.sees(".sheet", "Rattled")
	ada.tap("Change your kit or notes", "Use up one torch")
	ada.seesNo(".sheet", "Torch")

	ada.seesNo("button", "Edit Ada’s sheet")
	gm.tap("Invite", "Forms to edit their sheets, and make characters")
	ada.tap("Edit Ada’s sheet")
	ada.fill("HP", "14")
	ada.tap("Save")
	ada.sees(".sheet", "14/14")
	ada.tap("Make a new character")
	ada.fill("Name", "Cal")
	ada.fill("HP", "6")
	ada.tap("Save")
	ada.sees(".seat-button", "Ada, Cal")
	ada.fits("the sheets")

	// A namesake of a deleted character is nobody's.
	cal := tb.campaign.Roster().Characters[2]
	must(t, tb.campaign.DeleteCharacter(cal.ID))
	_, err := tb.campaign.AddCharacters(cal.Rules, []sheet.Combatant{cal.Sheet})
	must(t, err)
	_, err = tb.campaign.Join(campaign.Claim{Characters: []string{"Cal"}}, "")
	must(t, err)
}
