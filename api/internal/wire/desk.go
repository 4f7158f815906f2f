package wire

import (
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/app/tournaments"
	"github.com/zaryclub/zary/internal/conduct"
	"github.com/zaryclub/zary/internal/conduct/naming"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/tournament"
)

// Desk is what those who run a tournament need to know now.
type Desk struct {
	Round      *int         `json:"round" doc:"The latest of a Swiss."`
	Playing    []Match      `json:"playing" doc:"By table."`
	Queue      []Match      `json:"queue" doc:"Ready matches whose players are free, in the order of calling."`
	Blocked    []Blocked    `json:"blocked" doc:"Paired, but with a player in another tournament's match."`
	Unparted   [][]model.ID `json:"unparted" doc:"Entries of one set that the draw could not keep apart."`
	Idle       []Entry      `json:"idle" doc:"Those who wait for an opponent or a round."`
	FreeTables []int        `json:"free_tables"`
	Due        Due          `json:"due"`
	Left       Forecast     `json:"left"`
	EndsAt     *time.Time   `json:"ends_at" doc:"An estimate, while the tournament is running."`
}

// Due is what waits for a director.
type Due struct {
	Round      *int    `json:"round" doc:"The round that can be paired."`
	Mispaired  []Entry `json:"mispaired" doc:"Those whom a correction has put out or brought back since the round was paired. It may be paired again."`
	Ties       []Tie   `json:"ties"`
	Playoff    bool    `json:"playoff" doc:"True once it can be drawn."`
	LastChance []Entry `json:"last_chance" doc:"Until it is drawn, those who have put their names down for it or may."`
	Close      bool    `json:"close" doc:"True where no match is left to decide."`
}

// Tie is entries level at a qualifying cut.
type Tie struct {
	Group    *int               `json:"group"`
	EntryIDs []tournament.Entry `json:"entry_ids" doc:"By lot."`
	Places   int                `json:"places" doc:"How many of them can qualify."`
}

func DeskOf(d tournaments.Desk) Desk {
	shown := Desk{
		Round: orNull(d.Round), Playing: lo.Map(d.Playing, func(m view.Match, _ int) Match { return MatchOf(m) }), Queue: lo.Map(d.Queue, func(m view.Match, _ int) Match { return MatchOf(m) }), Idle: lo.Map(d.Idle, func(e model.Entry, _ int) Entry { return EntryOf(e) }),
		Blocked: lo.Map(d.Blocked, blockedOf), Unparted: lo.Map(d.Unparted(), func(set []model.Entry, _ int) []model.ID {
			return lo.Map(set, func(e model.Entry, _ int) model.ID { return e.ID })
		}),
		FreeTables: orEmpty(d.FreeTables), Left: forecastOf(d.Forecast),
		Due: dueOf(d),
	}
	if d.State == model.Running {
		shown.EndsAt = new(d.EndsAt())
	}
	return shown
}

func dueOf(d tournaments.Desk) Due {
	return Due{
		Round: orNull(d.Due.Round), Playoff: d.Due.Playoff != nil, LastChance: lo.Map(d.LastChanceCandidates(), func(e model.Entry, _ int) Entry { return EntryOf(e) }), Close: d.Closable,
		Mispaired: lo.Map(d.Mispaired, func(e model.Entry, _ int) Entry { return EntryOf(e) }),
		Ties:      lo.Map(d.Due.Ties, func(t conduct.Tie, _ int) Tie { return Tie{orNull(t.Group), t.Entries, t.Places} }),
	}
}

// Seeding is the order of a manual draw.
type Seeding struct {
	EntryIDs []model.ID `json:"entry_ids" maxItems:"4096" doc:"These take the first numbers. The others follow by lot."`
}

// Swap is two entries that change places in a round.
type Swap struct {
	EntryIDs [2]model.ID `json:"entry_ids" doc:"To move a bye, name its holder."`
}

// Swapped is the answer to a swap, which has been made.
type Swapped struct {
	Warnings []string `json:"warnings" doc:"Of a rematch or a second bye."`
}

// SwappedIn converts a swap's warnings.
func SwappedIn(l i18n.Language) func([]naming.Warning) Swapped {
	return func(warnings []naming.Warning) Swapped {
		return Swapped{lo.Map(warnings, func(w naming.Warning, _ int) string { return w.In(l) })}
	}
}

// TieDecision is how a tie at a qualifying cut is parted.
type TieDecision struct {
	Group  int    `json:"group,omitempty" doc:"Where there are groups."`
	By     string `json:"by" enum:"match,lot"`
	Length int    `json:"length,omitempty" doc:"Of a deciding match: the tournament's unless set."`
}

// Call says where a match is to be played.
type Call struct {
	Table int `json:"table,omitempty" doc:"The lowest free one unless set."`
}

// Lateness says who is late for a match.
type Lateness struct {
	Late []Latecomer `json:"late" minItems:"1" maxItems:"2"`
}

// Latecomer is a player who is late.
type Latecomer struct {
	PlayerID model.ID `json:"player_id"`
	Minutes  *int     `json:"minutes,omitempty" doc:"Unless set, the time since its fixed or agreed start, or since its call if that was later."`
}

func (l Lateness) Latecomers() []tournaments.Latecomer {
	return lo.Map(l.Late, func(one Latecomer, _ int) tournaments.Latecomer { return tournaments.Latecomer(one) })
}

// LogLine is one thing that was done in a tournament.
type LogLine struct {
	At        time.Time  `json:"at"`
	By        *string    `json:"by" doc:"The nickname of whose request it came from. Null for the scheduler."`
	Action    string     `json:"action" example:"result-corrected"`
	PlayerIDs []model.ID `json:"player_ids"`
	Text      string     `json:"text" doc:"In the language of Accept-Language."`
}

func LogLineIn(l i18n.Language) func(view.LogLine) LogLine {
	return func(line view.LogLine) LogLine {
		return LogLine{line.CreatedAt.Time, orNull(line.By), line.Action, orEmpty(line.Details.Players), line.In(l)}
	}
}
