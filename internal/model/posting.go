package model

// Balance is what a holder has. All of a club's pots count as one.
type Balance struct {
	Holder
	Name   string
	Amount int64
	// Peers is what postings between two players have added to it.
	Peers int64
}

// Mutual is the part of a balance that is settled with other players. The rest, such as fees and prizes, is between the player and the club.
func (b Balance) Mutual() int64 { return PartOf(b.Amount, b.Peers) }

// PartOf is as much of an amount as lies between zero and the whole, which may be negative.
func PartOf(whole, amount int64) int64 { return min(max(amount, min(whole, 0)), max(whole, 0)) }

// Totals are the balances of a club itself and of its pots.
type Totals struct{ Club, Pots int64 }

// HolderKind is what sort of account of the ledger holds points.
type HolderKind string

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
	FeePosting          PostingKind = "fee"
	RegistrationPosting PostingKind = "registration"
	RebuyPosting        PostingKind = "rebuy"
	AddedPosting        PostingKind = "added"
	RetentionPosting    PostingKind = "retention"
	PrizePosting        PostingKind = "prize"
	StakePosting        PostingKind = "stake"
	SessionPosting      PostingKind = "session"
	ChouettePosting     PostingKind = "chouette"
	Settlement          PostingKind = "settlement"
	Transfer            PostingKind = "transfer"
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
	ChouetteID   ID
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

// Charge reports whether the posting makes a player pay for an entry.
func (p Posting) Charge() bool { return p.ReversesID == "" && p.Kind.Fee() }

// Fee reports whether the kind is part of what an entry costs.
func (k PostingKind) Fee() bool {
	return k == FeePosting || k == RebuyPosting || k == RegistrationPosting
}

// PostingKinds lists them all.
func PostingKinds() []PostingKind {
	return []PostingKind{FeePosting, RegistrationPosting, RebuyPosting, AddedPosting, RetentionPosting, PrizePosting, StakePosting, SessionPosting, ChouettePosting, Settlement, Transfer}
}

// PostingFilter narrows a club's ledger. An empty field narrows nothing.
type PostingFilter struct {
	EventID, PlayerID ID
	Kind              PostingKind
	// Text is looked for in the names of the players and the tournament, and in the note.
	Text string
}
