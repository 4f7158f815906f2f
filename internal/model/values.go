package model

import (
	"crypto/rand"
	"database/sql/driver"
	"encoding/base32"
	"encoding/binary"
	"fmt"
	"strings"
	"time"
)

// ID identifies a record. The empty one is stored as NULL.
type ID string

const idDigits = "0123456789abcdefghijklmnopqrstuv"

var idEncoding = base32.NewEncoding(idDigits).WithPadding(base32.NoPadding)

// NewID makes an id. It begins with the time, which keeps new rows together in
// an index, and orders the audit entries of one instant; nothing else may rely on that.
func NewID() ID {
	var raw [16]byte
	binary.BigEndian.PutUint64(raw[:], uint64(time.Now().UnixMicro()))
	rand.Read(raw[8:])
	return ID(idEncoding.EncodeToString(raw[1:14]))
}

// Value makes NULL of anything that cannot be an id, so that a query for it
// finds nothing where PostgreSQL might refuse its bytes.
func (id ID) Value() (driver.Value, error) {
	if id == "" || strings.Trim(string(id), idDigits) != "" {
		return nil, nil
	}
	return string(id), nil
}

func (id *ID) Scan(src any) error {
	switch src := src.(type) {
	case nil:
		*id = ""
	case string:
		*id = ID(src)
	default:
		return fmt.Errorf("an id cannot be read from a %T", src)
	}
	return nil
}

// GormDataType tells GORM what kind of column holds an id.
func (ID) GormDataType() string { return "string" }

// Instant is a time, stored as UTC microseconds. The zero one is stored as NULL.
type Instant struct{ time.Time }

// At is t as it will read back from the database.
func At(t time.Time) Instant { return Instant{t.UTC().Truncate(time.Microsecond)} }

// Passed reports whether the instant is set, and no later than now.
func (i Instant) Passed(now Instant) bool { return !i.IsZero() && !i.After(now.Time) }

// Sooner is the earlier of two instants that are set, or whichever is.
func Sooner(a, b Instant) Instant {
	if a.IsZero() || b.Passed(a) {
		return b
	}
	return a
}

// Later is the later of two instants.
func Later(a, b Instant) Instant {
	if a.After(b.Time) {
		return a
	}
	return b
}

func (i Instant) Value() (driver.Value, error) {
	if i.IsZero() {
		return nil, nil
	}
	return i.UnixMicro(), nil
}

func (i *Instant) Scan(src any) error {
	switch src := src.(type) {
	case nil:
		*i = Instant{}
	case int64:
		*i = At(time.UnixMicro(src))
	default:
		return fmt.Errorf("an instant cannot be read from a %T", src)
	}
	return nil
}

// GormDataType keeps GORM from treating the field as a time, and filling in CreatedAt from its own clock.
func (Instant) GormDataType() string { return "instant" }
