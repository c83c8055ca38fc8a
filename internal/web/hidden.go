package web

import (
	"fray/internal/campaign"
)

// HiddenPath names one of a fight's hidden groups in a route. It is exported so that it can be embedded in an input.
type HiddenPath struct {
	ID    int64 `path:"id"`
	Group int   `path:"group" doc:"Its number in the GM's hidden_groups."`
}

func (p HiddenPath) fight() int64 { return p.ID }

type hiddenEdit struct {
	HiddenPath
	Body BaseEdit
}

func (s *server) hiddenRoutes() {
	serve(s, operation("GET /api/fights/{id}/hidden/{group}/sheet", "get-hidden-sheet", gmOnly, "Show the sheet of a hidden group, with its count."),
		inFight(s, func(f *campaign.Fight, _ campaign.Caller, in *HiddenPath) (Checked, error) {
			waiting, err := f.HiddenSheet(in.Group)
			return Checked{waiting}, err
		}))
	serve(s, operation("PUT /api/fights/{id}/hidden/{group}/sheet", "set-hidden-sheet", gmOnly,
		"Replace that sheet, or with `was` only what was edited. It is a step in the fight, which undo takes back, and players learn nothing of it."),
		inFight(s, func(f *campaign.Fight, who campaign.Caller, in *hiddenEdit) (*campaign.FightView, error) {
			if err := f.ReviseHidden(in.Group, in.Body.edit()); err != nil {
				return nil, spellClash(err)
			}
			return f.View(who)
		}))
}
