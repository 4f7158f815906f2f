package api

import (
	"context"
	"log/slog"
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humaecho"

	"github.com/zaryclub/zary/api/internal/wire"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/transport"
)

const bearer = "bearer"

// router registers operations under one heading of the reference.
type router struct {
	api huma.API
	env txn.Env
	log *slog.Logger
	tag string
}

// under returns a router for a new heading, which comes after the existing ones.
func (r router) under(tag string) router {
	r.tag = tag
	document := r.api.OpenAPI()
	document.Tags = append(document.Tags, &huma.Tag{Name: tag})
	return r
}

// operation describes a route.
type operation struct {
	id      string
	route   string // a method and a path
	summary string
	notes   string
	// status is that of success, 200 or 204 unless set.
	status int
	// public operations need no token.
	public bool
	adjust func(*huma.Operation)
}

// handle registers a handler that returns huma's own kind of output.
func handle[In, Out any](r router, op operation, handler func(context.Context, *In) (*Out, error)) {
	method, path, _ := strings.Cut(op.route, " ")
	described := huma.Operation{
		OperationID: op.id, Method: method, Path: path, Summary: op.summary, Description: op.notes,
		Tags: []string{r.tag}, DefaultStatus: op.status, Security: []map[string][]string{{bearer: {}}},
		// A mistyped ?preview= must not store anything.
		RejectUnknownQueryParameters: method != http.MethodGet,
	}
	if op.public {
		described.Security = append(described.Security, map[string][]string{})
	} else {
		described.Middlewares = append(described.Middlewares, r.checkFirst(func(ctx huma.Context) error {
			return txn.CallerOf(ctx.Context()).NeedAccount()
		}))
	}
	if op.adjust != nil {
		op.adjust(&described)
	}
	if method == http.MethodPost {
		described.Middlewares = append(described.Middlewares, r.once)
	}
	huma.Register(r.api, described, func(ctx context.Context, in *In) (*Out, error) {
		out, err := handler(ctx, in)
		if err != nil {
			return nil, problemOf(ctx, r.log, err)
		}
		return out, nil
	})
	if method == http.MethodPost {
		describeKey(r.api.OpenAPI().Paths[path].Post)
	}
}

// checkFirst runs a check before the body is read. The use case still makes its own.
func (r router) checkFirst(check func(huma.Context) error) func(huma.Context, func(huma.Context)) {
	return func(ctx huma.Context, next func(huma.Context)) {
		if err := check(ctx); err != nil {
			writeProblem(humaecho.UnwrapV4(ctx), r.log, err)
			return
		}
		next(ctx)
	}
}

// refuseForm rejects a multipart form on a route that takes a file's raw bytes.
func refuseForm(ctx huma.Context) error {
	if strings.HasPrefix(ctx.Header("Content-Type"), "multipart/") {
		return fault.Invalid("", "error.not_raw")
	}
	return nil
}

// takesFile is for an operation whose body is a file of up to so many bytes.
func (r router) takesFile(limit int64) func(*huma.Operation) {
	return func(op *huma.Operation) {
		op.MaxBodyBytes, op.BodyReadTimeout = limit, transport.UploadTimeout
		op.Middlewares = append(op.Middlewares, r.checkFirst(refuseForm))
	}
}

type reply[T any] struct{ Body T }

// answer registers a handler that returns the body.
func answer[In, Body any](r router, op operation, handler func(context.Context, *In) (Body, error)) {
	handle(r, op, func(ctx context.Context, in *In) (*reply[Body], error) {
		body, err := handler(ctx, in)
		return &reply[Body]{body}, err
	})
}

// act registers a handler whose answer has no body.
func act[In any](r router, op operation, handler func(context.Context, *In) error) {
	handle(r, op, func(ctx context.Context, in *In) (*struct{}, error) { return &struct{}{}, handler(ctx, in) })
}

type created[T any] struct {
	Status int
	Body   T
}

// createOnce registers a handler that answers 201 if it made the thing, and 200
// if it had no need to.
func createOnce[In, Body any](r router, op operation, handler func(context.Context, *In) (body Body, isNew bool, err error)) {
	op.status = http.StatusCreated
	handle(r, op, func(ctx context.Context, in *In) (*created[Body], error) {
		body, isNew, err := handler(ctx, in)
		if isNew {
			return &created[Body]{http.StatusCreated, body}, err
		}
		return &created[Body]{http.StatusOK, body}, err
	})
}

// as converts what a use case returned, unless that failed.
func as[T, Body any](convert func(T) Body) func(T, error) (Body, error) {
	return func(value T, err error) (body Body, _ error) {
		if err != nil {
			return body, err
		}
		return convert(value), nil
	}
}

// Inputs that many operations share.
type (
	nothing     struct{}
	pageOnly    struct{ wire.Paging }
	body[T any] struct{ Body T }

	inClub struct {
		Slug string `path:"slug"`
	}
	clubPage struct {
		Slug string `path:"slug"`
		wire.Paging
	}
	clubBody[T any] struct {
		Slug string `path:"slug"`
		Body T
	}

	keyedBody[T any] struct {
		Slug string `path:"slug"`
		Key  string `header:"Idempotency-Key" doc:"Any text unique to this request. The same request with the same key is stored once."`
		Body T
	}

	member struct {
		Slug      string   `path:"slug"`
		AccountID model.ID `path:"account_id"`
	}
	byID struct {
		ID model.ID `path:"id"`
	}
	idPage struct {
		ID model.ID `path:"id"`
		wire.Paging
	}
	idBody[T any] struct {
		ID   model.ID `path:"id"`
		Body T
	}
)
