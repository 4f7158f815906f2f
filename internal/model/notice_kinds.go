package model

import "slices"

// NoticeKind is what a notice tells.
type NoticeKind string

// The kinds, by subject.
const (
	Paired        NoticeKind = "paired"
	Challenged    NoticeKind = "challenged"
	PlaceGiven    NoticeKind = "place-given"
	LeftOut       NoticeKind = "left-out"
	Called        NoticeKind = "called"
	TimeProposed  NoticeKind = "time-proposed"
	TimeSet       NoticeKind = "time-set"
	DeadlineMoved NoticeKind = "deadline-moved"
	WalkoverGiven NoticeKind = "walkover-given"
	BothForfeited NoticeKind = "both-forfeited"

	ChallengeAccepted  NoticeKind = "challenge-accepted"
	ChallengeForfeited NoticeKind = "challenge-forfeited"
	ChallengeWithdrawn NoticeKind = "challenge-withdrawn"

	// These two are about a casual match online.
	Invited         NoticeKind = "invited"
	InvitationTaken NoticeKind = "invitation-taken"

	// These two are about a tournament's match online that has not begun.
	OpponentWaiting NoticeKind = "opponent-waiting"
	Late            NoticeKind = "late"

	PartnerAsked    NoticeKind = "partner-asked"
	PartnerAccepted NoticeKind = "partner-accepted"
	PartnerDeclined NoticeKind = "partner-declined"
	// LineUpDue is for a captain whose opposite number has handed in theirs.
	LineUpDue NoticeKind = "line-up-due"

	// NotFed is for directors: a flight's winner could not be entered in the tournament that it feeds.
	NotFed NoticeKind = "not-fed"

	// YourTurn is for a player who seems to have left the board. It goes by push alone.
	YourTurn NoticeKind = "your-turn"

	Messaged NoticeKind = "message"
	// MessagesReported is never sent. It is what an objection to an opponent's messages is about.
	MessagesReported NoticeKind = "messages-reported"

	ToConfirm NoticeKind = "result-to-confirm"
	Disputed  NoticeKind = "result-disputed"
	Settled   NoticeKind = "result-settled"
	Reopened  NoticeKind = "sheet-reopened"
	Discarded NoticeKind = "sheet-discarded"

	ChouetteToConfirm NoticeKind = "chouette-to-confirm"
	ChouetteSettled   NoticeKind = "chouette-settled"
	ChouetteReopened  NoticeKind = "chouette-reopened"
	ChouetteDiscarded NoticeKind = "chouette-discarded"

	// These tell of what somebody else has done to a player's record or balance.
	ResultEntered   NoticeKind = "result-entered"
	ResultCorrected NoticeKind = "result-corrected"
	ResultDeleted   NoticeKind = "result-deleted"
	Imported        NoticeKind = "results-imported"
	ImportUndone    NoticeKind = "import-undone"
	Withdrawn       NoticeKind = "entry-withdrawn"
	Charged         NoticeKind = "charged"
	FeeRaised       NoticeKind = "fee-raised"
	PassedOver      NoticeKind = "passed-over"
	PaymentRecorded NoticeKind = "payment-recorded"
	PaymentReversed NoticeKind = "payment-reversed"

	Objected          NoticeKind = "objected"
	ObjectionAnswered NoticeKind = "objection-answered"

	MatchSoon      NoticeKind = "match-soon"
	DeadlineSoon   NoticeKind = "deadline-soon"
	RoundSoon      NoticeKind = "round-soon"
	TournamentSoon NoticeKind = "tournament-soon"
	EventSoon      NoticeKind = "event-soon"

	Announced      NoticeKind = "announced"
	EventChanged   NoticeKind = "event-changed"
	EventCancelled NoticeKind = "event-cancelled"
	EventRestored  NoticeKind = "event-restored"
	TimesMoved     NoticeKind = "times-moved"

	TournamentCancelled NoticeKind = "tournament-cancelled"

	DrawPutOff     NoticeKind = "draw-put-off"
	SeasonPutOff   NoticeKind = "season-put-off"
	SeasonDisputed NoticeKind = "season-disputed"
	RoundLate      NoticeKind = "round-late"
	Overdue        NoticeKind = "overdue"

	Applied  NoticeKind = "applied"
	Claimed  NoticeKind = "claimed"
	Approved NoticeKind = "approved"
	Declined NoticeKind = "declined"

	// Test goes only to a webhook whose owner asks for it.
	Test NoticeKind = "test"
)

// Topic is a group of kinds that a person or a webhook takes or leaves together.
type Topic string

const (
	Pairings      Topic = "pairing"
	Calls         Topic = "call"
	Arrangements  Topic = "arrangement"
	Confirmations Topic = "confirmation"
	Reminders     Topic = "reminder"
	News          Topic = "announcement"
	Directing     Topic = "directing"
)

func Topics() []Topic {
	return []Topic{Pairings, Calls, Arrangements, Confirmations, Reminders, News, Directing}
}

// Topic is the group that the kind is in. A test demands one for every kind.
func (k NoticeKind) Topic() Topic {
	switch k {
	case Paired, Challenged, Invited, InvitationTaken, OpponentWaiting, Late, PlaceGiven, LeftOut, PartnerAsked, PartnerAccepted, PartnerDeclined, LineUpDue:
		return Pairings
	case Called, YourTurn:
		return Calls
	case Messaged, TimeProposed, TimeSet, DeadlineMoved, WalkoverGiven, BothForfeited, ChallengeAccepted, ChallengeForfeited, ChallengeWithdrawn:
		return Arrangements
	case ToConfirm, Disputed, Settled, Reopened, Discarded, ResultEntered, ResultCorrected, ResultDeleted, Imported, ImportUndone,
		Withdrawn, Charged, FeeRaised, PassedOver, PaymentRecorded, PaymentReversed, ObjectionAnswered,
		ChouetteToConfirm, ChouetteSettled, ChouetteReopened, ChouetteDiscarded:
		return Confirmations
	case MatchSoon, DeadlineSoon, RoundSoon, TournamentSoon, EventSoon:
		return Reminders
	case Announced, EventChanged, EventCancelled, EventRestored, TimesMoved, TournamentCancelled, Approved, Declined:
		return News
	case DrawPutOff, NotFed, SeasonPutOff, SeasonDisputed, RoundLate, Overdue, Applied, Claimed, Objected, MessagesReported, Test:
		return Directing
	}
	return ""
}

// SheetKinds tell how a match's sheet stands.
func SheetKinds() []NoticeKind { return []NoticeKind{ToConfirm, Disputed, Reopened, Discarded} }

// ResultKinds tell how somebody else has decided a match.
func ResultKinds() []NoticeKind {
	return []NoticeKind{ResultEntered, ResultCorrected, ResultDeleted, Settled, WalkoverGiven, BothForfeited, ChallengeForfeited}
}

// Objectable reports whether the kind tells of something done to its reader, who may put it before the directors.
func (k NoticeKind) Objectable() bool {
	switch k {
	case Reopened, Discarded, Imported, ImportUndone, Withdrawn, Charged, FeeRaised, PassedOver, PaymentRecorded, PaymentReversed,
		ChouetteSettled, ChouetteReopened, ChouetteDiscarded:
		return true
	}
	return slices.Contains(ResultKinds(), k)
}

// Private reports whether the kind is for its reader alone, and so never goes to a webhook.
func (k NoticeKind) Private() bool {
	switch k {
	case ResultEntered, ResultCorrected, ResultDeleted, Imported, ImportUndone, Withdrawn, Charged, FeeRaised, PassedOver,
		PaymentRecorded, PaymentReversed, Objected, ObjectionAnswered, YourTurn, Messaged, MessagesReported,
		PartnerAsked, PartnerAccepted, PartnerDeclined, LineUpDue,
		ChouetteToConfirm, ChouetteSettled, ChouetteReopened, ChouetteDiscarded:
		return true
	}
	return false
}

// Urgent reports whether somebody is waiting for the reader, whose phone should therefore ring.
func (k NoticeKind) Urgent() bool {
	return slices.Contains([]NoticeKind{Paired, Called, YourTurn, OpponentWaiting, Late, Invited, InvitationTaken, ToConfirm, ChouetteToConfirm, LineUpDue}, k)
}

// Replaces lists the kinds of earlier notice about the same subject that one of this kind makes untrue.
func (k NoticeKind) Replaces() []NoticeKind {
	switch k {
	case EventChanged, EventCancelled, EventRestored:
		return []NoticeKind{EventChanged, EventCancelled, EventRestored, EventSoon}
	case OpponentWaiting, Late:
		return []NoticeKind{OpponentWaiting, Late}
	case Applied, Claimed:
		return []NoticeKind{Applied, Claimed}
	case Approved, Declined:
		return []NoticeKind{Approved, Declined}
	case SeasonPutOff, SeasonDisputed:
		return []NoticeKind{SeasonPutOff, SeasonDisputed}
	case Overdue, RoundLate, TimesMoved, LeftOut, YourTurn, Messaged:
		return []NoticeKind{k}
	}
	return nil
}

// Channel is a way in which notices reach a person outside the pages.
type Channel string

// The channels, named as the jobs that send through them.
const (
	ByMail     = Channel(MailJob)
	ByTelegram = Channel(TelegramJob)
	ByPush     = Channel(PushJob)
)

func Channels() []Channel { return []Channel{ByMail, ByTelegram, ByPush} }

// Carries reports whether the channel is quick enough for a kind of notice.
func (c Channel) Carries(kind NoticeKind) bool { return kind != YourTurn || c == ByPush }

// Choices are what a person has said of each topic on each channel. The keys are part of the stored format.
type Choices map[Channel]map[Topic]bool

// AnyOther stands in [Choices] for the topics that a later release adds, so that somebody
// who has unsubscribed stays so.
const AnyOther Topic = "*"

// Wants follows the person's word. Without one, all goes everywhere but table calls, for
// which mail is too slow.
func (c Choices) Wants(channel Channel, topic Topic) bool {
	for _, topic := range []Topic{topic, AnyOther} {
		if wanted, said := c[channel][topic]; said {
			return wanted
		}
	}
	return channel != ByMail || topic != Calls
}
