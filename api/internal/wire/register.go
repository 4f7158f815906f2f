package wire

import (
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/app/federations"
	"github.com/zaryclub/zary/internal/model"
)

// Registrant is a person in a federation's register.
type Registrant struct {
	ID        model.ID  `json:"id"`
	Number    int       `json:"number"`
	Name      string    `json:"name"`
	Club      *string   `json:"club" doc:"Their home club's slug. Only officers get that of a private one."`
	City      string    `json:"city"`
	Country   string    `json:"country"`
	Titles    []Title   `json:"titles"`
	BirthYear int       `json:"birth_year,omitempty" doc:"This and the rest are for officers and the person alone."`
	Sex       model.Sex `json:"sex,omitempty" enum:"female,male"`
	DuesUntil string    `json:"dues_until,omitempty" doc:"The last day for which dues are paid."`
	AccountID model.ID  `json:"account_id,omitempty"`
}

type Title struct {
	Name string `json:"name"`
	Date string `json:"date,omitempty" example:"2026-05-17"`
}

func RegistrantOf(p federations.Person) Registrant {
	private := lo.FromPtr(p.Private)
	return Registrant{
		p.ID, p.Number, p.Name, orNull(p.Club.Slug), p.City, p.Country, lo.Map(p.Titles, func(t model.Title, _ int) Title { return Title(t) }),
		private.BirthYear, private.Sex, private.DuesUntil, private.AccountID,
	}
}

func registrantsOf(people []federations.Person) []Registrant {
	return lo.Map(people, func(p federations.Person, _ int) Registrant { return RegistrantOf(p) })
}

// PersonDetails change those that they name. An empty text, a birth year of 0 or null takes one away. A new person needs a name.
type PersonDetails struct {
	Number        *int       `json:"number,omitempty" doc:"The next free one unless set."`
	Name          *string    `json:"name,omitempty"`
	Club          *string    `json:"club,omitempty" doc:"The slug of an affiliated club."`
	City          *string    `json:"city,omitempty"`
	Country       *string    `json:"country,omitempty"`
	BirthYear     *int       `json:"birth_year,omitempty"`
	Sex           *model.Sex `json:"sex,omitempty" doc:"female or male."`
	DuesUntil     *string    `json:"dues_until,omitempty" example:"2027-12-31"`
	Titles        *[]Title   `json:"titles,omitempty"`
	ForgetAccount bool       `json:"forget_account,omitempty" doc:"Parts them from their account. They get one when an officer links a player who has it."`
}

// UnmarshalJSON lets null take a detail away.
func (d *PersonDetails) UnmarshalJSON(data []byte) error {
	type Fields PersonDetails
	return nullValues{"club": "", "city": "", "country": "", "birth_year": 0, "sex": "", "dues_until": "", "titles": noItems}.decode(data, (*Fields)(d))
}

func (d PersonDetails) Details() federations.Details {
	details := federations.Details{
		Number: d.Number, Name: d.Name, Club: d.Club, City: d.City, Country: d.Country, BirthYear: d.BirthYear, Sex: d.Sex, DuesUntil: d.DuesUntil, ForgetAccount: d.ForgetAccount,
	}
	if d.Titles != nil {
		details.Titles = new(lo.Map(*d.Titles, func(t Title, _ int) model.Title { return model.Title(t) }))
	}
	return details
}

// PersonRef names a person by their id or their number.
type PersonRef struct {
	ID     model.ID `json:"person_id,omitempty"`
	Number int      `json:"number,omitempty"`
}

// PersonChoice says who a player is.
type PersonChoice struct {
	PersonRef
	New bool `json:"new,omitempty" doc:"For officers: adds the player to the register."`
}

// RosterLine is a club's player with their person, or else with those who may be them.
type RosterLine struct {
	PlayerID  model.ID     `json:"player_id"`
	Name      string       `json:"name"`
	Person    *Registrant  `json:"person,omitempty"`
	Suggested []Registrant `json:"suggested"`
	Likely    bool         `json:"likely" doc:"Whether the first suggestion has this very name and this club, and no other has."`
}

func RosterLineOf(l federations.RosterLine) RosterLine {
	return RosterLine{l.PlayerID, l.Name, ifAny(l.Person, RegistrantOf), registrantsOf(l.Suggested), l.Likely}
}

// Career is somebody's play across clubs, less all that a private one has not made public.
type Career struct {
	Players   []CareerPlayer  `json:"players"`
	Placings  []CareerPlacing `json:"placings" doc:"The latest 50."`
	Variant   Variant         `json:"variant" doc:"That of the opponents."`
	Opponents []CareerRival   `json:"opponents" doc:"The 50 most frequent."`
}

type CareerPlayer struct {
	PlayerID model.ID `json:"player_id"`
	Club     string   `json:"club" doc:"Its slug."`
}

type CareerPlacing struct {
	Place int `json:"place"`
	FederationEvent
}

type CareerRival struct {
	Somebody
	Wins   int `json:"wins"`
	Losses int `json:"losses"`
}

func CareerOf(c federations.Career) Career {
	return Career{
		lo.Map(c.Clubs, func(r federations.ClubRecord, _ int) CareerPlayer { return CareerPlayer{r.Player.ID, r.Club.Slug} }),
		lo.Map(c.Placings, func(p federations.Placing, _ int) CareerPlacing {
			return CareerPlacing{p.Place, FederationEventOf(p.Event)}
		}), Variant(c.Variant),
		lo.Map(c.Rivals, func(r federations.Rival, _ int) CareerRival {
			return CareerRival{somebodyOf(r.Somebody, 0), r.Wins, r.Losses}
		}),
	}
}

// PersonProfile is a person with all that a federation knows of their play.
type PersonProfile struct {
	Registrant
	Federation string          `json:"federation" doc:"Its slug."`
	Duplicates []Registrant    `json:"duplicates" doc:"For officers: those who have been merged into them."`
	Ratings    []RatingHistory `json:"ratings"`
	Points     []PersonPoints  `json:"points" doc:"In the latest six seasons."`
	Career
}

type RatingHistory struct {
	PersonRating
	Steps []PersonStep `json:"steps" doc:"One for each match, the oldest first."`
}

type PersonStep struct {
	PlayedAt time.Time `json:"played_at"`
	RatingChange
	Length int  `json:"length"`
	Won    bool `json:"won"`
}

type PersonPoints struct {
	SeasonID model.ID       `json:"season_id"`
	Name     string         `json:"name" doc:"The season's."`
	Points   float64        `json:"points"`
	Results  []SeasonResult `json:"results"`
}

func PersonProfileOf(p federations.Profile) PersonProfile {
	ratings := lo.Map(p.Ratings, func(r federations.Rated, _ int) RatingHistory {
		return RatingHistory{PersonRatingOf(federations.Line{Person: p.Person, Rating: r.Line()}), lo.Times(r.Trail.Len()-1, func(i int) PersonStep {
			s := r.Trail.Step(i + 1)
			return PersonStep{time.UnixMicro(s.At).UTC(), RatingChange{r.Trail.Step(i).Rating, s.Rating}, s.Length, s.Won}
		})}
	})
	points := lo.Map(p.Points, func(s federations.Points, _ int) PersonPoints {
		return PersonPoints{s.Season.ID, s.Season.Name, s.Points, seasonResultsOf(s.SeasonStanding, s.Events)}
	})
	return PersonProfile{RegistrantOf(p.Person), p.Federation.Access.Slug, registrantsOf(p.Duplicates), ratings, points, CareerOf(p.Career)}
}

// RegisterFilter is the parameters that narrow a register or a list.
type RegisterFilter struct {
	Text     string         `query:"q" doc:"A number, or words of a name in either alphabet."`
	Club     string         `query:"club" doc:"The slug of their home club."`
	City     string         `query:"city"`
	Category model.Category `query:"category" doc:"One of the federation's. An officer may give any, such as under-21."`
}
