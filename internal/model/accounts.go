package model

import (
	"github.com/zaryclub/zary/internal/platform/usertext"
)

func (a Account) WithKeys() Account {
	a.NickKey, a.EmailKey = usertext.Key(a.Nick), EmailKey(a.Email)
	return a
}
