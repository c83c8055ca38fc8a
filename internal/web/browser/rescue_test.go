package browser

import (
	"os"
	"strings"
	"testing"

	"fray/internal/store/storetest"
)

func TestExportOfADamagedCampaignNamesWhatIsLost(t *testing.T) {
	tb := newTable(t)
	gm := tb.fightFrom(limiterFight)
	gm.keys("note the well is dry\r")
	gm.sees(".log", "the well is dry")
	tb.stop()
	storetest.Spoil(t, storetest.Path(tb.dir), "the well is dry")
	tb.start()

	gm = tb.gm()
	gm.tap("Chronicle")
	saved := gm.download("Export", "campaign-incomplete.json")
	gm.sees(".problem", "everything except fight 1")
	file, err := os.ReadFile(saved)
	if must(t, err); !strings.Contains(string(file), `"sheet"`) {
		t.Errorf("the characters are not in\n%s", file)
	}
}
