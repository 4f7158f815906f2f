package wire

import (
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/app/messages"
	"github.com/zaryclub/zary/internal/model"
)

// Conversation is a match's messages, as one of its players sees them.
type Conversation struct {
	Opponent   string    `json:"opponent"`
	OpponentID model.ID  `json:"opponent_account_id"`
	Messages   []Message `json:"messages" doc:"In order, and without the opponent's while those are muted or blocked."`
	MayWrite   bool      `json:"may_write"`
	Muted      bool      `json:"muted"`
	Blocked    bool      `json:"blocked" doc:"Whether you have blocked the opponent."`
}

func ConversationOf(c messages.Conversation) Conversation {
	shown := lo.Map(c.Messages, func(m model.Message, _ int) Message { return MessageOf(m) })
	return Conversation{c.Opponent.Name, c.Opponent.AccountID, shown, c.MayWrite(), c.Muted, c.Blocked}
}

// Message is what one player has written to the other.
type Message struct {
	ID        model.ID  `json:"id"`
	FromID    model.ID  `json:"from_account_id"`
	Text      string    `json:"text"`
	CreatedAt time.Time `json:"created_at"`
}

func MessageOf(m model.Message) Message { return Message{m.ID, m.FromID, m.Text, m.CreatedAt.Time} }

// Block is an account that the caller has blocked.
type Block struct {
	AccountID model.ID  `json:"account_id"`
	Nick      string    `json:"nick"`
	CreatedAt time.Time `json:"created_at"`
}

func BlockOf(b model.Block) Block { return Block{b.BlockedID, b.Nick, b.CreatedAt.Time} }
