package store

import (
	"slices"
	"strings"

	"gorm.io/gorm"
)

// HolderKind is what sort of account of the ledger holds points.
type HolderKind string

// The kinds.
const (
	PlayerHolder HolderKind = "player"
	ClubHolder   HolderKind = "club"
	// PotHolder keeps a tournament's fees until they are paid out.
	PotHolder HolderKind = "pot"
)

// Holder is an account of the ledger.
type Holder struct {
	Kind     HolderKind
	PlayerID ID
}

// HolderOf is a player's account or, for the empty id, the club's.
func HolderOf(player ID) Holder {
	if player == "" {
		return Holder{Kind: ClubHolder}
	}
	return Holder{PlayerHolder, player}
}

// PostingKind is why points moved.
type PostingKind string

// The kinds. A director makes the last two, and the rest follow from play.
const (
	FeePosting       PostingKind = "fee"
	RebuyPosting     PostingKind = "rebuy"
	AddedPosting     PostingKind = "added"
	RetentionPosting PostingKind = "retention"
	PrizePosting     PostingKind = "prize"
	StakePosting     PostingKind = "stake"
	SessionPosting   PostingKind = "session"
	Settlement       PostingKind = "settlement"
	Transfer         PostingKind = "transfer"
)

// Movement is an amount that leaves Debit and reaches Credit, and what for.
type Movement struct {
	Kind         PostingKind
	Debit        Holder `gorm:"embedded;embeddedPrefix:debit_"`
	Credit       Holder `gorm:"embedded;embeddedPrefix:credit_"`
	Amount       int64
	TournamentID ID
	SidePool     string
	EntryID      ID
	SheetID      ID
}

// For is what the movement does to a player's balance.
func (m Movement) For(player ID) int64 {
	switch player {
	case m.Credit.PlayerID:
		if m.Credit == m.Debit { // the two were merged
			return 0
		}
		return m.Amount
	case m.Debit.PlayerID:
		return -m.Amount
	}
	return 0
}

// Posting is a line of a club's ledger. Nothing changes it but the merging of its players, or the erasing of a name in its note.
type Posting struct {
	ID     ID
	ClubID ID
	Seq    int64
	Movement
	ReversesID ID
	Note       string
	RequestKey string
	AccountID  ID
	CreatedAt  Instant

	// Reversed says that a later posting undoes this one.
	Reversed bool `gorm:"->"`
}

// Reversal is the posting that undoes this one.
func (p Posting) Reversal() Posting {
	p.Debit, p.Credit = p.Credit, p.Debit
	return Posting{Movement: p.Movement, ReversesID: p.ID}
}

// ByHand reports whether a director made the posting, and so may reverse it.
func (p Posting) ByHand() bool {
	return p.ReversesID == "" && (p.Kind == Settlement || p.Kind == Transfer)
}

// Postings are the clubs' ledgers. Write them only under [Postings.Lock].
type Postings Tx

// Postings leads to the ledgers.
func (tx Tx) Postings() Postings { return Postings(tx) }

// Lock holds a club's ledger until the transaction ends, and gives the first of n new sequence numbers.
func (s Postings) Lock(club ID, n int) (int64, error) {
	last, err := value[int64](s.db, `
		INSERT INTO ledgers (club_id, last_seq) VALUES (?, ?)
		ON CONFLICT (club_id) DO UPDATE SET last_seq = ledgers.last_seq + excluded.last_seq
		RETURNING last_seq`, club, n)
	return last - int64(n) + 1, err
}

// Last is the last sequence number that a club's ledger has given out.
func (s Postings) Last(club ID) (int64, error) {
	return value[int64](s.db, "SELECT coalesce(max(last_seq), 0) FROM ledgers WHERE club_id = ?", club)
}

// Add appends postings.
func (s Postings) Add(postings ...Posting) error { return insert(s.db, postings...) }

const reversed = "EXISTS (SELECT 1 FROM postings later WHERE later.reverses_id = postings.id)"

func (s Postings) marked() *gorm.DB { return s.db.Select("postings.*, " + reversed + " AS reversed") }

// Get finds a posting.
func (s Postings) Get(id ID) (Posting, error) { return one[Posting](s.marked().Where("id = ?", id)) }

// ReversalOf finds the posting that undoes one.
func (s Postings) ReversalOf(id ID) (Posting, error) {
	return one[Posting](s.db.Where("reverses_id = ?", id))
}

// ByRequestKey finds the posting that was made under a key.
func (s Postings) ByRequestKey(club ID, key string) (Posting, error) {
	return one[Posting](s.marked().Where("club_id = ? AND request_key = ? AND request_key <> ''", club, key))
}

// Standing lists the postings of a tournament or a sheet that neither undo nor have been undone.
func (s Postings) Standing(source ID) ([]Posting, error) {
	return all[Posting](s.db.Where("(tournament_id = ? OR sheet_id = ?) AND reverses_id IS NULL AND NOT "+reversed, source, source).Order("seq"))
}

// List is a club's postings, or one player's, the newest first.
func (s Postings) List(club, player ID, page Page) ([]Posting, error) {
	query := s.marked().Where("club_id = ?", club)
	if player != "" {
		query = query.Where("(debit_player_id = ? OR credit_player_id = ?)", player, player)
	}
	return all[Posting](page.of(query.Order("seq DESC")))
}

// Balance is what a holder has. All of a club's pots count as one.
type Balance struct {
	Holder
	Name   string
	Amount int64
}

// balances sums the postings that a condition picks. SIDE in it stands for debit or credit.
func (s Postings) balances(condition string, args ...any) ([]Balance, error) {
	side := "SELECT SIDE_kind AS kind, SIDE_player_id AS player_id, SIGNamount AS amount FROM postings WHERE " + condition
	credits, debits := strings.NewReplacer("SIDE", "credit", "SIGN", "").Replace(side), strings.NewReplacer("SIDE", "debit", "SIGN", "-").Replace(side)
	return pluck[Balance](s.db, `SELECT kind, player_id, coalesce(name, '') AS name, CAST(sum(amount) AS BIGINT) AS amount
		FROM (`+credits+" UNION ALL "+debits+`) sides LEFT JOIN players ON players.id = player_id
		GROUP BY kind, player_id, name, name_key ORDER BY 4 DESC, name_key, player_id`, slices.Concat(args, args)...)
}

// Balances lists every holder that a club's ledger names, the largest balance first.
func (s Postings) Balances(club ID) ([]Balance, error) { return s.balances("club_id = ?", club) }

// BalancesOf lists the balances of some players, as they stood after a sequence number.
func (s Postings) BalancesOf(players []ID, after int64) (found []Balance, err error) {
	for batch := range slices.Chunk(players, batchIDs) {
		some, err := s.balances("SIDE_player_id IN ? AND seq <= ?", batch, after)
		if err != nil {
			return nil, err
		}
		found = append(found, some...)
	}
	return found, nil
}
