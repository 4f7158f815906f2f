package store

import "database/sql"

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
	SeasonQuota     Quota = "seasons"
	InvitationQuota Quota = "invitations"
)

// AccountQuotas lists the quotas of an account.
func AccountQuotas() []Quota { return []Quota{ClubQuota, TokenQuota} }

// ClubQuotas lists the quotas of a club.
func ClubQuotas() []Quota {
	return []Quota{PlayerQuota, ResultQuota, PostingQuota, TournamentQuota, EventQuota, SeriesQuota, LeagueQuota, SeasonQuota, InvitationQuota}
}

// quotas has each one's usual limit, and the query for how much of it is used. Players, results and
// postings are too many to count, so a stored size and sequence numbers stand in for them.
var quotas = map[Quota]struct {
	usual int
	used  string
}{
	ClubQuota:       {10, "SELECT count(*) FROM clubs WHERE founder_id = @id"},
	TokenQuota:      {100, "SELECT count(*) FROM credentials WHERE account_id = @id AND kind = 'api-token'"},
	PlayerQuota:     {25_000, "SELECT coalesce(max(size), 0) FROM rosters WHERE club_id = @id"},
	ResultQuota:     {5_000_000, "SELECT CAST(coalesce(sum(last_seq), 0) AS BIGINT) FROM pools WHERE club_id = @id"},
	PostingQuota:    {2_000_000, "SELECT coalesce(max(last_seq), 0) FROM ledgers WHERE club_id = @id"},
	TournamentQuota: {10_000, "SELECT count(*) FROM tournaments WHERE club_id = @id"},
	EventQuota:      {10_000, "SELECT count(*) FROM events WHERE club_id = @id"},
	SeriesQuota:     {1000, "SELECT count(*) FROM series WHERE club_id = @id"},
	LeagueQuota:     {200, "SELECT count(*) FROM leagues WHERE club_id = @id"},
	SeasonQuota:     {500, "SELECT count(*) FROM seasons WHERE club_id = @id"},
	InvitationQuota: {200, "SELECT count(*) FROM invitations WHERE club_id = @id AND player_id IS NULL AND expires_at > @now"},
}

// Usual is the limit that holds until a site administrator sets another.
func (q Quota) Usual() int { return quotas[q].usual }

// Usage is how much of a quota its holder has used, and the most that they may.
type Usage struct {
	Quota      Quota
	Used, Most int
}

type limit struct {
	HolderID ID    `gorm:"primaryKey"`
	Quota    Quota `gorm:"primaryKey"`
	Most     int
}

// Limits are those of accounts and clubs.
type Limits Tx

// Limits leads to the limits.
func (tx Tx) Limits() Limits { return Limits(tx) }

// Usage finds how an account or a club stands with one of its quotas.
func (s Limits) Usage(holder ID, q Quota, now Instant) (Usage, error) {
	usage, err := value[Usage](s.db, "SELECT ("+quotas[q].used+") AS used, coalesce((SELECT most FROM limits WHERE holder_id = @id AND quota = @quota), @usual) AS most",
		sql.Named("id", holder), sql.Named("quota", q), sql.Named("usual", q.Usual()), sql.Named("now", now))
	usage.Quota = q
	return usage, err
}

// Set stores a limit. The usual one is not stored, so that it follows later releases.
func (s Limits) Set(holder ID, q Quota, most int) error {
	if most == q.Usual() {
		return s.db.Where("holder_id = ? AND quota = ?", holder, q).Delete(&limit{}).Error
	}
	return upsert(s.db, []string{"holder_id", "quota"}, []string{"most"}, limit{holder, q, most})
}
