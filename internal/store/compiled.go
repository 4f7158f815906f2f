package store

import (
	"context"
	"database/sql"
	"sync"
)

const (
	// compiledAfter is how often a statement must run to be kept.
	compiledAfter = 3
	// Texts vary with the lengths of lists, so those with long ones are passed over, and when
	// too many are known all are forgotten.
	compiledArgs  = 200
	compiledTexts = 400
)

// compiled keeps SQLite's statements, which take longer to compile than to run. GORM's PrepareStmt
// would compile them again in each transaction. A kept statement cannot run while rows of its own are open.
type compiled struct {
	mu     sync.Mutex
	runs   map[string]int
	kept   map[string]*sql.Stmt
	wanted []string
}

func newCompiled() *compiled {
	return &compiled{runs: map[string]int{}, kept: map[string]*sql.Stmt{}}
}

func (c *compiled) find(text string, args int) *sql.Stmt {
	if args > compiledArgs {
		return nil
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if statement := c.kept[text]; statement != nil {
		return statement
	}
	if len(c.runs) <= compiledTexts {
		if c.runs[text]++; c.runs[text] == compiledAfter {
			c.wanted = append(c.wanted, text)
		}
	}
	return nil
}

// catchUp runs before a transaction, within which there may be no other connection to compile on.
func (c *compiled) catchUp(ctx context.Context, db *sql.DB) {
	c.mu.Lock()
	wanted := c.wanted
	if c.wanted = nil; len(c.runs) > compiledTexts {
		for _, statement := range c.kept {
			defer statement.Close() // a transaction that is using it may finish
		}
		c.runs, c.kept, wanted = map[string]int{}, map[string]*sql.Stmt{}, nil
	}
	c.mu.Unlock()

	for _, text := range wanted {
		statement, err := db.PrepareContext(ctx, text)
		c.mu.Lock()
		if err != nil {
			delete(c.runs, text) // it runs uncompiled, and will be wanted again
		} else {
			c.kept[text] = statement
		}
		c.mu.Unlock()
	}
}
