package store

import "github.com/zaryclub/zary/internal/platform/recur"

// Series makes a club's events from a schedule, in the club's time zone.
type Series struct {
	ID, ClubID ID
	Gathering
	Schedule recur.Schedule `gorm:"serializer:json"`
	// FirstDate and LastDate bound the occurrences, unless they are empty.
	FirstDate, LastDate string
	// LeadHours is how long before an event its tournament opens for entries.
	LeadHours int
	// Tournament is nil for events without one.
	Tournament         *Template `gorm:"serializer:json"`
	EndedAt, CreatedAt Instant
}

// TableName is for GORM.
func (Series) TableName() string { return "series" }

// AllSeries are the clubs' series.
type AllSeries Tx

// Series leads to the series.
func (tx Tx) Series() AllSeries { return AllSeries(tx) }

// Put stores a new series, or one that has been locked.
func (s AllSeries) Put(series Series) error { return put(s.db, []string{"id"}, series) }

// Get finds a series.
func (s AllSeries) Get(id ID) (Series, error) { return one[Series](s.db.Where("id = ?", id)) }

// Lock finds a series and holds it, with the list of its events, until the transaction ends.
func (s AllSeries) Lock(id ID) (Series, error) { return one[Series](locked(s.db).Where("id = ?", id)) }

// ByIDs finds many series.
func (s AllSeries) ByIDs(ids []ID) (map[ID]Series, error) {
	return keyed(s.db, "id", ids, func(series Series) ID { return series.ID })
}

// OfClub lists a club's series by age, those that have ended last.
func (s AllSeries) OfClub(club ID, page Page) ([]Series, error) {
	return all[Series](page.of(s.db.Where("club_id = ?", club).Order("ended_at DESC NULLS FIRST, created_at, id")))
}
