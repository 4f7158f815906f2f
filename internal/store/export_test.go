package store

import (
	"context"
	"fmt"

	"github.com/zaryclub/zary/internal/model"
)

const PingAfter = pingAfter

// PlayerColumns lists [playerReferences] as table.column.
func PlayerColumns() (columns []string) {
	for _, r := range playerReferences {
		for _, column := range r.columns {
			columns = append(columns, r.table+"."+column)
		}
	}
	return columns
}

// PlanOfDueKinds is the database's own account of how it answers [Jobs.DueKinds].
func (db *DB) PlanOfDueKinds(ctx context.Context, kinds []model.JobKind, now model.Instant) (string, error) {
	explain := "EXPLAIN QUERY PLAN "
	if isPostgres(db.writer) {
		if err := db.writer.Exec("ANALYZE jobs").Error; err != nil {
			return "", err
		}
		explain = "EXPLAIN "
	}
	var rows []map[string]any
	err := db.reader.WithContext(ctx).Raw(explain+dueKindsSQL, kinds, now).Scan(&rows).Error
	return fmt.Sprint(rows), err
}

// DueKinds asks as the scheduler does.
func (db *DB) DueKinds(ctx context.Context, kinds []model.JobKind, now model.Instant) (due []model.JobKind, err error) {
	err = db.Glance(ctx, func(tx Tx) (err error) {
		due, err = tx.Jobs().DueKinds(kinds, now)
		return err
	})
	return due, err
}

// EndOtherConnections does to the other clients of a PostgreSQL database what a restart would, and waits for them to go.
func (db *DB) EndOtherConnections(ctx context.Context) error {
	return db.writer.WithContext(ctx).Exec(`SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity
		WHERE datname = current_database() AND backend_type = 'client backend' AND pid <> pg_backend_pid()`).Error
}

// IsNextToWrite reports whether this process holds SQLite's turnstile.
func (db *DB) IsNextToWrite() bool { return db.turnstile.file.Locked() }

// Show gives a setting of PostgreSQL's, as this transaction has it.
func (tx Tx) Show(setting string) (value string, err error) {
	err = tx.db.Raw("SELECT current_setting(?)", setting).Scan(&value).Error
	return value, err
}
