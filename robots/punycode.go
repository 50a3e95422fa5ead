package robots

import (
	"strings"
	"unicode/utf8"
)

// asciiHost spells an international host name as DNS does, so that both spellings are one site. It stands in for
// x/net/idna, whose Unicode tables are too large for the engine's download, and so maps no look-alike characters.
func asciiHost(host string) string {
	labels := strings.Split(host, ".")
	for i, label := range labels {
		if strings.ContainsFunc(label, func(c rune) bool { return c >= utf8.RuneSelf }) {
			labels[i] = "xn--" + punycode([]rune(label))
		}
	}
	return strings.Join(labels, ".")
}

// punycode encodes one label (RFC 3492, 6.3).
func punycode(label []rune) string {
	const digits, base, tMin, tMax = "abcdefghijklmnopqrstuvwxyz0123456789", 36, 1, 26
	var out []byte
	for _, c := range label {
		if c < utf8.RuneSelf {
			out = append(out, byte(c))
		}
	}
	done, damp := len(out), 700
	if done > 0 {
		out = append(out, '-')
	}
	for n, delta, bias := rune(utf8.RuneSelf), 0, 72; done < len(label); n, delta = n+1, delta+1 {
		next := rune(utf8.MaxRune)
		for _, c := range label {
			if c >= n {
				next = min(next, c)
			}
		}
		delta, n = delta+int(next-n)*(done+1), next
		for _, c := range label {
			if c < n {
				delta++
			}
			if c != n {
				continue
			}
			q := delta
			for k := base; ; k += base {
				t := min(max(k-bias, tMin), tMax)
				if q < t {
					break
				}
				out, q = append(out, digits[t+(q-t)%(base-t)]), (q-t)/(base-t)
			}
			out, done = append(out, digits[q]), done+1

			delta, damp = delta/damp, 2
			for bias, delta = 0, delta+delta/done; delta > (base-tMin)*tMax/2; bias += base {
				delta /= base - tMin
			}
			bias, delta = bias+base*delta/(delta+38), 0
		}
	}
	return string(out)
}
