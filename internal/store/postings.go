package store

import (
	"cmp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/platform/usertext"

	"gorm.io/gorm"

	"github.com/zaryclub/zary/internal/model"
)

// Postings are the clubs' ledgers. Write them only under [Postings.Lock].
type Postings Tx

// Postings gives the queries for the ledgers.
func (tx Tx) Postings() Postings { return Postings(tx) }

// Lock holds a club's ledger until the transaction ends, and gives the first of n new sequence numbers.
func (s Postings) Lock(club model.ID, n int) (int64, error) {
	last, err := rawOne[int64](s.db, `
		INSERT INTO ledgers (club_id, last_seq) VALUES (?, ?)
		ON CONFLICT (club_id) DO UPDATE SET last_seq = ledgers.last_seq + excluded.last_seq
		RETURNING last_seq`, club, n)
	return last - int64(n) + 1, err
}

// Last is the last sequence number that a club's ledger has given out.
func (s Postings) Last(club model.ID) (int64, error) {
	return rawOne[int64](s.db, "SELECT coalesce(max(last_seq), 0) FROM ledgers WHERE club_id = ?", club)
}

// Add appends postings to one club's ledger, and keeps its [Balances] in step.
func (s Postings) Add(postings ...model.Posting) error {
	if err := insert(s.db, postings...); err != nil || len(postings) == 0 {
		return err
	}
	changes := make([]model.Balance, 0, 2*len(postings))
	for _, p := range postings {
		peers := lo.Ternary(p.Debit.PlayerID != "" && p.Credit.PlayerID != "", p.Amount, 0)
		changes = append(changes, model.Balance{Holder: p.Debit, Amount: -p.Amount, Peers: -peers}, model.Balance{Holder: p.Credit, Amount: p.Amount, Peers: peers})
	}
	return Balances(s).change(postings[0].ClubID, changes)
}

const reversed = "EXISTS (SELECT 1 FROM postings later WHERE later.reverses_id = postings.id)"

func (s Postings) marked() *gorm.DB { return s.db.Select("postings.*, " + reversed + " AS reversed") }

func (s Postings) Get(id model.ID) (model.Posting, error) {
	return one[model.Posting](s.marked().Where("id = ?", id))
}

// ReversalOf finds the posting that undoes one.
func (s Postings) ReversalOf(id model.ID) (model.Posting, error) {
	return one[model.Posting](s.db.Where("reverses_id = ?", id))
}

// ByRequestKey finds the posting that was made under a key.
func (s Postings) ByRequestKey(club model.ID, key string) (model.Posting, error) {
	return one[model.Posting](s.marked().Where("club_id = ? AND request_key = ? AND request_key <> ''", club, key))
}

// Standing lists the postings of a tournament, a sheet or a chouette that neither undo nor have been undone, apart from payments.
func (s Postings) Standing(source model.ID) ([]model.Posting, error) {
	return all[model.Posting](s.db.Where("(tournament_id = ? OR sheet_id = ? OR chouette_id = ?) AND kind <> 'settlement' AND reverses_id IS NULL AND NOT "+reversed, source, source, source).Order("seq"))
}

// OfTournaments lists all the postings of some tournaments, in no order.
func (s Postings) OfTournaments(ids ...model.ID) ([]model.Posting, error) {
	return byIDs[model.Posting](s.db, "tournament_id", ids)
}

// filtered leaves the club and the player to its caller.
func (s Postings) filtered(club model.ID, f model.PostingFilter) *gorm.DB {
	query := s.marked()
	if f.EventID != "" {
		query = query.Where("tournament_id IN (SELECT id FROM tournaments WHERE event_id = ?)", f.EventID)
	}
	if f.Kind != "" {
		query = query.Where("kind = ?", f.Kind)
	}
	if text := usertext.Tidy(f.Text); text != "" {
		named := func(table, column, key string) *gorm.DB {
			return containing(s.db.Table(table).Select("id").Where("club_id = ?", club), column, cmp.Or(key, text))
		}
		players := named("players", "name_key", usertext.NameKey(text))
		fits := s.db.Where("debit_player_id IN (?) OR credit_player_id IN (?) OR tournament_id IN (?)", players, players, named("tournaments", "search_key", usertext.SearchKey(text)))
		// SQLite cannot fold Cyrillic, so a note is looked through for the likely cases.
		for _, spelling := range lo.Uniq([]string{text, strings.ToLower(text), lo.Capitalize(text)}) {
			fits = fits.Or(containing(s.db, "note", spelling))
		}
		query = query.Where(fits)
	}
	return query
}

// List is a club's postings, the newest first.
func (s Postings) List(club model.ID, f model.PostingFilter, page model.Page) ([]model.Posting, error) {
	if f.PlayerID == "" {
		return all[model.Posting](paged(page, s.filtered(club, f).Where("club_id = ?", club).Order("seq DESC")))
	}
	// Each side has an index of its own, which gives its newest postings without sorting the rest.
	var both []model.Posting
	for _, side := range []string{"debit_player_id", "credit_player_id"} {
		newest, err := all[model.Posting](paged(page.FromStart(), s.filtered(club, f).Where(side+" = ? AND club_id || '' = ?", f.PlayerID, club).Order("seq DESC")))
		if err != nil {
			return nil, err
		}
		both = append(both, newest...)
	}
	slices.SortFunc(both, func(a, b model.Posting) int { return cmp.Compare(b.Seq, a.Seq) })
	return model.Cut(slices.CompactFunc(both, func(a, b model.Posting) bool { return a.Seq == b.Seq }), page), nil
}

// sums adds up the postings that a condition picks. SIDE in it stands for debit or credit.
func (s Postings) sums(condition string, args ...any) ([]model.Balance, error) {
	side := "SELECT SIDE_kind AS kind, SIDE_player_id AS player_id, SIGNamount AS amount, " +
		"CASE WHEN debit_kind = 'player' AND credit_kind = 'player' THEN SIGNamount ELSE 0 END AS peers FROM postings WHERE " + condition
	credits, debits := strings.NewReplacer("SIDE", "credit", "SIGN", "").Replace(side), strings.NewReplacer("SIDE", "debit", "SIGN", "-").Replace(side)
	return rawAll[model.Balance](s.db, `SELECT kind, player_id, CAST(sum(amount) AS BIGINT) AS amount, CAST(sum(peers) AS BIGINT) AS peers
		FROM (`+credits+" UNION ALL "+debits+") sides GROUP BY kind, player_id ORDER BY kind, player_id", slices.Concat(args, args)...)
}

// Sums adds up all of a club's postings, for each holder that they name.
func (s Postings) Sums(club model.ID) ([]model.Balance, error) { return s.sums("club_id = ?", club) }
