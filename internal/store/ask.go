package store

import "gorm.io/gorm"

// Coming gives the answer to a query that has been asked. Statements run in the order of asking, but
// PostgreSQL is sent them only when an answer is wanted, and so all in one round trip.
type Coming[T any] func() (T, error)

// ask begins a query for records, or for the values of one column.
func ask[T any](query *gorm.DB) Coming[[]T] {
	if query.Statement.SQL.Len() == 0 {
		if query = query.Session(&gorm.Session{DryRun: true}); query.Statement.Model == nil && !isValue[T]() {
			query = query.Model(new(T))
		}
		query = query.Find(nil)
	}
	var found []T
	wait := start(query, func(rows cursor) (err error) {
		found, err = scan[T](rows)
		return err
	})
	return func() ([]T, error) {
		if err := wait(); err != nil {
			return nil, translated(query, err)
		}
		return found, nil
	}
}

// start runs a statement that has been built, or has it run by the time that wait returns.
func start(query *gorm.DB, read func(cursor) error) (wait func() error) {
	s, err := query.Statement, query.Error
	if tx, ok := s.ConnPool.(*postgresTx); ok && err == nil {
		return tx.ask(statement{text: s.SQL.String(), args: s.Vars, read: read})
	}
	if err == nil {
		err = readNow(s, read)
	}
	return func() error { return err }
}

func readNow(s *gorm.Statement, read func(cursor) error) error {
	rows, err := s.ConnPool.QueryContext(s.Context, s.SQL.String(), s.Vars...)
	if err != nil {
		return err
	}
	defer rows.Close()
	return read(rows)
}

// askOne is [ask] for the first row, without which the answer is ErrNotFound.
func askOne[T any](query *gorm.DB) Coming[T] {
	rows := ask[T](query)
	return func() (T, error) { return first(rows()) }
}

func all[T any](query *gorm.DB) ([]T, error) { return ask[T](query)() }
