package store

import (
	"cmp"
	"slices"
	"strings"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
)

// These batch sizes keep a statement well under either database's limit on parameters.
const (
	batchRows = 250
	batchIDs  = 5000
)

func paged(p model.Page, query *gorm.DB) *gorm.DB {
	if p.Limit == 0 {
		return query
	}
	return query.Offset(p.Offset).Limit(p.Limit)
}

// all finds records, or the values of one column. It gives nil if there are none.
func all[T any](query *gorm.DB) ([]T, error) {
	var rows []T
	if err := query.Find(&rows).Error; err != nil || len(rows) == 0 {
		return nil, err
	}
	return rows, nil
}

// one finds the first record, or fails with ErrNotFound.
func one[T any](query *gorm.DB) (row T, err error) {
	err = query.Take(&row).Error
	return row, err
}

// rawAll is [all] for a statement in SQL.
func rawAll[T any](db *gorm.DB, statement string, args ...any) ([]T, error) {
	return all[T](db.Raw(statement, args...))
}

// rawOne is the first of [rawAll], or ErrNotFound. GORM's Take cannot read into a named type such as an id.
func rawOne[T any](db *gorm.DB, statement string, args ...any) (none T, _ error) {
	rows, err := rawAll[T](db, statement, args...)
	if len(rows) == 0 {
		return none, cmp.Or(err, ErrNotFound)
	}
	return rows[0], nil
}

func count[T any](query *gorm.DB) (int, error) {
	var n int64
	err := query.Model(new(T)).Count(&n).Error
	return int(n), err
}

// byIDs finds the rows whose column holds one of the ids, however many those are.
func byIDs[T any](query *gorm.DB, column string, ids []model.ID) ([]T, error) {
	var rows []T
	for batch := range slices.Chunk(slices.Compact(slices.Sorted(slices.Values(ids))), batchIDs) {
		found, err := all[T](query.Session(&gorm.Session{}).Where(column+" IN ?", batch))
		if err != nil {
			return nil, err
		}
		if rows == nil {
			rows = found // which spares the usual, single batch a copy
		} else {
			rows = append(rows, found...)
		}
	}
	return rows, nil
}

// mapByIDs is [byIDs], with each row under its key.
func mapByIDs[T any](query *gorm.DB, column string, ids []model.ID, key func(T) model.ID) (map[model.ID]T, error) {
	rows, err := byIDs[T](query, column, ids)
	return lo.KeyBy(rows, key), err
}

// locked takes the weaker row lock: FOR UPDATE would deadlock with the inserts
// of child rows.
func locked(query *gorm.DB) *gorm.DB {
	return query.Clauses(clause.Locking{Strength: "NO KEY UPDATE"})
}

func insert[T any](db *gorm.DB, rows ...T) error {
	for batch := range slices.Chunk(rows, batchRows) {
		if err := db.Session(&gorm.Session{}).Create(&batch).Error; err != nil {
			return err
		}
	}
	return nil
}

// insertNew fails with ErrDuplicate, and leaves the transaction usable, if the
// row breaks a unique index.
func insertNew[T any](db *gorm.DB, row T) error {
	created := db.Clauses(clause.OnConflict{DoNothing: true}).Create(&row)
	if created.Error == nil && created.RowsAffected == 0 {
		return ErrDuplicate
	}
	return created.Error
}

// upsert inserts rows, or sets the columns of those whose key is already there.
// It is also the one way to update many rows at once that both dialects share.
func upsert[T any](db *gorm.DB, key, columns []string, rows ...T) error {
	return insert(db.Clauses(clause.OnConflict{Columns: columnsNamed(key), DoUpdates: clause.AssignmentColumns(columns)}), rows...)
}

// put inserts rows, or replaces those whose key is already there.
func put[T any](db *gorm.DB, key []string, rows ...T) error {
	return insert(db.Clauses(clause.OnConflict{Columns: columnsNamed(key), UpdateAll: true}), rows...)
}

func columnsNamed(names []string) (columns []clause.Column) {
	for _, name := range names {
		columns = append(columns, clause.Column{Name: name})
	}
	return columns
}

// remove deletes the rows with those ids, however many they are.
func remove[T any](db *gorm.DB, ids []model.ID) error { return removeBy[T](db, "id", ids) }

func removeBy[T any](db *gorm.DB, column string, ids []model.ID) error {
	for batch := range slices.Chunk(ids, batchIDs) {
		if err := db.Where(column+" IN ?", batch).Delete(new(T)).Error; err != nil {
			return err
		}
	}
	return nil
}

// update writes every column, zero values too.
func update[T any](db *gorm.DB, row T) error {
	return db.Model(&row).Select("*").Omit("id").Updates(&row).Error
}

// containing narrows a query to the rows whose folded column holds key.
func containing(query *gorm.DB, column, key string) *gorm.DB {
	if key == "" {
		return query
	}
	literal := strings.NewReplacer("!", "!!", "%", "!%", "_", "!_").Replace(key)
	return query.Where(column+" LIKE ? ESCAPE '!'", "%"+literal+"%")
}

func execAll(db *gorm.DB, statements []string, args ...any) error {
	for _, statement := range statements {
		if err := db.Exec(statement, args...).Error; err != nil {
			return err
		}
	}
	return nil
}

func isPostgres(db *gorm.DB) bool { return db.Name() == "postgres" }
