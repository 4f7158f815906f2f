package model

// Quota is a kind of thing of which an account or a club may have only so many.
type Quota string

// The quotas of an account, and then those of a club.
const (
	ClubQuota  Quota = "clubs"
	TokenQuota Quota = "tokens"

	PlayerQuota     Quota = "players"
	ResultQuota     Quota = "results"
	PostingQuota    Quota = "postings"
	TournamentQuota Quota = "tournaments"
	EventQuota      Quota = "events"
	SeriesQuota     Quota = "series"
	LeagueQuota     Quota = "leagues"
	TeamQuota       Quota = "teams"
	SeasonQuota     Quota = "seasons"
	InvitationQuota Quota = "invitations"
)

func AccountQuotas() []Quota { return []Quota{ClubQuota, TokenQuota} }

func ClubQuotas() []Quota {
	return []Quota{PlayerQuota, ResultQuota, PostingQuota, TournamentQuota, EventQuota, SeriesQuota, LeagueQuota, TeamQuota, SeasonQuota, InvitationQuota}
}

var usualLimits = map[Quota]int{
	ClubQuota:       10,
	TokenQuota:      100,
	PlayerQuota:     25_000,
	ResultQuota:     5_000_000,
	PostingQuota:    2_000_000,
	TournamentQuota: 10_000,
	EventQuota:      10_000,
	SeriesQuota:     1000,
	LeagueQuota:     200,
	TeamQuota:       2000,
	SeasonQuota:     500,
	InvitationQuota: 200,
}

// Usual is the limit that holds until a site administrator sets another.
func (q Quota) Usual() int { return usualLimits[q] }

// Usage is how much of a quota its holder has used, and the most that they may.
type Usage struct {
	Quota      Quota
	Used, Most int
}
