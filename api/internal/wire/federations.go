package wire

import (
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/app/federations"
	"github.com/zaryclub/zary/internal/model"
)

// Federation stands above clubs. It is a club too, with the same slug, for its own events, its logo and its officers.
type Federation struct {
	ID         model.ID          `json:"id"`
	Slug       string            `json:"slug"`
	Name       string            `json:"name"`
	About      string            `json:"about"`
	Logo       *string           `json:"logo" doc:"The address of its logo within the site."`
	Rating     FederationFormula `json:"rating"`
	Categories []model.Category  `json:"categories" doc:"Those by which anybody may filter its list and its register."`
	Officer    bool              `json:"officer" doc:"Whether the caller is one: a director or an owner of its club."`
}

type FederationFormula struct {
	Formula *model.Formula `json:"formula,omitempty" enum:"fibs,danish"`
}

func FederationOf(f federations.Federation) Federation {
	c := f.Access
	return Federation{c.ID, c.Slug, c.Name, c.About, orNull(model.PicturePath(c.LogoID)), FederationFormula{&f.Formula}, orEmpty(f.Categories), f.Officer()}
}

// FederationChange changes the settings that it names.
type FederationChange struct {
	Name *string `json:"name,omitempty"`
	FederationOptions
}

type FederationOptions struct {
	About      *string           `json:"about,omitempty"`
	Rating     FederationFormula `json:"rating,omitzero" required:"false"`
	Categories *[]model.Category `json:"categories,omitempty" doc:"Each is women, or an age such as under-25 or over-60."`
}

func (o FederationOptions) Settings(name *string) federations.Settings {
	return federations.Settings{Name: name, About: o.About, Formula: o.Rating.Formula, Categories: o.Categories}
}

type NewFederation struct {
	Slug string `json:"slug" doc:"No club may have it."`
	Name string `json:"name"`
	FederationOptions
}

// Affiliation is a club's place in a federation.
type Affiliation struct {
	Federation       string `json:"federation" doc:"Its slug."`
	Club             string `json:"club" doc:"Its slug."`
	Name             string `json:"name" doc:"The club's."`
	City             string `json:"city"`
	Affiliated       bool   `json:"affiliated" doc:"True once both have agreed."`
	ClubAgreed       bool   `json:"club_agreed"`
	FederationAgreed bool   `json:"federation_agreed"`
}

func AffiliationOf(a federations.Affiliation) Affiliation {
	return Affiliation{a.Federation.Slug, a.Club.Slug, a.Club.Name, a.Club.City, a.InForce(), a.ClubAgreed, a.FederationAgreed}
}

// PersonRating is a line of a federation's list.
type PersonRating struct {
	Rank         int       `json:"rank" doc:"Equal ratings share a rank."`
	PersonID     model.ID  `json:"person_id"`
	Number       int       `json:"number"`
	Name         string    `json:"name"`
	Club         *string   `json:"club" doc:"Their home club's slug."`
	Variant      Variant   `json:"variant"`
	Rating       float64   `json:"rating" doc:"Unrounded."`
	Experience   int       `json:"experience"`
	Wins         int       `json:"wins"`
	Losses       int       `json:"losses"`
	Provisional  bool      `json:"provisional" doc:"True under 100 experience."`
	LastChange   float64   `json:"last_change"`
	LastPlayedAt time.Time `json:"last_played_at"`
}

func PersonRatingOf(l federations.Line) PersonRating {
	p, r := l.Person, l.Rating
	return PersonRating{r.Rank, p.ID, p.Number, p.Name, orNull(p.Club.Slug), Variant(r.Variant), r.Rating, r.Experience, r.Wins, r.Losses, r.Provisional(), r.LastChange, r.LastPlayedAt.Time}
}

// Sanction is how a tournament stands with its club's federation.
type Sanction struct {
	Federation *string `json:"federation" doc:"Its slug."`
	Sanctioned bool    `json:"sanctioned" doc:"Whether the tournament counts."`
	Weight     float64 `json:"weight" doc:"In ranking points. The rating takes no weights."`
	Approved   bool    `json:"approved" doc:"By an officer."`
	Consented  bool    `json:"consented" doc:"By a director, who is asked only in a private club."`
}

func SanctionOf(s federations.Sanction) Sanction {
	return Sanction{orNull(s.Federation.Access.Slug), s.InForce(), s.Weight, s.Approved, s.Consented}
}

type Weighing struct {
	Weight *float64 `json:"weight,omitempty" doc:"For officers: from 0.01 to 100, and 1 unless set."`
}

// SanctionRule sanctions all of a club's tournaments, or of one of its series.
type SanctionRule struct {
	ID       model.ID  `json:"id"`
	Club     string    `json:"club" doc:"Its slug."`
	SeriesID *model.ID `json:"series_id"`
	Weight   float64   `json:"weight"`
}

func SanctionRuleOf(r federations.Rule) SanctionRule {
	return SanctionRule{r.ID, r.Club.Slug, orNull(r.SeriesID), r.Weight}
}

type NewSanctionRule struct {
	Club     string   `json:"club" doc:"Its slug."`
	SeriesID model.ID `json:"series_id,omitempty"`
	Weighing
}

// Somebody is a person of the register, or a player who is not linked.
type Somebody struct {
	PersonID *model.ID `json:"person_id"`
	Name     string    `json:"name"`
}

func somebodyOf(s federations.Somebody, _ int) Somebody { return Somebody{orNull(s.PersonID), s.Name} }

// FederationEvent is a sanctioned tournament, or one that was run elsewhere.
type FederationEvent struct {
	ID        model.ID    `json:"id"`
	Name      string      `json:"name"`
	Club      *string     `json:"club" doc:"Its slug, unless it is private or the event was run elsewhere."`
	Elsewhere bool        `json:"elsewhere"`
	Variant   Variant     `json:"variant"`
	State     model.State `json:"state"`
	HeldAt    *time.Time  `json:"held_at"`
	Weight    float64     `json:"weight"`
	Winners   []Somebody  `json:"winners"`
}

func FederationEventOf(e federations.Event) FederationEvent {
	return FederationEvent{e.ID, e.Name, orNull(e.Club.Slug), e.Elsewhere(), Variant(e.Variant), e.State, timeOrNull(e.HeldAt), e.Weight, lo.Map(e.Winners, somebodyOf)}
}

// EventReport is an event with its results.
type EventReport struct {
	FederationEvent
	Places  []EventPlace      `json:"places"`
	Matches []FederationMatch `json:"matches" doc:"Those of singles that were played out."`
}

type EventPlace struct {
	Place int `json:"place"`
	Somebody
}

type FederationMatch struct {
	Winner   Somebody  `json:"winner"`
	Loser    Somebody  `json:"loser"`
	Length   int       `json:"length"`
	PlayedAt time.Time `json:"played_at"`
}

func federationMatchOf(m federations.Match, _ int) FederationMatch {
	return FederationMatch{somebodyOf(m.Winner, 0), somebodyOf(m.Loser, 0), m.Length, m.PlayedAt.Time}
}

func EventReportOf(r federations.Report) EventReport {
	places := lo.Map(r.Places, func(p federations.Placed, _ int) EventPlace { return EventPlace{p.Place, somebodyOf(p.Somebody, 0)} })
	return EventReport{FederationEventOf(r.Event), places, lo.Map(r.Matches, federationMatchOf)}
}

// WaitingMatch would count, if both its players were linked.
type WaitingMatch struct {
	MatchID    model.ID `json:"match_id"`
	Tournament string   `json:"tournament" doc:"Its name."`
	Club       *string  `json:"club" doc:"Its slug."`
	FederationMatch
}

func WaitingMatchOf(m federations.WaitingMatch) WaitingMatch {
	return WaitingMatch{m.ID, m.Tournament, orNull(m.Club.Slug), federationMatchOf(m.Match, 0)}
}

// Award is a title with its holder.
type Award struct {
	Title Title `json:"title"`
	Somebody
}

func AwardOf(a federations.Award) Award { return Award{Title(a.Title), somebodyOf(a.Somebody, 0)} }
