package wire

import (
	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/app/tournaments"
	"github.com/zaryclub/zary/internal/conduct/naming"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/tournament"
)

// NewEntry says who to enter. An empty one enters the caller.
type NewEntry struct {
	Who
	Present   bool       `json:"checked_in,omitempty" doc:"For scorekeepers and directors: checks the player in too."`
	PlayerIDs []model.ID `json:"player_ids,omitempty" maxItems:"32" doc:"For directors: the two of a pair. A name is then the pair's own."`
	TeamID    model.ID   `json:"team_id,omitempty" doc:"For its captain and directors."`
}

// Entrant converts the request.
func (n NewEntry) Entrant() (who tournaments.Entrant, err error) {
	switch who = (tournaments.Entrant{PlayerID: n.PlayerID, Name: n.Name, TeamID: n.TeamID}); {
	case n.TeamID != "" && (n.PlayerID != nil || n.Name != nil || n.PlayerIDs != nil), n.PlayerIDs != nil && n.PlayerID != nil:
		err = fault.Invalid("", "error.one_entrant")
	case n.PlayerIDs != nil:
		who, err = tournaments.PairOf(n.PlayerIDs, lo.FromPtr(n.Name))
	}
	who.Present = n.Present
	return who, err
}

// OneEntry is the parameters that name an entry.
type OneEntry struct {
	ID      model.ID `path:"id"`
	EntryID model.ID `path:"entry_id"`
}

// Ref converts the parameters.
func (e OneEntry) Ref() tournaments.EntryRef {
	return tournaments.EntryRef{Tournament: e.ID, Entry: e.EntryID}
}

// Entry is the place of a player, a pair or a team in a tournament.
type Entry struct {
	ID           model.ID `json:"id"`
	TournamentID model.ID `json:"tournament_id"`
	PlayerID     model.ID `json:"player_id"`
	Name         string   `json:"name"`
	Members
	State      model.EntryStatus `json:"state" enum:"entered,waiting,absent,ineligible,replaced" doc:"Absent was left out of the draw, not having checked in; ineligible was left out by the rating limits; replaced has re-bought."`
	Withdrawn  bool              `json:"withdrawn"`
	CheckedIn  bool              `json:"checked_in"`
	Seeding    *int              `json:"seeding" doc:"The director's number for a manual draw."`
	Lot        *int              `json:"lot" doc:"From 1 in the order of the lots, with late entries last."`
	DrawNumber *int              `json:"draw_number" doc:"The lot, unless ratings or seedings came first. Null for a late entry."`
	DrawRating *float64          `json:"draw_rating" doc:"In a draw by rating."`
	SitsOut    []int             `json:"sits_out" doc:"Rounds of a Swiss."`
	LastChance bool              `json:"last_chance" doc:"Whether the name is down for it."`
	SidePools  []string          `json:"side_pools" doc:"The names of those that it has joined."`
	KeepApart  *string           `json:"keep_apart" doc:"The set whose members the draw keeps apart."`
	FedByID    *model.ID         `json:"fed_by_id" doc:"The flight whose winner this is."`
}

func EntryOf(e model.Entry) Entry {
	return Entry{
		ID: e.ID, PlayerID: e.PlayerID, Name: e.Name, Members: membersOf(e.Entrant), State: e.Status, Withdrawn: e.Withdrawn(), CheckedIn: e.CheckedIn,
		Seeding: orNull(e.Seeding), Lot: orNull(e.Lot), DrawNumber: orNull(e.DrawNumber), DrawRating: orNull(e.DrawRating),
		SitsOut: orEmpty(e.SitsOut), LastChance: e.LastChance, SidePools: orEmpty(e.SidePools),
		TournamentID: e.TournamentID, KeepApart: orNull(e.Apart), FedByID: orNull(e.FedByID),
	}
}

// SitOut is the rounds that an entry will miss.
type SitOut struct {
	Rounds []int `json:"rounds" maxItems:"50" doc:"In place of those asked for before. Each scores nothing and costs a life."`
}

// Standing is a line of a tournament's standings.
type Standing struct {
	Place    int      `json:"place" doc:"One more than the number of entries strictly ahead."`
	EntryID  model.ID `json:"entry_id"`
	PlayerID model.ID `json:"player_id"`
	Name     string   `json:"name"`
	Members
	Draws       *int       `json:"draws,omitempty" doc:"A team's."`
	MatchPoints *int       `json:"match_points,omitempty" doc:"A team's, before any playoff: 2 for a win or the bye of a swiss, and 1 for a draw."`
	BoardsWon   *int       `json:"boards_won,omitempty" doc:"A team's, in the same ties. A deciding match adds none."`
	Wins        int        `json:"wins" doc:"Walkovers count; byes do not."`
	Losses      int        `json:"losses"`
	Out         bool       `json:"out" doc:"True once the entry can no longer win."`
	Withdrawn   bool       `json:"withdrawn"`
	Unplayed    bool       `json:"unplayed" doc:"Withdrew or was absent without playing a match: placed below all who played, with no prize and no season points."`
	OutIn       *Exit      `json:"out_in" doc:"The entry's last match, where that decides its place: in a bracket or a swiss-lives."`
	Group       *int       `json:"group"`
	StagePlace  *int       `json:"stage_place" doc:"In the group, the round robin or the Swiss. It orders those who are not in the playoff."`
	Score       int        `json:"score" doc:"In a Swiss, a round robin or a group. A bye of a Swiss counts."`
	Lives       int        `json:"lives" doc:"Those left, in a swiss-lives."`
	Qualified   bool       `json:"qualified" doc:"For the playoff."`
	TieBreaks   []TieBreak `json:"tie_breaks" doc:"Those that were needed, in the order applied. A tie at a qualifying cut adds lot or deciding-match."`
}

// Exit is the match in which an entry went out.
type Exit struct {
	MatchID model.ID          `json:"match_id"`
	Flight  tournament.Flight `json:"flight"`
	Round   int               `json:"round"`
}

func exitOf(f model.Fixture) Exit { return Exit{f.ID, naming.Flight(f), f.Round} }

// TieBreak is what one tie-break gave an entry.
type TieBreak struct {
	Name  tournament.TieBreak `json:"name"`
	Value int                 `json:"value" doc:"The higher wins. A deciding match gives 1 for a win, 0 for a loss and -1 if neither came."`
	Terms []Term              `json:"terms" doc:"The value is their sum. A lot has none."`
}

// Term is what one round added to a tie-break.
type Term struct {
	Round    int               `json:"round"`
	Opponent *tournament.Entry `json:"opponent_entry_id"`
	Value    int               `json:"value"`
}

func StandingOf(s model.Standing) Standing {
	ofTeam := func(n int) *int { return lo.Ternary(s.TeamID == "", nil, &n) }
	return Standing{
		Place: s.Place, EntryID: s.ID, PlayerID: s.PlayerID, Name: s.Name, Members: membersOf(s.Entrant),
		Draws: ofTeam(s.Draws), MatchPoints: ofTeam(s.MatchPoints), BoardsWon: ofTeam(s.BoardsWon),
		Wins: s.Wins, Losses: s.Losses, Out: s.Out, Withdrawn: s.Withdrawn(), Unplayed: s.Unplayed, OutIn: ifAny(s.OutIn, exitOf),
		Group: orNull(s.Group), StagePlace: orNull(s.StagePlace), Score: s.Score, Lives: s.Lives, Qualified: s.Qualified,
		TieBreaks: lo.Map(s.TieBreaks, func(v tournament.TieBreakValue, _ int) TieBreak {
			return TieBreak{v.TieBreak, v.Value, lo.Map(v.Terms, func(t tournament.Term, _ int) Term { return Term{t.Round, orNull(t.Opponent), t.Value} })}
		}),
	}
}

// Section is a part of a tournament with placings of its own.
type Section struct {
	Name      string     `json:"name" doc:"Main, consolation, last-chance, group or playoff, in lower case."`
	Group     *int       `json:"group"`
	Standings []Standing `json:"standings"`
}

func SectionOf(s model.Section) Section {
	return Section{s.Name, orNull(s.Group), lo.Map(s.Standings, func(s model.Standing, _ int) Standing { return StandingOf(s) })}
}
