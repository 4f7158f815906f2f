package online

import (
	"errors"
	"strings"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/roster"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/store"
)

// Limits on what one client may begin.
const (
	// MaxOwn is how many casual matches and seeks one person may have at once.
	MaxOwn = 10
	// perHour is how many one account may begin, or all guests at one address.
	perHour = 120
)

// clubFor finds a member's club, or makes the open club when it is first needed.
func clubFor(tx *txn.Tx, slug string) (access.Club, error) {
	if slug != "" && slug != model.OpenClub {
		return access.BySlug(tx, slug, model.Member)
	}
	if club, err := access.BySlug(tx, model.OpenClub, access.Anybody); !fault.Is(err, fault.KindNotFound) {
		return club, err
	}
	open := model.DefaultClub()
	open.ID, open.Slug, open.Name, open.StakesOff, open.CreatedAt = model.NewID(), model.OpenClub, "zary online", true, tx.Now()
	if err := tx.Clubs().Create(open); err != nil && !errors.Is(err, store.ErrDuplicate) {
		return access.Club{}, err
	}
	return access.BySlug(tx, model.OpenClub, access.Anybody)
}

// sit gives the caller a row in the club's roster, if the limits allow them another match.
func sit(tx *txn.Tx, club access.Club, address string) (model.Player, error) {
	if !tx.Caller.SignedIn() && (tx.Caller.Guest == "" || club.Slug != model.OpenClub) {
		return model.Player{}, txn.ErrGuest
	}
	if err := checkLimits(tx, address); err != nil {
		return model.Player{}, err
	}
	if tx.Caller.SignedIn() {
		return roster.Join(tx, club)
	}
	return guest(tx, club.ID, tx.Caller.Guest, guestName(tx.Caller.Guest))
}

func guestName(hash string) string { return "Guest " + strings.ToUpper(hash[:4]) }

func checkLimits(tx *txn.Tx, address string) error {
	if tx.Caller.Admin() {
		return nil
	}
	if err := access.Throttle(tx, access.Limit{Name: "play by " + access.ClientKey(tx.Caller, address), Most: perHour, Window: time.Hour}); err != nil {
		return err
	}
	own, err := tx.Online().Own(tx.Caller.Account.ID, tx.Caller.Guest, model.Page{})
	if lo.CountBy(own, func(s model.Seated) bool { return s.FixtureID == "" && !shown(tx, s).Invited }) >= MaxOwn {
		if dropped, err := dropPractice(tx, own); dropped {
			return err
		}
		return fault.Conflict("error.too_many_matches", "Max", MaxOwn)
	}
	return err
}

// guest finds or adds the row that is held by a key with that hash.
func guest(tx *txn.Tx, club model.ID, hash, name string) (model.Player, error) {
	player, err := tx.Players().OfGuest(club, hash)
	if found, err := store.Found(err); found || err != nil {
		return player, err
	}
	// Another request may be adding the same row.
	if _, err := tx.Clubs().Lock(club); err != nil {
		return player, err
	}
	player, err = tx.Players().OfGuest(club, hash)
	if found, err := store.Found(err); found || err != nil {
		return player, err
	}
	return roster.AddPlayer(tx, model.Player{ClubID: club, Name: name, Guest: hash})
}
