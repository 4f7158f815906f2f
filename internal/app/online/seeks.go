package online

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/internal/bot"
	"github.com/zaryclub/zary/internal/bot/analysis"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/matches"
	"github.com/zaryclub/zary/internal/core/outbox"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/game/match"
	"github.com/zaryclub/zary/internal/game/situation"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/store"
)

// Opponent says who may take a seek.
type Opponent string

const (
	Anybody    Opponent = "anybody" // in the lobby
	ByLink     Opponent = "link"
	ByNickname Opponent = "nick"
	ThisDevice Opponent = "this-device"
	Computer   Opponent = "computer"
)

func opponents() []Opponent { return []Opponent{Anybody, ByLink, ByNickname, ThisDevice, Computer} }

// Seek is a wish to play a match outside any tournament.
type Seek struct {
	model.TermsRequest
	// Club is a slug, or empty for the open club.
	Club     string
	Pace     match.Pace
	Stake    int64
	Opponent Opponent
	Nickname string
	Level    bot.Level
	// Start has the caller play on against the computer from a position, on its bottom side. It decides the terms.
	Start *situation.Situation
}

// lengthForMoney is that of the match in which a position for money is played on. The cube is used in it much as for money.
const lengthForMoney = 15

// fromStart gives the seek the terms of its position.
func (s Seek) fromStart(tx *txn.Tx) (Seek, error) {
	start := *s.Start
	start.Length = cmp.Or(start.Length, lengthForMoney)
	start, err := start.Checked()
	if s.Opponent = cmp.Or(s.Opponent, Computer); err == nil && s.Opponent != Computer {
		err = fault.Invalid("position", "error.position_for_computer")
	}
	if err := cmp.Or(err, analysis.Check(start), access.NeedFairPlay(tx, start.Position())); err != nil {
		return s, err
	}
	r := start.Rules
	s.Start, s.Variant, s.Length = &start, start.Variant, start.Length
	s.Rules = cube.Options{Scoring: r.Scoring, Cube: &r.Cube, Progression: r.Progression, CubeCap: r.CubeCap, NoHitAndRun: &r.NoHitAndRun, OneFromHead: r.OneFromHead}
	return s, nil
}

// Seek lets a member, or in the open club anybody, offer a match.
func (o Online) Seek(ctx context.Context, s Seek, address string) (MatchView, error) {
	return txn.Write(ctx, o.env, func(tx *txn.Tx) (MatchView, error) {
		club, err := clubFor(tx, s.Club)
		if err != nil {
			return MatchView{}, err
		}
		m, err := s.match(tx, club)
		if err != nil {
			return MatchView{}, err
		}
		first, err := sit(tx, club, address)
		if m.FirstID = first.ID; err == nil && m.OneDevice {
			var second model.Player
			hash := model.BesideKey(first.ID)
			second, err = guest(tx, club.ID, hash, guestName(hash))
			m.SecondID, m.State = second.ID, model.OnlineWaiting
		} else if err == nil && m.Level > 0 {
			err = seatComputer(tx, &m)
		}
		if err != nil {
			return MatchView{}, err
		}
		if err := matches.SaveOnline(tx, &m); err != nil {
			return MatchView{}, err
		}
		if m.InvitedID != "" {
			if err := tell(tx, model.Invited, m, m.InvitedID, m.FirstID); err != nil {
				return MatchView{}, err
			}
		}
		return get(tx, m.ID)
	})
}

func (s Seek) match(tx *txn.Tx, club access.Club) (m model.OnlineMatch, err error) {
	if s.Start != nil {
		if s, err = s.fromStart(tx); err != nil {
			return m, err
		}
	}
	if s.Nickname != "" {
		s.Opponent = cmp.Or(s.Opponent, ByNickname)
	}
	if s.Level != 0 {
		s.Opponent = cmp.Or(s.Opponent, Computer)
	}
	if s.Opponent == Computer {
		s.Level, s.Pace = cmp.Or(s.Level, UsualLevel), cmp.Or(s.Pace, match.Untimed)
	}
	s.Opponent, s.Pace = cmp.Or(s.Opponent, Anybody), cmp.Or(s.Pace, match.Standard)
	terms, err := s.Terms("length")
	err = fault.Join(err, fault.Among("pace", s.Pace, match.Paces()...), fault.Among("opponent", s.Opponent, opponents()...), model.CheckStake("stake", s.Stake))
	informal := !tx.Caller.SignedIn() || s.Opponent == ThisDevice || s.Opponent == Computer
	switch {
	case err != nil:
		return m, err
	case informal && s.Rated != nil && *s.Rated:
		return m, fault.Invalid("rated", "error.needs_accounts_to_rate")
	case s.Opponent == ThisDevice && club.Slug != model.OpenClub:
		return m, fault.Invalid("club", "error.one_device_in_club")
	case s.Opponent == Computer && club.Slug != model.OpenClub:
		return m, fault.Invalid("club", "error.computer_in_club")
	case s.Level != 0 && (s.Opponent != Computer || !slices.Contains(bot.Levels(), s.Level)):
		return m, fault.Invalid("level", "error.bad_level")
	case s.Stake > 0 && club.StakesOff:
		return m, fault.Invalid("stake", "error.stakes_off")
	}
	// Whoever opens a link has not gone looking for a rated match, and may have no account.
	terms.Rated = terms.Rated && !informal && (s.Opponent != ByLink || s.Rated != nil)
	m = matches.NewOnline(tx, model.NewID(), club.ID, terms)
	m.State, m.Since, m.Pace, m.Stake = model.OnlineSought, m.CreatedAt, s.Pace, s.Stake
	m.Listed, m.OneDevice, m.Level, m.Start = s.Opponent == Anybody, s.Opponent == ThisDevice, int(s.Level), s.Start
	if s.Opponent == ByNickname {
		m.InvitedID, err = invitee(tx, club, s.Nickname)
	}
	return m, err
}

// invitee finds the invited player. Only a signed-in caller may name one, since it sends a notice.
func invitee(tx *txn.Tx, club access.Club, nickname string) (model.ID, error) {
	if err := tx.Caller.NeedAccount(); err != nil {
		return "", err
	}
	account, err := tx.Accounts().ByNick(nickname)
	if found, err := store.Found(err); !found || tx.Caller.Is(account.ID) {
		return "", cmp.Or[error](err, fault.Invalid("nick", "error.no_such_opponent"))
	}
	if role, err := tx.Memberships().Role(club.ID, account.ID); err != nil || role == "" && club.Slug != model.OpenClub {
		return "", cmp.Or[error](err, fault.Invalid("nick", "error.not_in_roster"))
	}
	if blocked, err := tx.Messages().Blocks(account.ID, tx.Caller.Account.ID); err != nil || blocked {
		return "", cmp.Or[error](err, fault.Invalid("nick", "error.takes_no_invitation"))
	}
	return account.ID, access.Throttle(tx, access.Limit{Name: "challenge by " + string(tx.Caller.Account.ID) + " of " + string(account.ID), Most: 10, Window: time.Hour})
}

func tell(tx *txn.Tx, kind model.NoticeKind, m model.OnlineMatch, account, by model.ID) error {
	return outbox.Send(tx, m.ClubID, outbox.Message{Kind: kind, To: []model.ID{account}, Facts: model.Facts{Match: m.ID, By: by, Length: m.Length, Amount: m.Stake}})
}

// Accept lets somebody take the free seat of a seek. Taking it again changes nothing.
func (o Online) Accept(ctx context.Context, id model.ID, address string) (MatchView, error) {
	return txn.Write(ctx, o.env, func(tx *txn.Tx) (MatchView, error) {
		m, err := find(tx, tx.Online().Get, id)
		if err != nil || m.Holds[1] {
			return m, err
		}
		club, err := access.ByID(tx, m.ClubID, access.Anybody)
		if err := cmp.Or(err, m.mayAccept(tx.Caller, club)); err != nil {
			return m, err
		}
		second, err := sit(tx, club, address)
		if err != nil {
			return m, err
		}
		if m, err = find(tx, tx.Online().Lock, id); err != nil || m.State != model.OnlineSought {
			return m, cmp.Or[error](err, errTaken)
		}
		m.SecondID, m.State, m.Seq, m.Since = second.ID, model.OnlineWaiting, m.Seq+1, tx.Now()
		err = matches.SaveOnline(tx, &m.OnlineMatch)
		if err == nil && !m.Listed { // whoever invited may have gone from the page
			err = tell(tx, model.InvitationTaken, m.OnlineMatch, m.First.AccountID, second.ID)
		}
		if err != nil {
			return m, err
		}
		return get(tx, id)
	})
}

var errTaken = fault.Conflict("error.seek_gone")

func (m MatchView) mayAccept(caller txn.Caller, club access.Club) error {
	switch {
	case m.State != model.OnlineSought:
		return errTaken
	case m.Holds[0]:
		return fault.Conflict("error.own_seek")
	case m.InvitedID != "" && !m.Invited:
		return caller.Refuse("error.not_invited")
	case m.Stake > 0: // which only a member has been shown
		return club.NeedStakes(model.Member)
	case m.Rated:
		return caller.NeedAccount()
	}
	return nil
}

// Withdraw lets whoever made a seek take it back, and whoever is invited decline it.
func (o Online) Withdraw(ctx context.Context, id model.ID) error {
	_, err := o.change(ctx, id, func(t *table) error {
		switch {
		case !t.Holds[0] && !t.tx.Caller.Is(t.InvitedID):
			return t.tx.Caller.Refuse("error.not_your_seat")
		case t.State == model.OnlineVoid:
			return nil
		case t.State != model.OnlineSought:
			return errTaken
		}
		return t.void()
	})
	return err
}

// Seeks lists for anybody the seeks that are open to all. Those for a stake are for members.
func (o Online) Seeks(ctx context.Context, page model.Page) ([]MatchView, error) {
	return o.list(ctx, func(tx *txn.Tx) ([]model.Seated, error) {
		return tx.Online().Public(model.OnlineSought, tx.Caller.Account.ID, page)
	})
}

// Live lists for anybody the matches that are being played.
func (o Online) Live(ctx context.Context, page model.Page) ([]MatchView, error) {
	return o.list(ctx, func(tx *txn.Tx) ([]model.Seated, error) {
		playing, err := tx.Online().Public(model.OnlinePlaying, tx.Caller.Account.ID, page)
		for i := range playing {
			playing[i].Stake = 0
		}
		return playing, err
	})
}

// Own lists the caller's matches that have not ended, and the challenges to them.
func (o Online) Own(ctx context.Context, page model.Page) ([]MatchView, error) {
	return o.list(ctx, func(tx *txn.Tx) ([]model.Seated, error) {
		return tx.Online().Own(tx.Caller.Account.ID, tx.Caller.Guest, page)
	})
}

func (o Online) list(ctx context.Context, fetch func(*txn.Tx) ([]model.Seated, error)) ([]MatchView, error) {
	return txn.Read(ctx, o.env, func(tx *txn.Tx) ([]MatchView, error) {
		rows, err := fetch(tx)
		return lo.Map(rows, func(s model.Seated, _ int) MatchView { return shown(tx, s) }), err
	})
}
