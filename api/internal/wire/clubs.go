package wire

import (
	"encoding/json"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/model"
)

type Club struct {
	ID           model.ID        `json:"id"`
	Slug         string          `json:"slug"`
	Name         string          `json:"name"`
	About        string          `json:"about"`
	TimeZone     string          `json:"time_zone"`
	City         string          `json:"city"`
	Colour       model.Colour    `json:"colour"`
	Logo         *string         `json:"logo" doc:"The address of its logo within the site."`
	Admission    model.Admission `json:"admission" enum:"open,approval,private"`
	Rating       Formula         `json:"rating"`
	Stakes       bool            `json:"stakes"`
	Currency     *string         `json:"currency" doc:"Of its amounts, or null for points."`
	OpenLedger   bool            `json:"open_ledger"`
	CreditLimit  *int64          `json:"credit_limit" doc:"How far below zero a balance may go, or null for any distance."`
	FederationID *model.ID       `json:"federation_id" doc:"The one that it is affiliated to. A federation is a club too, and has its own id here."`
	CreatedAt    time.Time       `json:"created_at"`
	Role         model.Role      `json:"role,omitempty" doc:"The caller's powers in the club. Absent for an outsider, and in the list of all clubs."`
	PlayerID     model.ID        `json:"player_id,omitempty" doc:"In the list of your clubs: you in its roster."`
}

// Formula is a club's choices for the rating formula.
type Formula struct {
	Start          *float64 `json:"start,omitempty" doc:"A newcomer's rating: 1500 unless set."`
	Ramp           *bool    `json:"ramp,omitempty" doc:"Whether newcomers move faster: true unless set."`
	ExcludeCurrent *bool    `json:"exclude_current,omitempty" doc:"Whether the ramp leaves out the match being rated: false unless set."`
}

func ClubOf(c model.Club) Club {
	return Club{
		ID: c.ID, Slug: c.Slug, Name: c.Name, About: c.About, TimeZone: c.TimeZone, CreatedAt: c.CreatedAt.Time,
		FederationID: orNull(c.FederationID), City: c.City, Colour: c.Felt(), Logo: orNull(model.PicturePath(c.LogoID)),
		Admission: c.Admission, Stakes: !c.StakesOff, Currency: orNull(c.Currency), OpenLedger: c.OpenLedger, CreditLimit: c.CreditLimit,
		Rating: Formula{Start: &c.RatingStart, Ramp: &c.RatingRamp, ExcludeCurrent: &c.RatingExcludeCurrent},
	}
}

// BelongingOf converts a club, with the caller's role.
func BelongingOf(b clubs.Belonging) Club {
	club := ClubOf(b.Club)
	club.Role, club.PlayerID = b.Role, b.Player.ID
	return club
}

// AccessOf converts a club, with the caller's powers.
func AccessOf(a access.Club) Club { return BelongingOf(clubs.Belonging{Club: a.Club, Role: a.Role}) }

// ClubOptions are the settings that a club need not choose.
type ClubOptions struct {
	About       *string          `json:"about,omitempty"`
	TimeZone    *string          `json:"time_zone,omitempty" doc:"An IANA name: UTC unless set." example:"Asia/Yerevan"`
	City        *string          `json:"city,omitempty" example:"Yerevan"`
	Colour      *model.Colour    `json:"colour,omitempty" enum:"green,teal,blue,violet,wine,rust,brown,slate" doc:"Of its pages: green unless set."`
	Admission   *model.Admission `json:"admission,omitempty" enum:"open,approval,private" doc:"Open unless set. A private club is 404 to outsiders, who join by invitation."`
	Rating      Formula          `json:"rating,omitzero" required:"false"`
	Stakes      *bool            `json:"stakes,omitempty" doc:"False hides fees, stakes and the ledger from the club, and deletes nothing. True unless set."`
	Currency    *string          `json:"currency,omitempty" doc:"An ISO 4217 code, or empty for points. It changes how amounts are written, and converts nothing." example:"EUR"`
	OpenLedger  *bool            `json:"open_ledger,omitempty" doc:"True shows members everybody's balances, postings and stakes. Unless set, they see only their own."`
	CreditLimit CreditLimit      `json:"credit_limit,omitzero" required:"false" doc:"How far below zero a balance may go. Null or -1 takes the limit away, and a new club has none."`
}

// CreditLimit tells null, which takes the limit away, from a field that is left out.
type CreditLimit struct{ given *int64 }

func (c *CreditLimit) UnmarshalJSON(data []byte) error {
	c.given = new(int64(clubs.Unlimited))
	return json.Unmarshal(data, c.given) // which null leaves as it is
}

// Schema describes the field in the OpenAPI document.
func (CreditLimit) Schema(huma.Registry) *huma.Schema {
	return &huma.Schema{Type: huma.TypeInteger, Format: "int64", Nullable: true}
}

func (o ClubOptions) Settings(name *string) clubs.Settings {
	return clubs.Settings{
		Name: name, About: o.About, TimeZone: o.TimeZone, City: o.City, Colour: o.Colour, Admission: o.Admission, Stakes: o.Stakes, Currency: o.Currency, OpenLedger: o.OpenLedger, CreditLimit: o.CreditLimit.given,
		RatingStart: o.Rating.Start, RatingRamp: o.Rating.Ramp, RatingExcludeCurrent: o.Rating.ExcludeCurrent,
	}
}

type NewClub struct {
	Slug string `json:"slug" doc:"The club's name in addresses: 2 to 40 lower-case Latin letters, digits and inner hyphens." example:"ararat"`
	Name string `json:"name" example:"Ararat Nardy Club"`
	ClubOptions
}

// ClubChange changes the settings that it names.
type ClubChange struct {
	Name *string `json:"name,omitempty"`
	ClubOptions
}

// Member is an account that belongs to a club.
type Member struct {
	AccountID model.ID   `json:"account_id"`
	Nick      string     `json:"nick"`
	Role      model.Role `json:"role"`
}

func MemberOf(m model.Membership) Member {
	return Member{AccountID: m.AccountID, Nick: m.Nick, Role: m.Role}
}

// RoleChange gives a member a role.
type RoleChange struct {
	Role model.Role `json:"role" enum:"member,scorekeeper,director,owner"`
}

type PlayerName struct {
	Name string `json:"name" example:"Анна Петрова"`
}

// Player is a row of a club's roster.
type Player struct {
	ID         model.ID `json:"id"`
	Name       string   `json:"name"`
	HasAccount bool     `json:"has_account"`
	Erased     bool     `json:"erased,omitempty" doc:"True for somebody who has been anonymised."`
	Namesakes  int      `json:"namesakes,omitempty" doc:"After adding or renaming: how many others in the club have this name."`
}

func PlayerOf(p model.Player) Player {
	return Player{ID: p.ID, Name: p.Name, HasAccount: p.AccountID != "", Erased: p.Erased}
}

// NamedOf converts a player who has just been given a name.
func NamedOf(n clubs.Named) Player {
	player := PlayerOf(n.Player)
	player.Namesakes = n.Namesakes
	return player
}
