package model

import "encoding/json"

// PersonEdit is a change that an import made to one field of somebody who was in the register already.
type PersonEdit struct {
	ImportID ID     `gorm:"primaryKey"`
	PersonID ID     `gorm:"primaryKey"`
	Field    string `gorm:"primaryKey"`
	// Revision is the person's before the change.
	Revision int64
	// Was and Became are JSON.
	Was, Became string
}

// editable points to the fields that an import can change. The keys are part of the stored format.
func (p *Registrant) editable() map[string]any {
	return map[string]any{
		"name": &p.Name, "club": &p.ClubID, "city": &p.City, "country": &p.Country, "titles": &p.Titles,
		"birth_year": &p.BirthYear, "sex": &p.Sex, "dues_until": &p.DuesUntil,
	}
}

func fieldText(field any) string {
	text, _ := json.Marshal(field) // Strings, numbers and titles cannot fail.
	return string(text)
}

// EditsTo lists the fields in which a newer record of the person differs.
func (p Registrant) EditsTo(newer Registrant) (edits []PersonEdit) {
	fields := newer.editable()
	for name, field := range p.editable() {
		if was, became := fieldText(field), fieldText(fields[name]); was != became {
			edits = append(edits, PersonEdit{PersonID: p.ID, Field: name, Revision: p.Revision, Was: was, Became: became})
		}
	}
	return edits
}

// Revert takes an import's edits out of all that the person has had, which are given in order. A field that has been
// changed again keeps its value. If another import did that, its edit is returned, and now leads back to the older value.
func (p *Registrant) Revert(undone ID, edits []PersonEdit) (mended []PersonEdit, _ error) {
	last := map[string]PersonEdit{}
	for _, e := range edits {
		if before := last[e.Field]; before.ImportID == undone && before.Became == e.Was {
			e.Was = before.Was
			mended = append(mended, e)
		}
		last[e.Field] = e
	}
	for name, field := range p.editable() {
		if e := last[name]; e.ImportID == undone && e.Became == fieldText(field) {
			if err := json.Unmarshal([]byte(e.Was), field); err != nil {
				return nil, err
			}
		}
	}
	return mended, nil
}
