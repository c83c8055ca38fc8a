package web

import (
	"errors"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"fray/internal/campaign"
)

// clashProblem is a 409 with fields from which a client can ask what to do.
type clashProblem struct {
	huma.ErrorModel
	Clash   campaign.ClashKind `json:"clash"`
	Clashes []string           `json:"clashes"`
}

// spellClash gives a campaign.Clash its fields, and leaves any other error as it is.
func spellClash(err error) error {
	clash, ok := errors.AsType[campaign.Clash](err)
	if !ok {
		return err
	}
	return &clashProblem{huma.ErrorModel{Status: http.StatusConflict, Title: http.StatusText(http.StatusConflict), Detail: clash.Error()}, clash.Kind, clash.With}
}
