package store

import (
	"database/sql"
	"encoding/binary"
	"fmt"
	"math"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgtype"

	"github.com/samber/lo"
)

// postgresRows is a [cursor] over one answer of a batch.
type postgresRows struct{ pgx.Rows }

func (r postgresRows) Columns() ([]string, error) {
	return lo.Map(r.FieldDescriptions(), func(f pgconn.FieldDescription, _ int) string { return f.Name }), nil
}

// Scan takes cells that are each a [sql.Scanner]. For those the driver would plan every value's decoding anew.
func (r postgresRows) Scan(cells ...any) error {
	fields := r.FieldDescriptions()
	if len(cells) != len(fields) {
		return fmt.Errorf("%d columns were read into %d cells", len(fields), len(cells))
	}
	for i, raw := range r.RawValues() {
		if err := r.fill(cells[i].(sql.Scanner), &fields[i], raw); err != nil {
			return fmt.Errorf("column %s: %w", fields[i].Name, err)
		}
	}
	return nil
}

//nolint:gosec // the numbers are sent in two's complement
func (r postgresRows) fill(cell sql.Scanner, field *pgconn.FieldDescription, raw []byte) error {
	switch oid := field.DataTypeOID; {
	case raw == nil:
		return cell.Scan(nil)
	case oid == pgtype.TextOID:
		return cell.Scan(string(raw))
	case field.Format != pgtype.BinaryFormatCode:
	case oid == pgtype.BoolOID:
		return cell.Scan(raw[0] != 0)
	case oid == pgtype.Int4OID:
		return cell.Scan(int64(int32(binary.BigEndian.Uint32(raw))))
	case oid == pgtype.Int8OID:
		return cell.Scan(int64(binary.BigEndian.Uint64(raw)))
	case oid == pgtype.Float8OID:
		return cell.Scan(math.Float64frombits(binary.BigEndian.Uint64(raw)))
	}
	return r.Conn().TypeMap().Scan(field.DataTypeOID, field.Format, raw, cell)
}
