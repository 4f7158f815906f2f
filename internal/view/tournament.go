package view

import (
	"crypto/sha256"
	"encoding/hex"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/store"
)

// Tournament is a tournament as lists show it. Its Seed is empty until the draw.
type Tournament struct {
	model.Tournament
	// SeedHash lets anybody check later that the seed was fixed before entries closed.
	SeedHash string
	Club     model.Club
	// Entries are those in the field, and Waiting those on the waiting list.
	Entries, Waiting int
	// Winner is nil unless one entry alone has won.
	Winner *model.Entry
}

// Stalled reports whether the time came and the scheduler left the draw to a director.
func (t Tournament) Stalled() bool {
	return t.State == model.Registration && !t.StartsAt.IsZero() && t.DrawDueAt.IsZero() && t.Plan.StartsWhen == 0
}

// OneTournament shows a single tournament.
func OneTournament(tx store.Tx, t model.Tournament) (Tournament, error) {
	shown, err := Tournaments(tx, []model.Tournament{t})
	if err != nil {
		return Tournament{}, err
	}
	return shown[0], nil
}

// Tournaments shows tournaments, in the same order.
func Tournaments(tx store.Tx, tournaments []model.Tournament) ([]Tournament, error) {
	var ids, clubIDs, winnerIDs []model.ID
	for _, t := range tournaments {
		ids, clubIDs = append(ids, t.ID), append(clubIDs, t.ClubID)
	}
	clubs, err := tx.Clubs().ByIDs(clubIDs)
	if err != nil {
		return nil, err
	}
	fields, err := tx.Entries().Fields(ids...)
	if err != nil {
		return nil, err
	}
	for _, field := range fields {
		if field.WinnerID != "" {
			winnerIDs = append(winnerIDs, field.WinnerID)
		}
	}
	winners, err := tx.Entries().ByIDs(winnerIDs)
	if err != nil {
		return nil, err
	}

	shown := make([]Tournament, len(tournaments))
	for i, t := range tournaments {
		hash := sha256.Sum256([]byte(t.Seed))
		if t.StartedAt.IsZero() {
			t.Seed = ""
		}
		if clubs[t.ClubID].StakesOff {
			t.Stakes = model.Stakes{}
		}
		shown[i] = Tournament{Tournament: t, SeedHash: hex.EncodeToString(hash[:]), Club: clubs[t.ClubID], Entries: fields[t.ID].Entries, Waiting: fields[t.ID].Waiting}
		if winner, ok := winners[fields[t.ID].WinnerID]; ok {
			shown[i].Winner = &winner
		}
	}
	return shown, nil
}

// Placing is where an entry came in a tournament. The place is 0 until that has finished.
type Placing struct {
	Tournament
	Place int
	// Side names the pair or the team, and is empty for a player alone.
	Side string
}

// Placings shows the tournaments of some entries, in the same order.
func Placings(tx store.Tx, entries []model.Entry) ([]Placing, error) {
	byID, err := tx.Tournaments().ByIDs(lo.Map(entries, func(e model.Entry, _ int) model.ID { return e.TournamentID }))
	if err != nil {
		return nil, err
	}
	shown, err := Tournaments(tx, lo.Map(entries, func(e model.Entry, _ int) model.Tournament { return byID[e.TournamentID] }))
	return lo.Map(shown, func(t Tournament, i int) Placing {
		return Placing{t, entries[i].Place, lo.Ternary(entries[i].Members == nil, "", entries[i].Name)}
	}), err
}
