package roster

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/internal/core/matches"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/game/transcript"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/platform/live"
	"github.com/zaryclub/zary/internal/platform/usertext"
	"github.com/zaryclub/zary/internal/store"
)

// Anonym is a name that says nothing, and still tells two erased people apart.
func Anonym(l i18n.Language, id model.ID, digits int) string {
	return l.T("player.anonym", "Mark", strings.ToUpper(string(id[len(id)-digits:])))
}

// Erase takes a player's name out of their club, and withdraws them from what is still being
// played. Their results stay, so no rating moves. Names are any others that they went by.
func Erase(tx *txn.Tx, p model.Player, l i18n.Language, names ...string) error {
	if err := withdrawEverywhere(tx, p.ID); err != nil {
		return err
	}
	club, err := tx.Clubs().Lock(p.ClubID)
	if err != nil {
		return err
	}
	if err := leaveChouettes(tx, p.ID); err != nil {
		return err
	}
	if err := KeepImportedName(tx, club, p); err != nil {
		return err
	}
	known, err := tx.Players().Known(p.ID)
	if err != nil {
		return err
	}
	merged, err := forgetMerges(tx, club, p.ID, l)
	if err != nil {
		return err
	}
	if err := tx.Players().Erase(p.ID, Anonym(l, p.ID, 4)); err != nil {
		return err
	}
	// Without this test anybody could join under a common word and leave, to blank that word out.
	if known || !tx.Caller.Is(p.AccountID) {
		if err := blankOut(tx, p, append(merged, p.Name), names); err != nil {
			return err
		}
	}
	return tx.Record(txn.Change{Action: "player-erased", Club: p.ClubID, Subject: p.ID})
}

func withdrawEverywhere(tx *txn.Tx, player model.ID) error {
	if err := LockEntered(tx, player); err != nil {
		return err
	}
	entered, err := tx.Tournaments().EnteredBy(player)
	for i := 0; i < len(entered) && err == nil; i++ {
		tx.Announce(live.Tournament(entered[i].ID))
		if entered[i].EndedAt.IsZero() {
			err = matches.StrikeOut(tx, entered[i], player)
		}
	}
	return err
}

func leaveChouettes(tx *txn.Tx, player model.ID) error {
	unfinished, err := tx.Chouettes().List(store.ChouetteFilter{PlayerID: player, Unfinished: true}, model.Page{})
	for i := 0; i < len(unfinished) && err == nil; i++ {
		c := unfinished[i]
		c.SetPresence(c.SeatOf(player), cube.Left)
		c.Seq++
		tx.Announce(live.Sheet(c.ID))
		err = tx.Chouettes().Put(c)
	}
	return err
}

// forgetMerges erases the rows that were merged into a player, and gives their names.
func forgetMerges(tx *txn.Tx, club model.Club, player model.ID, l i18n.Language) (names []string, err error) {
	merges, err := tx.Merges().Into(player)
	if err != nil {
		return nil, err
	}
	if err := tx.Merges().Forget(player); err != nil {
		return nil, err
	}
	for _, m := range merges {
		if m.FromAccountID == "" {
			if err := keepName(tx, club, m.FromID, m.FromName); err != nil {
				return nil, err
			}
		}
		earlier, err := forgetMerges(tx, club, m.FromID, l)
		if err == nil && m.Partial {
			err = tx.Players().Erase(m.FromID, Anonym(l, m.FromID, 4))
		}
		if err != nil {
			return nil, err
		}
		names = append(append(names, m.FromName), earlier...)
	}
	return names, nil
}

// blankOut replaces a player's names in the club's free text. It spares a name that another player has, except in this player's
// own transcripts, and any word of another player's name. Listed are names from the roster, which are also replaced word by
// word.
func blankOut(tx *txn.Tx, p model.Player, listed, others []string) error {
	roster, err := tx.Players().OfClub(p.ClubID)
	if err != nil {
		return err
	}
	taken := map[string]bool{}
	for _, other := range roster {
		for _, text := range slices.Concat(usertext.Orders(other.Name), usertext.Words(other.Name)) {
			taken[usertext.NameKey(text)] = true
		}
	}
	shared := func(text string) bool { return taken[usertext.NameKey(text)] }
	free := func(text string) bool { return !shared(text) }
	var names, words []string
	for _, name := range slices.Concat(listed, others) {
		names = append(names, usertext.Orders(name)...)
	}
	for _, name := range listed {
		words = append(words, usertext.Words(name)...)
	}
	all, unshared, bare := usertext.Blanker(names, func(string) bool { return false }), usertext.Blanker(lo.Filter(names, func(s string, _ int) bool { return free(s) }), shared), usertext.Blanker(lo.Filter(words, func(s string, _ int) bool { return free(s) }), shared)
	if err := tx.Prose().Rewrite(p.ClubID, func(text string) string { return bare(unshared(text)) }); err != nil {
		return err
	}
	return tx.Prose().RewriteTranscripts(p.ID, func(text string) string {
		return transcript.RewriteTags(text, func(tag string) string { return bare(all(tag)) })
	})
}
