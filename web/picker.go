package web

import (
	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/core/roster"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/web/internal/page"
)

// picked is the player in the form's picker, or the visitor if it has none.
func (r *request) picked() roster.Who {
	if id := r.form.ID("name_id"); id != "" {
		return roster.Who{PlayerID: &id}
	}
	return roster.Who{Name: r.form.Given("name")}
}

// pickedPlayer is the player whom a picker in the page's address names. A refusal goes into the form.
func (r *request) pickedPlayer(c clubs.Clubs, slug, field string) (p model.Player, err error) {
	r.form.Values = r.QueryParams()
	page.DropStalePicks(r.form.Values)
	if r.QueryParam(field)+r.QueryParam(field+"_id") != "" {
		p, err = c.Find(r.ctx(), slug, field, model.ID(r.QueryParam(field+"_id")), r.QueryParam(field))
	}
	return p, r.complain(err, field)
}

// complain shows a refusal beside a field of a page that only shows.
func (r *request) complain(err error, field string) error {
	if refusal, ok := fault.As(err); ok {
		r.form.Fault = refusal.At(field)
		return nil
	}
	return err
}
