package store

import (
	"database/sql"
	"time"

	"gorm.io/gorm"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/game/scoresheet"
	"github.com/zaryclub/zary/internal/sift"
)

// SheetState is how far the players have got in agreeing on a result.
type SheetState string

// The states.
const (
	SheetOpen     SheetState = "open"
	SheetReported SheetState = "reported"
	SheetDisputed SheetState = "disputed"
	SheetSettled  SheetState = "settled"
	SheetVoid     SheetState = "void"
)

// Sheet is the players' own record of a match or a money session: the taps, the stake, and a
// report until both accept it. It has its match's id.
type Sheet struct {
	ID                      ID
	ClubID                  ID
	TournamentID, FixtureID ID
	FirstID, SecondID       ID

	Variant engine.Variant
	Rules   cube.Rules `gorm:"serializer:json"`
	// Length is 0 for a money session.
	Length    int
	Rated     bool
	HeadStart [2]int `gorm:"serializer:json"`
	// Stake is for a whole friendly, or for each point of a session.
	Stake int64

	Taps  []scoresheet.Tap `gorm:"serializer:json"`
	Clock *Clock           `gorm:"serializer:json"`

	State SheetState
	// Counts says that the result is in force. A tournament's may be so before it is confirmed.
	Counts bool
	// Score is a match's reported result, and Transcript waits with it until that counts.
	Score        *Score `gorm:"serializer:json"`
	Transcript   *Moves `gorm:"serializer:json"`
	ReportedSide int
	// Reports counts them, so that an answer can say which one it is to.
	Reports   int
	Objection string

	RequestKey           string
	PlayedAt, ReportedAt Instant
	CreatedBy            ID
	CreatedAt            Instant
}

// Clock is a match clock as it was last pressed. The tags are part of the stored format.
type Clock struct {
	Seq   int              `json:"seq"`
	Left  [2]time.Duration `json:"left"`
	Delay time.Duration    `json:"delay"`
	// Running is the side whose turn began At, or nil.
	Running *int    `json:"running,omitempty"`
	At      Instant `json:"at"`
}

// DisputeTime is how long a result that counts already can be disputed.
const DisputeTime = 7 * 24 * time.Hour

// Players are the two players by side.
func (s Sheet) Players() [2]ID { return [2]ID{s.FirstID, s.SecondID} }

// Session reports whether the sheet is a money session's.
func (s Sheet) Session() bool { return s.Length == 0 }

// StateAt is the state, given that silence in the end accepts a result that counts.
func (s Sheet) StateAt(now Instant) SheetState {
	if s.State == SheetReported && s.Counts && now.Sub(s.ReportedAt.Time) >= DisputeTime {
		return SheetSettled
	}
	return s.State
}

// Asks reports whether a report waits for the word of that side.
func (s Sheet) Asks(side int) bool { return s.State.Pending() && side == 1-s.ReportedSide }

// Unfinished lists the states of a sheet that is being played or waits for somebody's word.
func Unfinished() []SheetState { return []SheetState{SheetOpen, SheetReported, SheetDisputed} }

// Pending reports whether a report in the state waits for somebody's word.
func (s SheetState) Pending() bool { return s == SheetReported || s == SheetDisputed }

// Start is the match or the session before its first game.
func (s Sheet) Start() (cube.Match, error) {
	start, err := cube.NewSession(s.Rules)
	if !s.Session() {
		start, err = cube.NewMatch(s.Rules, s.Length)
	}
	if err != nil {
		return start, err
	}
	return start.StartAt([2]int64{int64(s.HeadStart[0]), int64(s.HeadStart[1])}, false)
}

// Play replays the taps.
func (s Sheet) Play() (scoresheet.Sheet, error) {
	start, err := s.Start()
	if err != nil {
		return scoresheet.Sheet{}, err
	}
	return scoresheet.Replay(start, s.Taps)
}

// Winnings are the side that the stake goes to, and how much it comes to so far.
func (s Sheet) Winnings(play scoresheet.Sheet) (side int, amount int64) {
	lead := play.Score()[0] - play.Score()[1]
	switch {
	case s.Score != nil:
		return s.Score.WinnerSide, s.Stake
	case !s.Session():
		return 0, 0
	case lead < 0:
		return 1, -lead * s.Stake
	}
	return 0, lead * s.Stake
}

// Sheets are the clubs' score sheets. Write one only under its match's locks.
type Sheets Tx

// Sheets leads to the score sheets.
func (tx Tx) Sheets() Sheets { return Sheets(tx) }

// Put stores a new or changed sheet.
func (s Sheets) Put(sheet Sheet) error { return put(s.db, []string{"id"}, sheet) }

// Get finds a sheet.
func (s Sheets) Get(id ID) (Sheet, error) { return one[Sheet](s.db.Where("id = ?", id)) }

// ByIDs finds many sheets.
func (s Sheets) ByIDs(ids []ID) (map[ID]Sheet, error) {
	return keyed(s.db, "id", ids, func(s Sheet) ID { return s.ID })
}

// ByRequestKey finds the sheet that was made under a key.
func (s Sheets) ByRequestKey(club ID, key string) (Sheet, error) {
	return one[Sheet](s.db.Where("club_id = ? AND request_key = ? AND request_key <> ''", club, key))
}

// Delete removes the sheets of some fixtures.
func (s Sheets) Delete(fixtures ...ID) error { return removeBy[Sheet](s.db, "fixture_id", fixtures) }

// SheetFilter narrows a list of sheets; zero fields do not.
type SheetFilter struct {
	ClubID, TournamentID, PlayerID, AccountID, CreatedBy ID
	States                                               []SheetState
	// SessionsOf leaves out the money sessions in which that account does not play.
	SessionsOf ID
	// In are the only clubs to have, and NotIn those to leave out.
	In, NotIn []ID
	// Sessions keeps only money sessions if true, and only matches if false.
	Sessions *bool
	// Casual leaves out tournaments' sheets, and Undecided the reports that count unchallenged.
	Casual, Undecided bool
	Staked            bool
	// Since leaves out reports that count and were made before it.
	Since Instant
}

// Unsettled picks what waits for a director: disputes, and reports that do not count until confirmed.
func Unsettled() SheetFilter {
	return SheetFilter{States: []SheetState{SheetReported, SheetDisputed}, Undecided: true}
}

func (f SheetFilter) of(query *gorm.DB) *gorm.DB {
	const own = "(SELECT id FROM players WHERE account_id = @id)"
	for _, by := range []struct {
		condition string
		id        ID
	}{
		{"club_id = @id", f.ClubID}, {"tournament_id = @id", f.TournamentID}, {"created_by = @id", f.CreatedBy},
		{"(first_id = @id OR second_id = @id)", f.PlayerID}, {"(first_id IN " + own + " OR second_id IN " + own + ")", f.AccountID},
		{"(length > 0 OR first_id IN " + own + " OR second_id IN " + own + ")", f.SessionsOf},
	} {
		if by.id != "" {
			query = query.Where(by.condition, sql.Named("id", by.id))
		}
	}
	if len(f.In) > 0 {
		query = query.Where("club_id IN ?", f.In)
	}
	if len(f.NotIn) > 0 {
		query = query.Where("club_id NOT IN ?", f.NotIn)
	}
	if len(f.States) > 0 {
		query = query.Where("state IN ?", f.States)
	}
	if f.Sessions != nil {
		query = query.Where(sift.If(*f.Sessions, "length = 0", "length > 0"))
	}
	if f.Casual {
		query = query.Where("fixture_id IS NULL")
	}
	if f.Staked {
		query = query.Where("stake > 0")
	}
	if f.Undecided {
		query = query.Where("NOT (state = ? AND counts)", SheetReported)
	}
	if !f.Since.IsZero() {
		query = query.Where("NOT (state = ? AND counts AND reported_at <= ?)", SheetReported, f.Since)
	}
	return query
}

// List is the sheets that pass the filter: disputes first, and then the newest.
func (s Sheets) List(filter SheetFilter, page Page) ([]Sheet, error) {
	query := filter.of(s.db)
	if len(filter.States) != 1 { // With one state, an index has the order.
		query = query.Order("state = 'disputed' DESC")
	}
	return all[Sheet](page.of(query.Order("created_at DESC, id DESC")))
}

// Count is how many sheets pass the filter.
func (s Sheets) Count(filter SheetFilter) (int, error) { return count[Sheet](filter.of(s.db)) }
