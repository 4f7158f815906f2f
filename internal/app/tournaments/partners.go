package tournaments

import (
	"cmp"
	"context"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/conduct"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/outbox"
	"github.com/zaryclub/zary/internal/core/roster"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/live"
)

// requestsKey is the tournament that holds the requests for partners, which is the first for all the flights of a set.
func requestsKey(t model.Tournament) model.ID { return cmp.Or(t.FirstFlightID, t.ID) }

// PartnerRequests are those who are looking for a partner, and the invitations that the caller may see: their own, or for
// a director all. After the draw only somebody who is in a pair can still ask.
func (w Whole) PartnerRequests() []model.PartnerRequest {
	return lo.Filter(w.requests, func(r model.PartnerRequest, _ int) bool {
		seen := r.PartnerID == "" || w.Access.MayActFor(r.Player.AccountID, model.Director) || w.Access.MayActFor(r.Partner.AccountID, model.Director)
		own := w.state.LiveEntry(r.PlayerID)
		return seen && (w.State == model.Registration || own != nil && w.PairMayChange(*own))
	})
}

// PairMayChange reports whether a partner of the entry can still be replaced.
func (w Whole) PairMayChange(e model.Entry) bool {
	return w.EndedAt.IsZero() && w.state.Entrants().PairMayChange(e)
}

// Ask is whom somebody wants for a partner: by id or by name. With neither they are looking for anybody.
type Ask struct {
	PartnerID model.ID
	Partner   string
	// Title is the name that the pair is to have, if any.
	Title string
}

// seeking is a locked tournament of pairs with its requests.
type seeking struct {
	tx       *txn.Tx
	t        model.Tournament
	club     access.Club
	requests []model.PartnerRequest
}

func (c Tournaments) seek(ctx context.Context, id model.ID, do func(seeking) (*model.Entry, error)) (*model.Entry, error) {
	return txn.Write(ctx, c.env, func(tx *txn.Tx) (_ *model.Entry, err error) {
		s := seeking{tx: tx}
		if s.t, s.club, err = open(tx, tx.Tournaments().Lock, id, access.Anybody); err != nil {
			return nil, err
		}
		if s.t, err = openFlight(tx, s.t, tx.Tournaments().Lock); err != nil {
			return nil, err
		}
		if s.requests, err = tx.PartnerRequests().OfTournaments(requestsKey(s.t)); err != nil {
			return nil, err
		}
		tx.Announce(live.Tournament(s.t.ID))
		return do(s)
	})
}

// AskPartner lets any account invite a partner, or say that it is looking for one, in place of its earlier request. That
// also makes it a member of an open club. Somebody who is in a pair asks for a new partner. To ask somebody who has asked
// oneself is to accept, and only then is there an entry.
func (c Tournaments) AskPartner(ctx context.Context, id model.ID, ask Ask) (*model.Entry, error) {
	return c.seek(ctx, id, func(s seeking) (*model.Entry, error) {
		own, err := roster.Join(s.tx, s.club)
		if err != nil {
			return nil, err
		}
		r := model.PartnerRequest{TournamentID: requestsKey(s.t), PlayerID: own.ID, Player: own.Person(), CreatedAt: s.tx.Now()}
		if r.Title, err = model.PairTitle(ask.Title); err != nil {
			return nil, err
		}
		if ask.PartnerID != "" || ask.Partner != "" {
			partner, err := roster.FindPlayer(s.tx, s.club.ID, "partner", ask.PartnerID, ask.Partner)
			if err != nil {
				return nil, err
			}
			r.PartnerID, r.Partner = partner.ID, partner.Person()
		}
		if theirs := s.of(r.PartnerID); theirs.PartnerID == own.ID {
			return s.accept(theirs)
		}
		if err := s.check(r); err != nil {
			return nil, err
		}
		return nil, s.put(r)
	})
}

// of is a player's request, or the zero one.
func (s seeking) of(player model.ID) model.PartnerRequest {
	return lo.FindOrElse(s.requests, model.PartnerRequest{}, func(r model.PartnerRequest) bool { return r.PlayerID == player })
}

// check refuses a request that could not be accepted as things stand.
func (s seeking) check(r model.PartnerRequest) error {
	if s.t.Plan.Side != model.Pairs {
		return fault.Conflict("error.not_for_pairs")
	}
	if err := s.t.Need(model.Registration, model.Running); err != nil {
		return err
	}
	own, err := s.tx.Entries().Live(s.t.ID, model.Entrant{Side: r.Player.Side()})
	switch {
	case err != nil:
		return err
	case len(own) == 0 && s.t.State != model.Registration:
		return fault.Conflict("error.entries_closed")
	case r.PartnerID == "":
		return conduct.CheckApart(model.Entrant{Side: r.Player.Side()}, own)
	case r.PartnerID == r.PlayerID:
		return fault.Invalid("partner", "error.pair_of_one", "Name", r.Player.Name)
	case r.Partner.AccountID == "":
		return fault.Invalid("partner", "error.partner_has_no_account", "Name", r.Partner.Name)
	}
	theirs, err := s.tx.Entries().Live(s.t.ID, model.Entrant{Side: r.Partner.Side()})
	return cmp.Or(err, conduct.CheckApart(model.Entrant{Side: r.Partner.Side()}, theirs))
}

func (s seeking) put(r model.PartnerRequest) error {
	if err := s.tx.PartnerRequests().Put(r); err != nil || s.of(r.PlayerID).PartnerID == r.PartnerID {
		return err
	}
	if err := retractInvitations(s.tx, s.t, r.PlayerID); err != nil || r.PartnerID == "" {
		return err
	}
	if err := access.Throttle(s.tx, access.Limit{Name: "partner " + string(r.Player.AccountID), Most: 30, Window: time.Hour}); err != nil {
		return err
	}
	return tellPartner(s.tx, s.t, model.PartnerAsked, r.PlayerID, r.Partner)
}

// AcceptPartner lets the one who was asked, or a director, accept a player's invitation. That enters the pair, or replaces
// the player's present partner.
func (c Tournaments) AcceptPartner(ctx context.Context, id, player model.ID) (model.Entry, error) {
	e, err := c.seek(ctx, id, func(s seeking) (*model.Entry, error) {
		r := s.of(player)
		if err := s.needParty(r.Partner); err != nil || r.PartnerID == "" {
			return nil, cmp.Or(err, error(errNoRequest))
		}
		return s.accept(r)
	})
	return lo.FromPtr(e), err
}

var errNoRequest = fault.NotFound("error.no_partner_request")

// needParty refuses all but some people and directors, in the same words whether or not there is an invitation.
func (s seeking) needParty(people ...model.Person) error {
	if lo.SomeBy(people, func(p model.Person) bool { return s.club.MayActFor(p.AccountID, model.Director) }) {
		return nil
	}
	return s.tx.Caller.Refuse("error.no_partner_request")
}

func (s seeking) accept(r model.PartnerRequest) (*model.Entry, error) {
	pair, err := model.NewPair(r.Player, r.Partner, r.Title)
	if err != nil {
		return nil, err
	}
	own, err := s.tx.Entries().Live(s.t.ID, model.Entrant{Side: r.Player.Side()})
	if err != nil || len(own) == 0 {
		if err == nil {
			err = tellPartner(s.tx, s.t, model.PartnerAccepted, r.PartnerID, r.Player)
		}
		entered, failure := enter(s.tx, s.t, s.club, pair, false)
		return &entered.Entry, cmp.Or(err, failure)
	}
	d, err := changeTournament(s.tx, s.t, s.club, func(d lockedTournament) error { return d.setMembers(d.LiveEntry(r.PlayerID), pair) })
	if err != nil {
		return nil, err
	}
	return d.LiveEntry(r.PlayerID), nil
}

// DropPartnerRequest lets a player take their request back, the one who was asked decline it, and a director remove it.
func (c Tournaments) DropPartnerRequest(ctx context.Context, id, player model.ID) error {
	_, err := c.seek(ctx, id, func(s seeking) (*model.Entry, error) {
		r := s.of(player)
		if err := s.needParty(r.Player, r.Partner); err != nil || r.PlayerID == "" {
			return nil, cmp.Or(err, error(errNoRequest))
		}
		return nil, dropRequest(s.tx, s.t, r, s.tx.Caller.Is(r.Partner.AccountID))
	})
	return err
}

func dropRequest(tx *txn.Tx, t model.Tournament, r model.PartnerRequest, declined bool) error {
	if err := tx.PartnerRequests().Delete(r.TournamentID, r.PlayerID); err != nil {
		return err
	}
	if err := retractInvitations(tx, t, r.PlayerID); err != nil || !declined {
		return err
	}
	return tellPartner(tx, t, model.PartnerDeclined, r.PartnerID, r.Player)
}

// endRequests removes those that a new pair has made, and declines any others that its two have been sent.
func endRequests(tx *txn.Tx, t model.Tournament, pair model.Entrant) error {
	if pair.Kind() != model.Pairs {
		return nil
	}
	requests, err := tx.PartnerRequests().OfTournaments(requestsKey(t))
	for _, r := range requests {
		if err == nil && (pair.Has(r.PlayerID) || pair.Has(r.PartnerID)) {
			err = dropRequest(tx, t, r, !pair.Has(r.PlayerID))
		}
	}
	return err
}

func retractInvitations(tx *txn.Tx, t model.Tournament, from model.ID) error {
	return outbox.Retract(tx, []model.ID{t.ID, requestsKey(t)}, []model.NoticeKind{model.PartnerAsked}, func(n model.Notice) bool { return n.Facts.By == from })
}

func tellPartner(tx *txn.Tx, t model.Tournament, kind model.NoticeKind, by model.ID, to model.Person) error {
	return outbox.Send(tx, t.ClubID, outbox.Message{Kind: kind, To: []model.ID{to.AccountID}, Facts: model.Facts{Tournament: t.ID, By: by}})
}
