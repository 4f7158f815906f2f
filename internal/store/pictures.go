package store

import "github.com/zaryclub/zary/internal/model"

// Pictures are the clubs' logos and people's photographs.
type Pictures Tx

func (tx Tx) Pictures() Pictures { return Pictures(tx) }

func (s Pictures) Get(id model.ID) (model.Picture, error) {
	return one[model.Picture](s.db.Where("id = ?", id))
}

// Replace deletes one picture and stores another. Either may have no id.
func (s Pictures) Replace(old model.ID, p model.Picture) error {
	if err := remove[model.Picture](s.db, []model.ID{old}); err != nil || p.ID == "" {
		return err
	}
	return insert(s.db, p)
}
