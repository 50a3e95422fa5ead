package intern_test

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/robotslab/robotslab/internal/intern"
)

// The largest case has enough strings for some to share all 32 bits of their hash.
func TestNumbersStringsAsAMapDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, kinds := range []int{1, 10, 1000, 400_000} {
		var table intern.Table
		var text strings.Builder
		indexes := map[string]int{}
		for range 2 * kinds {
			if random.IntN(kinds) < 3 {
				table.Reserve(random.IntN(kinds), random.IntN(kinds))
			}
			s := strings.TrimPrefix(strconv.Itoa(random.IntN(kinds)), "0")
			want, ok := indexes[s]
			if random.IntN(50) == 0 {
				got, found := table.Find(s)
				if got != want || found != ok {
					t.Fatalf("Find(%q) gives %d, %t; want %d, %t", s, got, found, want, ok)
				}
			}
			if !ok {
				want = len(indexes)
				indexes[s] = want
				text.WriteString(s + "\n")
			}
			got := table.Add(s)
			if got != want || table.At(got) != s {
				t.Fatalf("%q got the index %d, which has %q; want %d", s, got, table.At(got), want)
			}
		}
		if table.Len() != len(indexes) || table.Text() != text.String() {
			t.Errorf("got %d strings in %d bytes, want %d in %d", table.Len(), len(table.Text()), len(indexes), text.Len())
		}
	}
}
