package robots

import "strings"

const upperHex = "0123456789ABCDEF"

func escapeNonASCII(c byte) bool  { return c >= 0x80 }
func escapeInRequest(c byte) bool { return c <= ' ' || c >= 0x7F }

// unreserved characters mean the same escaped or not (RFC 3986, 2.3).
func unreserved(c byte) bool {
	return isLetter(c) || isDigit(c) || c == '-' || c == '.' || c == '_' || c == '~'
}

// specials are what a rule must escape to match them literally (RFC 9309, 2.2.3).
func specials(c byte) bool { return c == '*' || c == '$' }

func unreservedOrSpecial(c byte) bool { return unreserved(c) || specials(c) }

func isHex(c byte) bool { return isDigit(c) || 'a' <= c|0x20 && c|0x20 <= 'f' }

// escapeAt returns the byte that s[i:] begins by escaping, if it does.
func escapeAt(s string, i int) (byte, bool) {
	if s[i] != '%' || i+2 >= len(s) || !isHex(s[i+1]) || !isHex(s[i+2]) {
		return 0, false
	}
	digit := func(c byte) byte { return c&15 + c>>6*9 }
	return digit(s[i+1])<<4 | digit(s[i+2]), true
}

// escape percent-encodes the chosen bytes, which must not be printable ASCII, and upper-cases the escapes that are
// there. A stray "%" stays.
func escape(s string, chosen func(byte) bool) string {
	var out []byte
	copied := 0
	for i := range len(s) {
		c, width := s[i], 1
		if c > ' ' && c < 0x7F && c != '%' {
			continue
		}
		if value, ok := escapeAt(s, i); ok && max(s[i+1], s[i+2]) >= 'a' {
			c, width = value, 3
		} else if !chosen(c) {
			continue
		}
		if out == nil {
			out = make([]byte, 0, 2*len(s))
		}
		out = append(append(out, s[copied:i]...), '%', upperHex[c>>4], upperHex[c&15])
		copied = i + width
	}
	if out == nil {
		return s
	}
	return string(append(out, s[copied:]...))
}

// unescape decodes the escapes of the chosen bytes. It leaves one that would complete a stray "%" before it into a
// new escape, so that decoding twice is the same as once.
func unescape(s string, chosen func(byte) bool) string {
	first := strings.IndexByte(s, '%')
	if first < 0 {
		return s
	}
	var out []byte
	copied := 0
	for i := first; i < len(s); i++ {
		c, ok := escapeAt(s, i)
		if !ok || !chosen(c) || isHex(c) && (i > 0 && s[i-1] == '%' || i > 1 && s[i-2] == '%' && isHex(s[i-1])) {
			continue
		}
		out = append(append(out, s[copied:i]...), c)
		copied = i + 3
	}
	if out == nil {
		return s
	}
	return string(append(out, s[copied:]...))
}

// Target returns what the dialect matches rules against, given a [URL.Path]. Google takes the path as it is; the
// others decode the escapes that make no difference, so that "/%62az" is "/baz" (RFC 9309, 2.2.2).
func (d Dialect) Target(path string) string {
	if d.quirks().rawEscapes {
		return path
	}
	return unescape(path, unreservedOrSpecial)
}
