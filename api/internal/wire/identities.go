package wire

import (
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/app/admissions"
	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/model"
)

// PlayerChoice names a row of the roster, or none.
type PlayerChoice struct {
	PlayerID model.ID `json:"player_id,omitempty" doc:"A player without an account."`
}

// Application is an account's wish to join a club, or to be one of its players.
type Application struct {
	AccountID model.ID  `json:"account_id"`
	Nick      string    `json:"nick"`
	PlayerID  *model.ID `json:"player_id" doc:"The player who is claimed."`
	Name      *string   `json:"name"`
	MergesID  *model.ID `json:"merges_player_id" doc:"The account's own player, where that is rated too. Approving merges it into the claimed one, so preview that merge first."`
	CreatedAt time.Time `json:"created_at"`
}

func ApplicationOf(a model.Application) Application {
	return Application{AccountID: a.AccountID, Nick: a.Nick, PlayerID: orNull(a.PlayerID), Name: orNull(a.Name), MergesID: orNull(a.MergesID), CreatedAt: a.CreatedAt.Time}
}

// Admission is how far you have got with a club.
type Admission struct {
	Member      bool         `json:"member"`
	PlayerID    *model.ID    `json:"player_id" doc:"You in its roster."`
	Application *Application `json:"application,omitempty" doc:"What waits for a director."`
}

func AdmissionOf(s admissions.Status) Admission {
	return Admission{Member: s.Member, PlayerID: orNull(s.Player.ID), Application: ifAny(s.Application, ApplicationOf)}
}

// Invitation is a link that admits to a club.
type Invitation struct {
	ID        model.ID  `json:"id"`
	Club      string    `json:"club" doc:"The club's slug."`
	URL       string    `json:"url"`
	Secret    string    `json:"secret"`
	PlayerID  *model.ID `json:"player_id" doc:"The player whom a personal link gives. It works once."`
	Name      *string   `json:"name"`
	ExpiresAt time.Time `json:"expires_at"`
}

// InvitationOf converts an invitation to a club on a site.
func InvitationOf(i model.Invitation, slug, origin string) Invitation {
	return Invitation{ID: i.ID, Club: slug, URL: origin + i.Path(), Secret: i.Secret, PlayerID: orNull(i.PlayerID), Name: orNull(i.Name), ExpiresAt: i.ExpiresAt.Time}
}

// NewMerge names the player who is merged away.
type NewMerge struct {
	PlayerID model.ID `json:"player_id"`
	Partial  bool     `json:"partial,omitempty" doc:"Leave their matches with each other, and the tournaments that they shared, with this player, who then stays."`
}

// Merge is the record of one player being merged into another.
type Merge struct {
	ID        *model.ID `json:"id" doc:"Null for a preview."`
	FromID    model.ID  `json:"from_id"`
	FromName  string    `json:"from_name"`
	IntoID    model.ID  `json:"into_id"`
	Partial   bool      `json:"partial" doc:"True where the two met or shared a tournament."`
	CreatedAt time.Time `json:"created_at"`
}

func MergeOf(m model.Merge) Merge {
	return Merge{ID: orNull(m.ID), FromID: m.FromID, FromName: m.FromName, IntoID: m.IntoID, Partial: m.Partial, CreatedAt: m.CreatedAt.Time}
}

// MergeReport is what a merge did, or would do.
type MergeReport struct {
	Merge
	Matches           int                 `json:"matches" doc:"How many move, outside tournaments."`
	Tournaments       int                 `json:"tournaments" doc:"How many move."`
	SharedMatches     []model.ID          `json:"shared_match_ids"`
	SharedTournaments []model.ID          `json:"shared_tournament_ids"`
	SharedChouettes   []model.ID          `json:"shared_chouette_ids"`
	Ratings           map[Variant]float64 `json:"ratings" doc:"Those of the player who stays, afterwards."`
	Balance           int64               `json:"balance"`
}

func MergeReportOf(m clubs.Merged) MergeReport {
	ratings := map[Variant]float64{}
	for _, r := range m.After.Ratings {
		ratings[Variant(r.Variant)] = r.Rating
	}
	return MergeReport{
		Merge: MergeOf(m.Merge), Matches: len(m.Moved.Matches), Tournaments: len(m.Moved.Tournaments), SharedMatches: orEmpty(m.Met),
		SharedTournaments: lo.Map(m.Shared, func(t model.Tournament, _ int) model.ID { return t.ID }),
		SharedChouettes:   orEmpty(m.Chouettes), Ratings: ratings, Balance: m.After.Balance,
	}
}

// Deletion confirms the deletion of your account.
type Deletion struct {
	Confirm string `json:"confirm" doc:"Your password or, if the account has none, your nickname."`
}

// Namesakes are two players whose names compare as equal.
type Namesakes struct {
	PlayerIDs [2]model.ID `json:"player_ids" doc:"The older first."`
	Names     [2]string   `json:"names"`
}

func NamesakesOf(pair [2]model.Player) Namesakes {
	return Namesakes{[2]model.ID{pair[0].ID, pair[1].ID}, [2]string{pair[0].Name, pair[1].Name}}
}
