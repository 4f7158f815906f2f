package spreadsheet

import (
	"regexp"
	"strings"

	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/usertext"
)

// Person is somebody whom a table names.
type Person struct {
	// Name is spelt as in their first row, and Key is what names are compared by.
	Name, Key string
	// ID is the player's where the table is one of our exports, and else empty.
	ID string
}

// people gives an index to each person of a table. Ids tell namesakes apart.
type people struct {
	all          []Person
	spelt, byID  map[string]int
	keyed        map[string][]int
	spellingOfID map[string]string
}

func newPeople() *people {
	return &people{spelt: map[string]int{}, byID: map[string]int{}, keyed: map[string][]int{}, spellingOfID: map[string]string{}}
}

var (
	idPattern = regexp.MustCompile(`^[0-9a-v]{21}$`)
	// A spreadsheet leaves these where a formula has failed.
	failedPattern = regexp.MustCompile(`^#(?:N/A|Н/Д|[\p{Lu}/0]+[!?])$`)
	// These are matched against a name's [usertext.Key].
	byePattern   = regexp.MustCompile(`^[-–—(<\[]*(?:bye\d*|tb[ad]|n/a|noopponent|свобод(?:ен|на|но)|пропуск(?:тура|ает)?|выходной|неявка|(?:нет|без)(?:соперника|пары))[-–—)>\]]*$`)
	dittoPattern = regexp.MustCompile(`^(?:[-–—_/\\|"'«»“”„〃′]+|[-–—]+(?:ll|ii)[-–—]+|тоже|(?:он|она)же|ditto)$`)
	// An address, with the punctuation that sets it off from a name.
	addressPattern = regexp.MustCompile(`(?i)[\s,;:<(\[–—-]*(?:e-?mail:\s*|mailto:)?[^\s@,;:<>()\[\]]+@[\pL\d-]+(?:\.[\pL\d-]+)+[>)\]]*`)
)

func (p *people) find(cell, id string, c Column) (int, *fault.Error) {
	if index, ok := p.spelt[cell]; ok && id == "" {
		return index, nil
	}
	if spelt, ok := p.spellingOfID[id]; ok && spelt == cell {
		return p.byID[id], nil
	}
	if !filled(cell) {
		return 0, fault.Invalid("", "error.row_missing", "Column", c)
	}
	if problem := failed(cell, c); problem != nil {
		return 0, problem
	}
	name, err := usertext.Name("", cell[:min(len(cell), 1<<12)], usertext.MaxName)
	if problem, ok := fault.As(err); ok {
		return 0, fault.Invalid("", "error.row_name", "Column", c, "Cause", problem)
	}
	if strings.Contains(name, "???") {
		return 0, fault.Invalid("", "error.row_lost_letters", "Name", name)
	}
	person := Person{Name: strings.Clone(name), Key: usertext.NameKey(name)}
	if idPattern.MatchString(id) {
		person.ID = strings.Clone(id)
		return p.withID(person, cell)
	}
	switch namesakes := p.keyed[person.Key]; len(namesakes) {
	case 0:
		if problem := person.standIn(c); problem != nil {
			return 0, problem
		}
		if problem := p.add(person); problem != nil {
			return 0, problem
		}
	case 1:
	default:
		return 0, fault.Invalid("", "error.row_namesakes", "Name", name)
	}
	index := p.keyed[person.Key][0]
	p.spelt[strings.Clone(cell)] = index
	return index, nil
}

// failed refuses a cell whose formula has.
func failed(cell string, c Column) *fault.Error {
	if strings.HasPrefix(cell, "#") && failedPattern.MatchString(cell) {
		return fault.Invalid("", "error.row_formula", "Column", c, "Value", usertext.Excerpt(cell))
	}
	return nil
}

// standIn refuses what is written in place of a name.
func (p Person) standIn(c Column) *fault.Error {
	switch {
	case byePattern.MatchString(usertext.Key(p.Name)):
		return fault.Invalid("", "error.row_bye", "Value", p.Name)
	case dittoPattern.MatchString(usertext.Key(p.Name)) || p.Key == "":
		return fault.Invalid("", "error.row_ditto", "Value", p.Name)
	case withoutAddress(p.Name) != p.Name:
		return fault.Invalid("", "error.row_address", "Column", c)
	}
	return nil
}

// withoutAddress takes e-mail addresses out of a name, which anybody may come to see.
func withoutAddress(name string) string {
	if !strings.Contains(name, "@") {
		return name
	}
	return strings.TrimSpace(addressPattern.ReplaceAllString(name, ""))
}

func (p *people) withID(person Person, cell string) (int, *fault.Error) {
	index, seen := p.byID[person.ID]
	switch namesakes := p.keyed[person.Key]; {
	case seen && p.all[index].Key != person.Key: // a row was copied, and only its name changed
		return 0, fault.Invalid("", "error.row_other_id", "Name", person.Name, "Other", p.all[index].Name)
	case seen:
		return index, nil
	case len(namesakes) == 1 && p.all[namesakes[0]].ID == "":
		index = namesakes[0]
		p.all[index].ID = person.ID
	default:
		if problem := p.add(person); problem != nil {
			return 0, problem
		}
		if index = len(p.all) - 1; len(namesakes) > 0 {
			clear(p.spelt) // the name alone no longer says who
		}
	}
	p.byID[person.ID], p.spellingOfID[person.ID] = index, strings.Clone(cell)
	return index, nil
}

func (p *people) add(person Person) *fault.Error {
	if len(p.all) == maxNames {
		return errTooLong
	}
	p.keyed[person.Key], p.all = append(p.keyed[person.Key], len(p.all)), append(p.all, person)
	return nil
}
