package model

import (
	"github.com/zaryclub/zary/internal/platform/usertext"
)

func (c Club) WithKeys() Club {
	c.NameKey = usertext.NameKey(c.Name)
	return c
}
