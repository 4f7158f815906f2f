package store

import (
	"database/sql"

	"github.com/zaryclub/zary/internal/model"
)

// Attendances lists what an account is going to from a time on. Whoever was left out of a draw is not going.
func (s Events) Attendances(account model.ID, from model.Instant) ([]model.Attendance, error) {
	return rawAll[model.Attendance](s.db, `SELECT id, max(sure) AS sure FROM (
			SELECT e.id, CASE answer WHEN 'yes' THEN 1 ELSE 0 END AS sure
			FROM players p JOIN rsvps ON player_id = p.id JOIN events e ON e.id = event_id
			WHERE account_id = @account AND answer <> 'no' AND starts_at >= @from
			UNION ALL
			SELECT coalesce(t.event_id, t.id), CASE status WHEN 'waiting' THEN 0 ELSE 1 END
			FROM entries JOIN tournaments t ON t.id = tournament_id LEFT JOIN events e ON e.id = t.event_id
			WHERE entries.id IN (@entries) AND coalesce(e.starts_at, t.starts_at) >= @from
				AND (status IN ('entered', 'replaced') OR status = 'waiting' AND t.started_at IS NULL)
		) going GROUP BY id`, sql.Named("account", account), sql.Named("from", from), sql.Named("entries", Entries(s).holding("id", Players(s).of(account))))
}

// LockCalendar holds a club's calendar. A cancelled tournament is part of it while it may be restored.
func (tx Tx) LockCalendar(club model.ID, now model.Instant) (c model.Calendar, err error) {
	if c.Series, err = all[model.Series](locked(tx.db).Where("club_id = ? AND ended_at IS NULL", club).Order("id")); err != nil {
		return c, err
	}
	if c.Leagues, err = all[model.League](locked(tx.db).Where("club_id = ?", club).Order("id")); err != nil {
		return c, err
	}
	const unfinished = "club_id = @club AND (ended_at IS NULL OR started_at IS NULL AND starts_at > @now)"
	args := []any{sql.Named("club", club), sql.Named("now", now)}
	c.Events, err = all[model.Event](locked(tx.db).
		Where("club_id = @club AND (starts_at > @now OR id IN (SELECT event_id FROM tournaments WHERE "+unfinished+"))", args...).Order("occurrence, id"))
	if err != nil {
		return c, err
	}
	c.Tournaments, err = all[model.Tournament](locked(tx.db).Where(unfinished, args...).Order("id"))
	return c, err
}
