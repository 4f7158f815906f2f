package store

import (
	"cmp"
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

// Charge reports whether the posting makes a player pay into a pot.
func (p Posting) Charge() bool {
	return p.ReversesID == "" && (p.Kind == FeePosting || p.Kind == RebuyPosting)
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

// Add appends postings to one club's ledger, and keeps its [Balances] in step.
func (s Postings) Add(postings ...Posting) error {
	if err := insert(s.db, postings...); err != nil || len(postings) == 0 {
		return err
	}
	changes := make([]Balance, 0, 2*len(postings))
	for _, p := range postings {
		changes = append(changes, Balance{Holder: p.Debit, Amount: -p.Amount}, Balance{Holder: p.Credit, Amount: p.Amount})
	}
	return Balances(s).change(postings[0].ClubID, changes)
}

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
	if player == "" {
		return all[Posting](page.of(s.marked().Where("club_id = ?", club).Order("seq DESC")))
	}
	// Each side has an index of its own, which gives its newest postings without sorting the rest.
	var both []Posting
	for _, side := range []string{"debit_player_id", "credit_player_id"} {
		newest, err := all[Posting](page.FromStart().of(s.marked().Where(side+" = ?", player).Order("seq DESC")))
		if err != nil {
			return nil, err
		}
		both = append(both, newest...)
	}
	slices.SortFunc(both, func(a, b Posting) int { return cmp.Compare(b.Seq, a.Seq) })
	return Cut(slices.CompactFunc(both, func(a, b Posting) bool { return a.Seq == b.Seq }), page), nil
}

// FromStart is the page together with all the pages before it.
func (p Page) FromStart() Page {
	if p.Limit == 0 {
		return Page{}
	}
	return Page{Limit: p.Offset + p.Limit}
}

// sums adds up the postings that a condition picks. SIDE in it stands for debit or credit.
func (s Postings) sums(condition string, args ...any) ([]Balance, error) {
	side := "SELECT SIDE_kind AS kind, SIDE_player_id AS player_id, SIGNamount AS amount FROM postings WHERE " + condition
	credits, debits := strings.NewReplacer("SIDE", "credit", "SIGN", "").Replace(side), strings.NewReplacer("SIDE", "debit", "SIGN", "-").Replace(side)
	return pluck[Balance](s.db, `SELECT kind, player_id, CAST(sum(amount) AS BIGINT) AS amount
		FROM (`+credits+" UNION ALL "+debits+") sides GROUP BY kind, player_id ORDER BY kind, player_id", slices.Concat(args, args)...)
}

// Sums adds up all of a club's postings, for each holder that they name.
func (s Postings) Sums(club ID) ([]Balance, error) { return s.sums("club_id = ?", club) }

// BalancesOf lists the balances of some players, as they stood after a sequence number.
func (s Postings) BalancesOf(players []ID, after int64) ([]Balance, error) {
	return s.sums("SIDE_player_id IN ? AND seq <= ?", players, after)
}
