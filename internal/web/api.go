package web

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"fray/internal/campaign"
	"fray/internal/store"
	"fray/internal/table"
)

func newAPI(mux *http.ServeMux, version string) huma.API {
	config := huma.DefaultConfig("fray", version)
	config.Info.Description = "The web table. Everything in a fight is done by sending it a line, as it would be typed in the terminal, or a command as fields."
	config.DocsPath, config.SchemasPath, config.CreateHooks = "", "", nil // the docs page loads scripts from elsewhere
	config.Components.Schemas = huma.NewMapRegistry("#/components/schemas/", schemaName)
	describeTypes(config.Components.Schemas)
	config.Components.SecuritySchemes = map[string]*huma.SecurityScheme{
		"bearer": {Type: "http", Scheme: "bearer", Description: "What follows # in a link, or a seat's token."},
		"query":  {Type: "apiKey", In: "query", Name: "token", Description: "The same token, for a GET that can't set a header."},
	}
	config.Transformers = []huma.Transformer{spellOut}
	return humago.New(mux, config)
}

// spellOut puts what failed validation into the detail, which is all that most clients show.
func spellOut(_ huma.Context, _ string, answer any) (any, error) {
	if refusal, ok := answer.(*huma.ErrorModel); ok && len(refusal.Errors) > 0 {
		const mostShown = 10
		refusal.Errors = refusal.Errors[:min(len(refusal.Errors), mostShown)]
		refusal.Detail = strings.Join(each(refusal.Errors, func(e *huma.ErrorDetail) string {
			e.Value = nil // it may be the whole body
			if e.Location == "" || e.Location == "body" {
				return e.Message
			}
			return e.Location + ": " + e.Message
		}), "\n")
	}
	return answer, nil
}

// Written is a value in the encounter file's form. The file's reader checks it, since its messages say how to mend it.
type Written struct{ json.RawMessage }

// Schema implements huma.SchemaProvider.
func (Written) Schema(huma.Registry) *huma.Schema { return &huma.Schema{} }

// roles are those who may use an operation.
type roles []campaign.Role

const rolesKey = "roles"

var (
	gmOnly   = roles{campaign.GM}
	players  = roles{campaign.GM, campaign.Player}
	watchers = roles{campaign.GM, campaign.Player, campaign.Screen}
	anyone   = roles{campaign.GM, campaign.Player, campaign.Screen, campaign.Joiner, campaign.Asker}
)

// operation describes a route such as "GET /api/state". The summary's first sentence is its title.
func operation(route, id string, who roles, summary string) huma.Operation {
	method, pattern, _ := strings.Cut(route, " ")
	title, more, _ := strings.Cut(summary, ". ")
	op := huma.Operation{
		Method: method, Path: pattern, OperationID: id, Summary: strings.TrimSuffix(title, "."),
		Description: strings.TrimSpace(fmt.Sprintf("%s\n\nTokens that may: %v.", more, who)),
		Tags:        []string{strings.Split(pattern, "/")[2]},
		Security:    []map[string][]string{{"bearer": {}}},
		Metadata:    map[string]any{rolesKey: who},

		MaxBodyBytes: maxBody, BodyReadTimeout: 30 * time.Second,
	}
	if method == http.MethodGet {
		op.Security = append(op.Security, map[string][]string{"query": {}})
	}
	if slices.ContainsFunc(who, func(role campaign.Role) bool { return role != campaign.GM }) {
		op.MaxBodyBytes = maxLineBody
	}
	return op
}

type (
	nothing     struct{}
	body[T any] struct{ Body T }
	byID        struct {
		ID int64 `path:"id"`
	}
)

// serve registers an operation that answers with JSON.
func serve[In, Out any](s *server, op huma.Operation, handle func(context.Context, *In) (Out, error)) {
	huma.Register(s.api, op, func(ctx context.Context, in *In) (*body[Out], error) {
		out, err := handle(ctx, in)
		return &body[Out]{out}, problem(err)
	})
}

// act registers an operation that answers with no content.
func act[In any](s *server, op huma.Operation, handle func(context.Context, *In) error) {
	huma.Register(s.api, op, func(ctx context.Context, in *In) (*struct{}, error) { return nil, problem(handle(ctx, in)) })
}

// document is an answer that isn't JSON.
type document struct {
	Type        string `header:"Content-Type" hidden:"true"`
	Disposition string `header:"Content-Disposition" hidden:"true"`
	Policy      string `header:"Content-Security-Policy" hidden:"true"`
	Body        []byte
}

// publish registers an operation that answers with a document. With a file name, browsers save it.
func publish[In any](s *server, op huma.Operation, mediaType, fileName string, handle func(context.Context, *In) ([]byte, error)) {
	if op.Responses == nil {
		op.Responses = responds(mediaType, &huma.Schema{Type: huma.TypeString})
	}
	huma.Register(s.api, op, func(ctx context.Context, in *In) (*document, error) {
		data, err := handle(ctx, in)
		d := &document{mediaType + "; charset=utf-8", "inline", documentPolicy, data}
		if fileName != "" {
			d.Disposition = `attachment; filename="` + fileName + `"`
		}
		return d, problem(err)
	})
}

func responds(mediaType string, schema *huma.Schema) map[string]*huma.Response {
	return map[string]*huma.Response{"200": {Description: "OK", Content: map[string]*huma.MediaType{mediaType: {Schema: schema}}}}
}

func schemaOf[T any](s *server) *huma.Schema {
	return s.api.OpenAPI().Components.Schemas.Schema(reflect.TypeFor[T](), true, "")
}

// statuses are tried in order. Any other error is input that was refused.
var statuses = []struct {
	kind   error
	status int
}{
	{store.ErrFull, http.StatusInsufficientStorage},
	{store.ErrStorage, http.StatusServiceUnavailable},
	{table.ErrStale, http.StatusConflict},
	{table.ErrNotSaved, http.StatusServiceUnavailable},
	{table.ErrFault, http.StatusInternalServerError},
	{table.ErrNotYours, http.StatusForbidden},
	{campaign.ErrNoEntry, http.StatusUnauthorized},
	{campaign.ErrForbidden, http.StatusForbidden},
	{campaign.ErrNotFound, http.StatusNotFound},
	{campaign.ErrConflict, http.StatusConflict},
}

// problem gives an error its status. Its words are for people already.
func problem(err error) error {
	if _, worded := errors.AsType[huma.StatusError](err); worded || err == nil {
		return err
	}
	if errors.Is(err, table.ErrFault) {
		slog.Error(err.Error())
		firstLine, _, _ := strings.Cut(err.Error(), "\n")
		return huma.Error500InternalServerError(firstLine)
	}
	for _, s := range statuses {
		if errors.Is(err, s.kind) {
			return huma.NewError(s.status, err.Error())
		}
	}
	return huma.Error422UnprocessableEntity(err.Error())
}
