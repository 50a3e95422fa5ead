package robots

import "strings"

// Rule is an Allow or Disallow line as one dialect applies it.
type Rule struct {
	Line     int
	Field    Field  // Allow or Disallow, as written
	Value    string // as written
	Pattern  string // as matched: escaped, and for some quirks rewritten
	Priority int    // the pattern's length as the dialect counts it
	Allows   bool   // the verdict if it wins; true for an empty Disallow too
	Implied  bool   // the line does not say this; a quirk of the dialect does

	// Parts are the pattern's literal pieces, in the form of [Dialect.Target], with a wildcard between each two. The
	// first must start the target, and is the only one that may be empty.
	Parts    []string
	Anchored bool // the last part must end the target
}

// String returns the rule's line as a clean file would spell it.
func (r *Rule) String() string { return r.Field.Line(r.Value) }

// Beats reports whether r wins over other where both match: the longer rule, then Allow (RFC 9309, 2.2.2), then the
// earlier line.
func (r *Rule) Beats(other *Rule) bool { return r.rank() > other.rank() }

// rank orders rules by precedence. It is above zero.
func (r *Rule) rank() uint64 {
	rank := uint64(r.Priority)<<33 | uint64(^uint32(r.Line))
	if r.Allows && (r.Field == Allow || r.Implied) {
		rank |= 1 << 32
	}
	return rank
}

// Rules returns what the dialect makes of one Allow or Disallow value. That is one rule, but none for an empty value
// that the dialect ignores, and two where Google extends an index page to its folder.
func (d Dialect) Rules(field Field, value string) []Rule { return d.appendRules(nil, 0, field, value) }

func (d Dialect) appendRules(rules []Rule, line int, field Field, value string) []Rule {
	q := d.quirks()
	rule := Rule{Line: line, Field: field, Value: value, Allows: field == Allow || value == ""}
	switch {
	case value == "" && field == Disallow && q.emptyDisallowAllows:
		rule.Implied = true
		return append(rules, rule.compiled(q, "/"))
	case value == "" && !q.emptyRuleMatches:
		return rules
	}

	pattern := escape(value, escapeNonASCII)
	if !q.rawEscapes {
		pattern = unescape(pattern, unreserved)
	}
	rules = append(rules, rule.compiled(q, pattern))
	if field == Allow && q.indexAllowsDir {
		if slash := strings.LastIndexByte(pattern, '/'); slash >= 0 && strings.HasPrefix(pattern[slash:], "/index.htm") {
			rule.Implied = true
			rules = append(rules, rule.compiled(q, pattern[:slash+1]+"$"))
		}
	}
	return rules
}

func (r Rule) compiled(q *quirks, pattern string) Rule {
	r.Pattern, r.Priority = pattern, len(pattern)
	pattern, r.Anchored = strings.CutSuffix(pattern, "$")
	pieces := strings.Split(pattern, "*")
	if q.literalLength {
		r.Priority = len(pattern) - (len(pieces) - 1)
	}
	if len(pieces) > 1 && pieces[len(pieces)-1] == "" {
		r.Anchored = false // "*$" ends anywhere
	}
	r.Parts = pieces[:0]
	for i, piece := range pieces {
		if !q.rawEscapes {
			piece = unescape(piece, specials)
		}
		if i == 0 || piece != "" {
			r.Parts = append(r.Parts, piece)
		}
	}
	return r
}

// Matches reports whether the rule's pattern matches a target in the form of [Dialect.Target].
func (r *Rule) Matches(target string) bool { return r.match(target, nil) }

// match takes each part at its leftmost place, and an anchored last part at the end, which needs no backtracking.
// If starts is not nil, it receives the offset of each part.
func (r *Rule) match(target string, starts []int) bool {
	if !strings.HasPrefix(target, r.Parts[0]) {
		return false
	}
	at := len(r.Parts[0])
	for i := 1; i < len(r.Parts); i++ {
		part, skip := r.Parts[i], -1
		if !r.Anchored || i < len(r.Parts)-1 {
			skip = strings.Index(target[at:], part)
		} else if strings.HasSuffix(target[at:], part) {
			skip = len(target) - at - len(part)
		}
		if skip < 0 {
			return false
		}
		if starts != nil {
			starts[i] = at + skip
		}
		at += skip + len(part)
	}
	return !r.Anchored || at == len(target)
}

// CanMatch reports whether any URL could match the rule. None can if the pattern does not start with "/" or "*", or
// holds a space or a control character, which a request always has encoded.
func (r *Rule) CanMatch() bool {
	if first := r.Parts[0]; first != "" && first[0] != '/' || first == "" && len(r.Parts) == 1 && r.Anchored {
		return false
	}
	return !strings.ContainsFunc(r.Pattern, func(c rune) bool { return c <= ' ' || c == 0x7F })
}
