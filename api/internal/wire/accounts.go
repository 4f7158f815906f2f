package wire

import (
	"time"

	"github.com/zaryclub/zary/internal/app/accounts"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/i18n"
)

// Account is shown only to its holder and to site administrators.
type Account struct {
	ID            model.ID  `json:"id"`
	Nick          string    `json:"nick"`
	Email         *string   `json:"email"`
	EmailVerified bool      `json:"email_verified"`
	Admin         bool      `json:"admin"`
	Language      *string   `json:"language" doc:"The language that the holder chose, if any."`
	Picture       *string   `json:"picture" doc:"The address of their picture within the site."`
	CreatedAt     time.Time `json:"created_at"`
}

func AccountOf(a model.Account) Account {
	return Account{
		ID: a.ID, Nick: a.Nick, Email: orNull(a.Email), EmailVerified: a.Reachable(model.ByMail), Admin: a.Admin, Language: orNull(a.Language),
		Picture: orNull(model.PicturePath(a.PictureID)), CreatedAt: a.CreatedAt.Time,
	}
}

// SignUp is a request for an account.
type SignUp struct {
	Nick        string `json:"nick" example:"Anna"`
	Email       string `json:"email" example:"anna@example.com"`
	Password    string `json:"password"`
	AcceptTerms bool   `json:"accept_terms"`
}

func (s SignUp) Application() accounts.Application { return accounts.Application(s) }

// SignIn is a request for a session.
type SignIn struct {
	Login    string `json:"login" doc:"A nickname or an e-mail address."`
	Password string `json:"password"`
}

// AccountChange is a change to one's own account.
type AccountChange struct {
	Nick            *string        `json:"nick,omitempty"`
	Email           *string        `json:"email,omitempty"`
	Language        *i18n.Language `json:"language,omitempty" enum:"en,ru"`
	CurrentPassword string         `json:"current_password,omitempty" doc:"Needed for another email, if the account has a password."`
}

// PasswordChange replaces one's own password.
type PasswordChange struct {
	CurrentPassword string `json:"current_password"`
	Password        string `json:"password"`
}

// Session is a sign-in.
type Session struct {
	Token     string    `json:"token" doc:"Send it as a bearer token."`
	ExpiresAt time.Time `json:"expires_at"`
	Account   Account   `json:"account"`
}

func SessionOf(s accounts.Session) Session {
	return Session{Token: s.Text, ExpiresAt: s.ExpiresAt.Time, Account: AccountOf(s.Account)}
}

type NewToken struct {
	Label string `json:"label" doc:"What the token is for."`
}

type Token struct {
	ID        model.ID  `json:"id"`
	Label     string    `json:"label"`
	CreatedAt time.Time `json:"created_at"`
	Token     string    `json:"token,omitempty" doc:"Given once, when the token is created."`
}

// TokenOf converts a token, without its secret.
func TokenOf(c model.Credential) Token {
	return Token{ID: c.ID, Label: c.Label, CreatedAt: c.CreatedAt.Time}
}

// SignInLink is a one-time link with which somebody chooses a new password.
type SignInLink struct {
	URL       string    `json:"url"`
	Secret    string    `json:"secret" doc:"The last part of the URL."`
	ExpiresAt time.Time `json:"expires_at"`
}

// PasswordReset uses up a sign-in link.
type PasswordReset struct {
	Secret      string `json:"secret"`
	Password    string `json:"password"`
	AcceptTerms bool   `json:"accept_terms,omitempty" doc:"Needed unless the account has accepted them before."`
}

// ResetRequest asks for a link by mail.
type ResetRequest struct {
	Login string `json:"login" doc:"A nickname or an e-mail address."`
}

// Verification uses the link that was mailed to an address.
type Verification struct {
	Secret string `json:"secret" doc:"The last part of the link."`
}

// Terms are the site's terms in one language.
type Terms struct {
	Text string `json:"text" doc:"Plain text. Setting it empty brings back the standard terms."`
}
