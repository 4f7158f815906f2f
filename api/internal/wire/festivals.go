package wire

import (
	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/app/stakes"
	"github.com/zaryclub/zary/internal/app/tournaments"
	"github.com/zaryclub/zary/internal/core/billing"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/view"
)

// Blocked is a match that waits for a player who is busy elsewhere.
type Blocked struct {
	Match        Match    `json:"match"`
	PlayerID     model.ID `json:"busy_player_id"`
	TournamentID model.ID `json:"busy_in_tournament_id"`
	Table        *int     `json:"busy_at_table"`
}

func blockedOf(m view.Match, _ int) Blocked {
	return Blocked{MatchOf(m), m.Elsewhere.PlayerID, m.Elsewhere.Tournament.ID, orNull(m.Elsewhere.Match.Table)}
}

// EventDesk is what those who run an event need to know now.
type EventDesk struct {
	Playing     []Match          `json:"playing" doc:"By table."`
	Queue       []Match          `json:"queue" doc:"In the order of calling."`
	Blocked     []Blocked        `json:"blocked"`
	FreeTables  []int            `json:"free_tables"`
	Tournaments []TournamentDesk `json:"tournaments" doc:"In the order of priority."`
}

// TournamentDesk is one tournament's part of an event's desk.
type TournamentDesk struct {
	ID   model.ID `json:"tournament_id"`
	Due  Due      `json:"due"`
	Left Forecast `json:"left"`
}

func EventDeskOf(d tournaments.HallDesk) EventDesk {
	shown := func(m view.Match, _ int) Match { return MatchOf(m) }
	return EventDesk{
		Playing: lo.Map(d.Playing(), shown), Queue: lo.Map(d.Queue(), shown), Blocked: lo.Map(d.Blocked(), blockedOf), FreeTables: orEmpty(d.FreeTables()),
		Tournaments: lo.Map(d.Desks, func(one tournaments.Desk, _ int) TournamentDesk {
			return TournamentDesk{one.ID, dueOf(one), forecastOf(one.Forecast)}
		}),
	}
}

// EventEntry is one person's choice among an event's tournaments.
type EventEntry struct {
	NewEntry
	TournamentIDs []model.ID `json:"tournament_ids" maxItems:"100"`
	Paid          bool       `json:"paid,omitempty" doc:"For directors: also records the payment of all that the person owes at the event."`
}

// EventEntries are those that it made, or that were there already.
type EventEntries struct {
	Entries []Entry `json:"entries"`
}

func EventEntriesOf(all []tournaments.Entered) EventEntries {
	return EventEntries{lo.Map(all, func(e tournaments.Entered, _ int) Entry { return EntryOf(e.Entry) })}
}

// TournamentLinks are what a tournament belongs to. A field that is left out stays, and an empty one is taken away.
type TournamentLinks struct {
	Event *model.ID `json:"event_id,omitempty" doc:"Until the draw. The tournament takes the event's tables, and its start unless it has one."`
	Feeds *model.ID `json:"feeds_id,omitempty" doc:"The tournament in which its winner is entered, with no fee. Later flights of its set feed it too."`
}

// UnmarshalJSON lets null take a link away.
func (l *TournamentLinks) UnmarshalJSON(data []byte) error {
	type Fields TournamentLinks
	return nullValues{"event_id": "", "feeds_id": ""}.decode(data, (*Fields)(l))
}

// Copy says how a copy differs.
type Copy struct {
	Name     string `json:"name,omitempty" doc:"The same unless set."`
	StartsAt string `json:"starts_at,omitempty" doc:"Other times move by as much, on the club's clocks. An event needs it."`
}

// Break says when play goes on.
type Break struct {
	Until string `json:"until" minLength:"1" doc:"In RFC 3339, or the next such time in the club, within 48 hours." example:"20:30"`
}

// KeepApart names a set of entries.
type KeepApart struct {
	Set string `json:"set" doc:"Such as a family or a club. Case does not matter. Empty takes the entry out of its set."`
}

// Sums are fees, prizes and payments. Charged less won equals paid, less paid out, plus owing, less due, plus offset.
type Sums struct {
	Charged int64 `json:"charged"`
	Won     int64 `json:"won"`
	Paid    int64 `json:"paid" doc:"Taken at the desk."`
	PaidOut int64 `json:"paid_out"`
	Owing   int64 `json:"owing" doc:"Still to be paid to the club."`
	Due     int64 `json:"due" doc:"Still to be paid out."`
	Offset  int64 `json:"offset" doc:"Fees settled by the rest of players' balances, less prizes settled so."`
}

func sumsOf(t billing.Tab) Sums {
	return Sums{t.Charged, t.Won, t.Paid, t.PaidOut, t.Owing, t.Due, t.Offset()}
}

// CashBoxOf sums up a cash box.
func CashBoxOf(b stakes.CashBox) Sums { return sumsOf(b.Sum()) }

// Tab is how a player stands with the club in one tournament.
type Tab struct {
	PlayerID     model.ID `json:"player_id"`
	Name         string   `json:"name"`
	TournamentID model.ID `json:"tournament_id"`
	Sums
}

func TabOf(t billing.Tab) Tab { return Tab{t.PlayerID, t.Name, t.TournamentID, sumsOf(t)} }

// Cash is what has been handed over at the desk.
type Cash struct {
	PlayerID model.ID `json:"player_id"`
	Out      bool     `json:"out,omitempty" doc:"True for all that is due to the player. Otherwise it is all that they owe."`
	Amount   *int64   `json:"amount,omitempty" doc:"If given, a different sum is refused."`
}

// Paid is the sum that was recorded.
type Paid struct {
	Amount int64 `json:"amount" doc:"0 if there was nothing to pay."`
}
