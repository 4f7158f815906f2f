package store

import (
	"database/sql"

	"github.com/zaryclub/zary/internal/model"
)

// usedQueries count what a holder has of each quota. Players, results and postings are too many to
// count, so a stored size and sequence numbers stand in for them.
var usedQueries = map[model.Quota]string{
	model.ClubQuota:       "SELECT count(*) FROM clubs WHERE founder_id = @id",
	model.TokenQuota:      "SELECT count(*) FROM credentials WHERE account_id = @id AND kind = 'api-token'",
	model.PlayerQuota:     "SELECT coalesce(max(size), 0) FROM rosters WHERE club_id = @id",
	model.ResultQuota:     "SELECT CAST(coalesce(sum(last_seq), 0) AS BIGINT) FROM pools WHERE club_id = @id",
	model.PostingQuota:    "SELECT coalesce(max(last_seq), 0) FROM ledgers WHERE club_id = @id",
	model.TournamentQuota: "SELECT count(*) FROM tournaments WHERE club_id = @id",
	model.EventQuota:      "SELECT count(*) FROM events WHERE club_id = @id",
	model.SeriesQuota:     "SELECT count(*) FROM series WHERE club_id = @id",
	model.LeagueQuota:     "SELECT count(*) FROM leagues WHERE club_id = @id",
	model.TeamQuota:       "SELECT count(*) FROM teams WHERE club_id = @id",
	model.SeasonQuota:     "SELECT count(*) FROM seasons WHERE club_id = @id",
	model.InvitationQuota: "SELECT count(*) FROM invitations WHERE club_id = @id AND player_id IS NULL AND expires_at > @now",
}

type limit struct {
	HolderID model.ID    `gorm:"primaryKey"`
	Quota    model.Quota `gorm:"primaryKey"`
	Most     int
}

// Limits are the quotas of accounts and clubs.
type Limits Tx

func (tx Tx) Limits() Limits { return Limits(tx) }

// Usage finds how an account or a club stands with one of its quotas.
func (s Limits) Usage(holder model.ID, q model.Quota, now model.Instant) (model.Usage, error) {
	usage, err := rawOne[model.Usage](s.db, "SELECT ("+usedQueries[q]+") AS used, coalesce((SELECT most FROM limits WHERE holder_id = @id AND quota = @quota), @usual) AS most",
		sql.Named("id", holder), sql.Named("quota", q), sql.Named("usual", q.Usual()), sql.Named("now", now))
	usage.Quota = q
	return usage, err
}

// Set stores a limit. The usual one is not stored, so that it follows later releases.
func (s Limits) Set(holder model.ID, q model.Quota, most int) error {
	if most == q.Usual() {
		return s.db.Where("holder_id = ? AND quota = ?", holder, q).Delete(&limit{}).Error
	}
	return upsert(s.db, []string{"holder_id", "quota"}, []string{"most"}, limit{holder, q, most})
}
