package wire

import (
	"time"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/app/competitions"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/internal/view"
)

// Tournament is a tournament.
type Tournament struct {
	ID          store.ID     `json:"id"`
	Club        string       `json:"club" doc:"The club's slug."`
	Name        string       `json:"name"`
	About       string       `json:"about"`
	State       store.State  `json:"state" enum:"registration,running,finished,cancelled"`
	Variant     Variant      `json:"variant"`
	Rules       cube.Rules   `json:"rules"`
	Rated       bool         `json:"rated"`
	Format      store.Format `json:"format"`
	MatchLength int          `json:"match_length"`
	ThirdPlace  bool         `json:"third_place"`
	Entries     int          `json:"entries"`
	WinnerID    *store.ID    `json:"winner_id" doc:"The player in first place, once there is one."`
	SeedHash    string       `json:"seed_hash" doc:"SHA-256 of the draw's seed, in hexadecimal."`
	Seed        *string      `json:"seed" doc:"Null until the draw."`
	StartsAt    *time.Time   `json:"starts_at"`
	Stalled     bool         `json:"stalled" doc:"True when starts_at came with under two entries. A director must then start it."`
	StartedAt   *time.Time   `json:"started_at"`
	EndedAt     *time.Time   `json:"ended_at"`
}

// TournamentOf converts a tournament.
func TournamentOf(t view.Tournament) Tournament {
	shown := Tournament{
		ID: t.ID, Club: t.Club.Slug, Name: t.Name, About: t.About, State: t.State,
		Variant: Variant(t.Variant), Rules: t.Rules, Rated: t.Rated,
		Format: t.Format, MatchLength: t.MatchLength, ThirdPlace: t.ThirdPlace, Entries: t.Entries,
		SeedHash: t.SeedHash, Seed: orNull(t.Seed), Stalled: t.Stalled(),
		StartsAt: timeOrNull(t.StartsAt), StartedAt: timeOrNull(t.StartedAt), EndedAt: timeOrNull(t.EndedAt),
	}
	if t.Winner != nil {
		shown.WinnerID = &t.Winner.ID
	}
	return shown
}

// TournamentOptions are the settings that a tournament need not choose.
type TournamentOptions struct {
	About       *string       `json:"about,omitempty"`
	Variant     *Variant      `json:"variant,omitempty" doc:"Short unless set. A change brings the variant's usual rules and rated, unless those are given too."`
	Rules       *RuleOptions  `json:"rules,omitempty"`
	Rated       *bool         `json:"rated,omitempty" doc:"As is usual in the variant unless set."`
	Format      *store.Format `json:"format,omitempty" enum:"single-elimination"`
	MatchLength *int          `json:"match_length,omitempty" doc:"From 1 to 99: 7 unless set." example:"7"`
	ThirdPlace  *bool         `json:"third_place,omitempty" doc:"Whether the losing semi-finalists play."`
	StartsAt    *string       `json:"starts_at,omitempty" doc:"When the scheduler makes the draw, in RFC 3339. Without an offset it is the club's time. Empty leaves the start to a director."`
}

// Settings converts the options of a tournament of that name.
func (o TournamentOptions) Settings(name *string) competitions.Settings {
	return competitions.Settings{
		Name: name, About: o.About, Variant: (*engine.Variant)(o.Variant), Rules: (*cube.Options)(o.Rules), Rated: o.Rated,
		Format: o.Format, MatchLength: o.MatchLength, ThirdPlace: o.ThirdPlace, StartsAt: o.StartsAt,
	}
}

// NewTournament is a request for a tournament.
type NewTournament struct {
	Name string `json:"name" example:"Thursday Knockout"`
	TournamentOptions
}

// TournamentChange changes the settings that it names.
type TournamentChange struct {
	Name *string `json:"name,omitempty"`
	TournamentOptions
}

// NewEntry says who to enter. An empty one enters the caller.
type NewEntry struct {
	PlayerID *store.ID `json:"player_id,omitempty" doc:"For directors."`
	Name     *string   `json:"name,omitempty" doc:"For directors: finds the club's player of this name, or adds one."`
}

// Entry is a player's place in a tournament.
type Entry struct {
	ID        store.ID `json:"id"`
	PlayerID  store.ID `json:"player_id"`
	Name      string   `json:"name"`
	Withdrawn bool     `json:"withdrawn"`
}

// EntryOf converts an entry.
func EntryOf(e store.Entry) Entry {
	return Entry{ID: e.ID, PlayerID: e.PlayerID, Name: e.Name, Withdrawn: e.Withdrawn()}
}

// Standing is a line of a tournament's standings.
type Standing struct {
	Place     int      `json:"place" doc:"One more than the number of entries strictly ahead."`
	EntryID   store.ID `json:"entry_id"`
	PlayerID  store.ID `json:"player_id"`
	Name      string   `json:"name"`
	Wins      int      `json:"wins" doc:"Walkovers count; byes do not."`
	Losses    int      `json:"losses"`
	Out       bool     `json:"out" doc:"True once the entry can no longer win."`
	Withdrawn bool     `json:"withdrawn"`
}

// StandingOf converts a standing.
func StandingOf(s competitions.Standing) Standing {
	return Standing{
		Place: s.Place, EntryID: s.ID, PlayerID: s.PlayerID, Name: s.Name,
		Wins: s.Wins, Losses: s.Losses, Out: s.Out, Withdrawn: s.Withdrawn(),
	}
}

// Engagement is a tournament that is open, running or just over in one of the caller's clubs.
type Engagement struct {
	Tournament Tournament `json:"tournament"`
	Entry      *Entry     `json:"entry,omitempty" doc:"The caller's entry, if any."`
	Next       *Match     `json:"next_match,omitempty" doc:"The caller's coming match, if any."`
}

// EngagementOf converts an engagement.
func EngagementOf(e competitions.Engagement) Engagement {
	shown := Engagement{Tournament: TournamentOf(e.Tournament)}
	if e.Entry != nil {
		shown.Entry = new(EntryOf(*e.Entry))
	}
	if e.Next != nil {
		shown.Next = new(MatchOf(*e.Next))
	}
	return shown
}
