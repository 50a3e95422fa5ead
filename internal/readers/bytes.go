package readers

import (
	"math/bits"
	"unsafe"
)

// For tests of eight bytes at once.
const (
	eachByte uint64 = 0x0101010101010101
	highBits uint64 = 0x8080808080808080
)

// wordAt returns the eight bytes from an index on, the first of them lowest. It compiles to one load.
func wordAt(text string, at int) uint64 {
	s := text[at : at+8]
	return uint64(s[0]) | uint64(s[1])<<8 | uint64(s[2])<<16 | uint64(s[3])<<24 |
		uint64(s[4])<<32 | uint64(s[5])<<40 | uint64(s[6])<<48 | uint64(s[7])<<56
}

// markEither sets the high bit of the first byte of a word that is a or b, and maybe of later ones ("Bit Twiddling
// Hacks", the test for a zero byte).
func markEither(word uint64, a, b byte) uint64 {
	x, y := word^(eachByte*uint64(a)), word^(eachByte*uint64(b))
	return ((x-eachByte)&^x | (y-eachByte)&^y) & highBits
}

// firstMarked returns the index of the first byte of a word that is not 0.
func firstMarked(marks uint64) int { return bits.TrailingZeros64(marks) >> 3 }

func isVisibleASCII(c byte) bool { return ' ' < c && c <= '~' }

// view returns bytes as a string without copying them. It is good only until they change.
func view(b []byte) string { return unsafe.String(unsafe.SliceData(b), len(b)) }
