package crash_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/zaryclub/zary/internal/store"
	. "github.com/zaryclub/zary/internal/test/testkit"
)

// facts are counts by what they count. A count of zero is left out.
type facts map[string]int

func (f facts) add(n int, format string, args ...any) {
	fact := fmt.Sprintf(format, args...)
	if f[fact] += n; f[fact] == 0 {
		delete(f, fact)
	}
}

func (f facts) plus(times int, other facts) facts {
	sum := maps.Clone(f)
	for fact, n := range other {
		sum.add(times*n, "%s", fact)
	}
	return sum
}

// change is a request, and all that it adds to a record.
type change struct {
	kind, token, route string
	body               any
	to                 *record
	adds               facts
}

// record is what one client has been told is stored about a tournament, a ledger or an online match.
// Nobody else changes those facts.
type record struct {
	path string
	want facts
	read func(witness) facts
	// doubt is a change whose answer was lost. Its client makes no other until that is cleared up.
	doubt *change
	// audited says that nothing has been asked of the record since it was last found right.
	audited bool
}

// witness reads what is stored.
type witness struct {
	*Client
	t  *testing.T
	db *store.DB
}

// audit holds the record against what is stored, and reports whether the change in doubt is part of that.
func (r *record) audit(w witness) (stored bool) {
	w.t.Helper()
	found := r.read(w)
	if stored = r.doubt != nil && maps.Equal(found, r.want.plus(1, r.doubt.adds)); stored {
		r.want = found
	}
	if excess := found.plus(-1, r.want); len(excess) > 0 {
		for _, fact := range slices.Sorted(maps.Keys(excess)) {
			w.t.Errorf("%s: %s: found %d, and %d was acknowledged", r.path, fact, found[fact], r.want[fact])
		}
		if r.doubt != nil {
			w.t.Errorf("the %s in doubt, if whole, adds %v", r.doubt.kind, r.doubt.adds)
		}
		w.t.FailNow()
	}
	r.doubt, r.audited = nil, true
	return stored
}
