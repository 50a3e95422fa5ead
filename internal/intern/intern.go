// Package intern numbers distinct strings. It keeps them in one buffer with no pointer for each, which for a million
// URLs takes a third of the memory of a map, and nothing of the garbage collector's time.
package intern

import (
	"hash/maphash"
	"math/bits"
	"unsafe"
)

var seed = maphash.MakeSeed()

// Table is a set of strings in the order that they came. The zero Table is empty.
//
// A look-up in a large hash table spends most of its time waiting for memory. So a Bloom filter, small enough for the
// processor's cache, tells first whether a string is surely new. Those that are get their slots later and together,
// which lets the waits overlap.
type Table struct {
	text    []byte // each string, followed by "\n"
	entries []entry
	filter  []uint64

	// The slots use open addressing, and are at most two thirds full. The low bits of one are an entry's index plus 1,
	// or 0 if it is free. The other bits are a part of the entry's hash.
	slots     []uint32
	indexBits uint8
	placed    int // how many of the entries have a slot
}

type entry struct {
	end  uint32 // in text, past the "\n"
	hash uint32
}

// slotsPerWord gives the filter at least six bits for each string.
const slotsPerWord = 16

// Len returns how many strings there are.
func (t *Table) Len() int { return len(t.entries) }

// Text returns each string followed by "\n". Later additions do not change it.
func (t *Table) Text() string { return unsafe.String(unsafe.SliceData(t.text), len(t.text)) }

// At returns the string with index i.
func (t *Table) At(i int) string {
	start := uint32(0)
	if i > 0 {
		start = t.entries[i-1].end
	}
	return t.Text()[start : t.entries[i].end-1]
}

// Add returns the index of s, which is Len()-1 if it is new. It keeps a copy, not s.
func (t *Table) Add(s string) int {
	if 3*len(t.entries) >= 2*len(t.slots) {
		t.resize(2 * len(t.slots))
	}
	hash := uint32(maphash.String(seed, s))
	if t.mark(hash) {
		if index, ok := t.find(s, hash); ok {
			return index
		}
	}
	if len(t.text)+len(s) >= cap(t.text) { // WebAssembly never gives memory back, so few large steps waste least.
		t.text = withRoom(t.text, cap(t.text)+len(s)+1)
	}
	t.text = append(t.text, s...)
	t.text = append(t.text, '\n')
	t.entries = append(t.entries, entry{uint32(len(t.text)), hash})
	return len(t.entries) - 1
}

// Find returns the index of s, if it is there. Like Add, it may write to the table.
func (t *Table) Find(s string) (index int, ok bool) {
	if len(t.slots) == 0 {
		return 0, false
	}
	return t.find(s, uint32(maphash.String(seed, s)))
}

// Reserve makes room for about so many more strings, of so many bytes in all, which spares growing in steps.
func (t *Table) Reserve(count, bytes int) {
	t.text = withRoom(t.text, bytes+count)
	t.entries = withRoom(t.entries, count)
	needed := len(t.entries) + count
	if 3*needed > 2*len(t.slots) {
		t.resize(max(2*needed, 2*len(t.slots)))
	}
}

// withRoom is slices.Grow, except that it does not write to the room, which may never be used.
func withRoom[T any](items []T, more int) []T {
	if len(items)+more <= cap(items) {
		return items
	}
	return append(make([]T, 0, len(items)+max(more, len(items)/4)), items...)
}

// mark adds a hash to the filter, and reports whether it may have been there before.
func (t *Table) mark(hash uint32) bool {
	word := &t.filter[scale(hash, len(t.filter))]
	marks := uint64(1)<<(hash&63) | 1<<(hash>>6&63) | 1<<(hash>>12&63)
	wasThere := *word&marks == marks
	*word |= marks
	return wasThere
}

// scale maps a hash to a number below n. It goes by the high bits, since a slot and the filter keep the low ones.
func scale(hash uint32, n int) int { return int(uint64(hash) * uint64(n) >> 32) }

func (t *Table) find(s string, hash uint32) (index int, ok bool) {
	t.placeAll()
	for at := scale(hash, len(t.slots)); t.slots[at] != 0; at = t.slotAfter(at) {
		number := t.slots[at] ^ hash<<t.indexBits
		if number>>t.indexBits == 0 && t.At(int(number)-1) == s {
			return int(number) - 1, true
		}
	}
	return 0, false
}

// placeAll gives a slot to each entry that has none yet.
func (t *Table) placeAll() {
	for ; t.placed < len(t.entries); t.placed++ {
		hash := t.entries[t.placed].hash
		at := scale(hash, len(t.slots))
		for t.slots[at] != 0 {
			at = t.slotAfter(at)
		}
		t.slots[at] = hash<<t.indexBits | uint32(t.placed+1)
	}
}

func (t *Table) slotAfter(at int) int {
	if at+1 == len(t.slots) {
		return 0
	}
	return at + 1
}

func (t *Table) resize(slots int) {
	slots = max(slots, slotsPerWord)
	t.slots, t.placed = make([]uint32, slots), 0
	t.indexBits = uint8(bits.Len(uint(slots)))
	t.filter = make([]uint64, slots/slotsPerWord)
	for _, one := range t.entries {
		t.mark(one.hash)
	}
}
