package web

import (
	"bytes"
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"fray/internal/campaign"
)

func (s *server) campaignRoutes() {
	export := operation("GET /api/campaign", "export-campaign", gmOnly, "Export the whole campaign as one file. It holds no tokens. If the campaign is damaged it holds all that can be read, and `lost` names the rest.")
	export.Responses = responds("application/json", schemaOf[campaign.Archive](s))
	publish(s, export, "application/json", "campaign.json", func(context.Context, *nothing) ([]byte, error) {
		var file bytes.Buffer
		err := s.campaign.Export(&file)
		return file.Bytes(), err
	})

	serve(s, operation("PUT /api/campaign", "import-campaign", gmOnly, "Import an exported campaign, wholly or not at all. Links and seats stay as they are."),
		func(ctx context.Context, in *struct {
			Replace bool `query:"replace" doc:"Needed unless this campaign is empty; without it that is refused with 409. A copy of it is kept in the data folder."`
		}) (campaign.Imported, error) {
			if requestOf(ctx).ContentLength > campaign.MaxArchive {
				return campaign.Imported{}, huma.NewError(http.StatusRequestEntityTooLarge, campaign.ErrTooLarge.Error())
			}
			return s.campaign.Import(requestOf(ctx).Body, in.Replace)
		})
	// The body is described afterwards, so that it is left for Import to read.
	s.api.OpenAPI().Paths["/api/campaign"].Put.RequestBody = &huma.RequestBody{Required: true, Content: export.Responses["200"].Content}
}
