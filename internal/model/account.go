package model

import (
	"cmp"
	"strings"

	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/platform/usertext"
)

// Account is somebody who signs in.
type Account struct {
	ID       ID
	Nick     string
	NickKey  string
	Email    string // empty for an account made on the command line
	EmailKey string
	// PasswordHash is empty until the account has a password.
	PasswordHash    string
	Admin           bool
	Language        string
	PictureID       ID
	TermsAcceptedAt Instant
	CreatedAt       Instant
	// DeletedAt is set on the empty row that a deleted account leaves for the records that refer to it.
	DeletedAt Instant

	EmailVerifiedAt Instant
	// SeenLanguage is the one in which the holder signed up, or else first set up notices.
	SeenLanguage string
	// TelegramChat is 0 until the holder has linked one.
	TelegramChat int64
	// Subscribed says that a browser of theirs takes pushes. Only [store.Notices.Addressees] fills it in.
	Subscribed bool    `gorm:"->"`
	Choices    Choices `gorm:"serializer:json"`
	// The keys are the secret parts of links, and empty until they are needed.
	UnsubscribeKey, CalendarKey string
}

// Reads is the language in which to write to the holder.
func (a Account) Reads() i18n.Language {
	return i18n.Language(cmp.Or(a.Language, a.SeenLanguage, string(i18n.English)))
}

// Reachable reports whether the holder has an address on a channel that is known to be theirs.
func (a Account) Reachable(channel Channel) bool {
	return channel == ByMail && !a.EmailVerifiedAt.IsZero() || channel == ByTelegram && a.TelegramChat != 0 || channel == ByPush && a.Subscribed
}

// SameEmail reports whether two addresses are one.
func SameEmail(a, b string) bool { return EmailKey(a) == EmailKey(b) }

// EmailKey keeps the dots, which tell addresses apart.
func EmailKey(email string) string {
	parts := strings.Split(email, ".")
	for i, part := range parts {
		parts[i] = usertext.Key(part)
	}
	return strings.Join(parts, ".")
}

func (a Account) WithKeys() Account {
	a.NickKey, a.EmailKey = usertext.Key(a.Nick), EmailKey(a.Email)
	return a
}
