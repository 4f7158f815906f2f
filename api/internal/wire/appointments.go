package wire

import (
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/app/tournaments"
	"github.com/zaryclub/zary/internal/conduct/setup"
	"github.com/zaryclub/zary/internal/model"
)

// Proposal is a time that a player has offered for a match.
type Proposal struct {
	ID         model.ID   `json:"id"`
	PlayerID   model.ID   `json:"player_id"`
	StartsAt   time.Time  `json:"starts_at"`
	AcceptedAt *time.Time `json:"accepted_at" doc:"The match's starts_at says which accepted time stands."`
	CreatedAt  time.Time  `json:"created_at"`
}

func ProposalOf(p model.Proposal) Proposal {
	return Proposal{p.ID, p.PlayerID, p.StartsAt.Time, timeOrNull(p.AcceptedAt), p.CreatedAt.Time}
}

// NewProposal offers a time.
type NewProposal struct {
	StartsAt string `json:"starts_at" doc:"In RFC 3339. Without an offset it is the club's time."`
}

// MatchTimes change the times that they name.
type MatchTimes struct {
	StartsAt *string `json:"starts_at,omitempty" doc:"A time that the players have agreed. Empty takes it back."`
	Deadline *string `json:"deadline,omitempty" doc:"Setting one also opens a match whose round has not opened."`
}

// OverdueMatch is a match whose deadline has passed.
type OverdueMatch struct {
	Match     Match      `json:"match"`
	Proposals []Proposal `json:"proposals"`
}

func OverdueOf(m tournaments.OverdueMatch) OverdueMatch {
	return OverdueMatch{MatchOf(m.Match), lo.Map(m.Proposals, func(p model.Proposal, _ int) Proposal { return ProposalOf(p) })}
}

// Rulings are a director's decisions about many matches.
type Rulings struct {
	Rulings []Ruling `json:"rulings" minItems:"1" maxItems:"500"`
}

// Ruling is one of a new deadline, a walkover and a double no-show.
type Ruling struct {
	MatchID      model.ID `json:"match_id"`
	WinnerID     model.ID `json:"winner_id,omitempty" doc:"The player who gets a walkover."`
	Deadline     string   `json:"deadline,omitempty"`
	DoubleNoShow bool     `json:"double_no_show,omitempty"`
}

func (r Rulings) Each() []tournaments.Ruling {
	return lo.Map(r.Rulings, func(one Ruling, _ int) tournaments.Ruling { return tournaments.Ruling(one) })
}

type NewLadder struct {
	Name        string       `json:"name" example:"Club Ladder"`
	About       *string      `json:"about,omitempty"`
	Variant     *Variant     `json:"variant,omitempty"`
	Rules       *RuleOptions `json:"rules,omitempty" doc:"Replaces all the rules: one that is left out becomes the preset's usual. To change one, send back those that you read."`
	Rated       *bool        `json:"rated,omitempty"`
	MatchLength *int         `json:"match_length,omitempty"`
	Reach       *int         `json:"reach,omitempty" doc:"How many rungs up a challenge may go: 3 unless set."`
	WindowDays  *int         `json:"window_days,omitempty" doc:"How long there is to play: 7 unless set."`
	RestDays    *int         `json:"rest_days,omitempty" doc:"How long the same two then wait: 7 unless set."`
}

func (l NewLadder) Settings() setup.Settings {
	return TournamentOptions{
		About: l.About, Variant: l.Variant, Rules: l.Rules, Rated: l.Rated, MatchLength: l.MatchLength,
		PolicyOptions: PolicyOptions{Reach: l.Reach, RestDays: l.RestDays}, TimetableOptions: TimetableOptions{WindowDays: l.WindowDays},
	}.Settings(&l.Name)
}

// Challenge names two players of a ladder.
type Challenge struct {
	ChallengerID model.ID `json:"challenger_id,omitempty" doc:"For scorekeepers. The caller unless set."`
	DefenderID   model.ID `json:"defender_id"`
}
