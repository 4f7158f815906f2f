package kit

import (
	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/core/roster"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/web/internal/ui"
)

// Picked is the player in the form's picker, or the visitor if it has none.
func (r *Request) Picked() roster.Who {
	if id := r.Form.ID("name_id"); id != "" {
		return roster.Who{PlayerID: &id}
	}
	return roster.Who{Name: r.Form.Given("name")}
}

// PickedPlayer is the player whom a picker in the page's address names. A refusal goes into the form.
func (r *Request) PickedPlayer(c clubs.Clubs, slug, field string) (p model.Player, err error) {
	r.Form.Values = r.QueryParams()
	ui.DropStalePicks(r.Form.Values)
	if r.QueryParam(field)+r.QueryParam(field+"_id") != "" {
		p, err = c.Find(r.Ctx(), slug, field, model.ID(r.QueryParam(field+"_id")), r.QueryParam(field))
	}
	return p, r.RefuseField(err, field)
}

// RefuseField shows a refusal beside a field of a page that only shows.
func (r *Request) RefuseField(err error, field string) error {
	if refusal, ok := fault.As(err); ok {
		r.Form.Fault = refusal.At(field)
		return nil
	}
	return err
}
