package robots

// maxHits is how many buckets a target may hit before all crowded rules are tried instead, once each.
const maxHits = 16

// search is the state of one look-up in a matcher.
type search struct {
	target  string
	without *Rule
	best    *candidate
	work    int
	// all, if not nil, collects the matching rules instead of the best being kept. Of rules with the same plain
	// pattern it gets the best two.
	all *[]*Rule
}

var noCandidate candidate

func (m *matcher) search(target string, without *Rule, all *[]*Rule) (winner *Rule, work int) {
	s := search{target: target, without: without, best: &noCandidate, work: len(target), all: all}
	for n, at := &m.nodes[0], 0; len(target)-at >= len(n.label); at++ {
		if n.label != "" && !samePrefix(target[at:], n.label) {
			break
		}
		at += len(n.label)
		if n.prefix[0].rank > s.best.rank {
			s.offer(&n.prefix)
		}
		if len(n.wild) > 0 {
			s.try(n.wild, 0)
		}
		if at == len(target) {
			s.offer(&n.exact)
			break
		}
		slot := int32(target[at] - n.low) // a lower byte wraps past the width
		if slot >= n.width || m.children[n.first+slot] == 0 {
			break
		}
		n = &m.nodes[m.children[n.first+slot]]
	}
	if len(m.loose) > 0 && m.loose[0].rank > s.best.rank {
		s.tryLoose(m)
	}
	return s.best.rule, s.work
}

// offer considers two rules that are known to match.
func (s *search) offer(two *[2]candidate) {
	for i := 0; i < len(two) && two[i].rank > s.best.rank; i++ {
		if two[i].rule != s.without {
			s.take(&two[i])
		}
	}
}

func (s *search) take(c *candidate) {
	if s.all != nil {
		*s.all = append(*s.all, c.rule)
	} else {
		s.best = c
	}
}

func (s *search) tryLoose(m *matcher) {
	var (
		hits  [maxHits]int32
		count int
		has   uint64
		gram  uint32
	)
	target, buckets, shift := s.target, m.buckets, m.shift
scan:
	for i := range len(target) {
		c := target[i]
		has |= 1 << (c & 63)
		gram = gram<<8 | uint32(c)
		hit := buckets[gramHash(gram, shift)]
		if hit == 0 {
			continue
		}
		for _, seen := range hits[:count] {
			if seen == hit {
				continue scan
			}
		}
		if count == maxHits {
			s.try(m.loose, 0)
			return
		}
		hits[count] = hit
		count++
	}
	for _, hit := range hits[:count] {
		s.try(m.filed[hit-1], ^has)
	}
	s.try(m.short, ^has)
}

// try goes down a best-first list for as long as it could beat the best so far. The target is known to have none of
// the lacking bytes.
func (s *search) try(list []candidate, lacking uint64) {
	for i := range list {
		c := &list[i]
		if c.rank <= s.best.rank {
			return
		}
		s.work++
		if c.bytes&lacking != 0 || c.rule == s.without {
			continue
		}
		s.work += len(s.target) + 8*len(c.rule.Parts)
		if c.rule.match(s.target, nil) {
			s.take(c)
		}
	}
}
