package robots

import (
	"math/bits"
	"slices"

	"github.com/robotslab/robotslab/internal/order"
)

// matcher finds the winning rule without trying every rule.
//
// Rules hang in a radix trie under their first part, so one walk settles all plain prefixes and meets only the
// wildcard rules that start right. Where many wildcard rules start alike ("/*…"), each is filed instead under the
// rarest four bytes of its later parts, and one pass over the target finds those candidates. Those look-ups are
// independent, so they can be taken four at a step, which an Aho-Corasick automaton would not allow.
type matcher struct {
	nodes    []node
	children []int32 // each node's slice of this maps a next byte to a node; 0 is none

	loose   []candidate // the crowded rules, best first
	short   []candidate // those of them without four bytes in a row
	buckets []int32     // by gram hash: 1 + an index into filed, or 0
	filed   [][]candidate
	shift   uint
}

type candidate struct {
	rank  uint64
	bytes uint64 // the bytes that a target must have, as a set of their low six bits
	rule  *Rule
}

type node struct {
	label         string       // the edge into the node, after the byte that chose it
	word, mask    uint64       // its first eight bytes, and how many of them there are
	prefix, exact [2]candidate // the best two that end here, without and with "$"
	wild          []candidate  // best first
	first, width  int32        // its slice of children
	low           byte         // the byte of its first child
}

const (
	gramSize = 4
	// maxWildAtNode is how many wildcard rules are cheaper to try one by one than to find by a pass over the target.
	maxWildAtNode = 2
)

func newMatcher(rules []*Rule) *matcher {
	m := &matcher{nodes: make([]node, 0, 3*len(rules)/2+1)}
	m.addNode(slices.Clone(rules), make([]*Rule, len(rules)), 0)
	m.fileLoose()
	return m
}

// addNode adds the subtree of rules whose first parts share depth bytes, and returns its index. It sorts them by their
// next byte into spare, which is as long, and the two then change roles.
func (m *matcher) addNode(rules, spare []*Rule, depth int) int32 {
	index := len(m.nodes)
	m.nodes = append(m.nodes, node{})
	if len(rules) == 0 {
		return 0
	}
	first := rules[0].Parts[0]
	end := len(first)
	for _, rule := range rules[1:] {
		shared, part := depth, rule.Parts[0]
		for shared < end && shared < len(part) && part[shared] == first[shared] {
			shared++
		}
		end = shared
		if end == depth {
			break
		}
	}
	n := &m.nodes[index]
	n.setLabel(first[depth:end])
	low, high := byte(0xFF), byte(0)
	longer := rules[:0]
	for _, rule := range rules {
		part := rule.Parts[0]
		if len(part) == end {
			n.hold(rule)
		} else {
			low = min(low, part[end])
			high = max(high, part[end])
			longer = append(longer, rule)
		}
	}
	if len(n.wild) > maxWildAtNode {
		m.loose = append(m.loose, n.wild...)
		n.wild = nil
	}
	sortBestFirst(n.wild)
	if len(longer) == 0 {
		return int32(index)
	}

	// Each child's slot first counts its rules, then holds where they end in spare, and last its node.
	slots, width := len(m.children), int(high-low)+1
	n.low, n.first, n.width = low, int32(slots), int32(width)
	m.children = append(m.children, make([]int32, width)...)
	counts, total := m.children[slots:], int32(0)
	for _, rule := range longer {
		counts[rule.Parts[0][end]-low]++
	}
	for i, count := range counts {
		counts[i] = total
		total += count
	}
	for _, rule := range longer {
		at := &counts[rule.Parts[0][end]-low]
		spare[*at] = rule
		*at++
	}
	for slot, from := slots, int32(0); slot < slots+width; slot++ {
		to, child := m.children[slot], int32(0)
		if to > from {
			child = m.addNode(spare[from:to], rules[from:to], end+1)
		}
		m.children[slot] = child
		from = to
	}
	return int32(index)
}

func (n *node) setLabel(label string) {
	n.label = label
	for i := range min(len(label), wordSize) {
		n.word |= uint64(label[i]) << (8 * i)
		n.mask |= 0xFF << (8 * i)
	}
}

func (n *node) hold(rule *Rule) {
	c := candidate{rank: rule.rank(), rule: rule}
	switch {
	case len(rule.Parts) > 1:
		n.wild = append(n.wild, c)
	case rule.Anchored:
		keepBestTwo(&n.exact, c)
	default:
		keepBestTwo(&n.prefix, c)
	}
}

// keepBestTwo is not inlined, which would only add to the download.
//
//go:noinline
func keepBestTwo(two *[2]candidate, c candidate) {
	if c.rank > two[0].rank {
		two[0], two[1] = c, two[0]
	} else if c.rank > two[1].rank {
		two[1] = c
	}
}

func sortBestFirst(list []candidate) {
	order.By(list, func(a, b candidate) int { return int(int64(b.rank - a.rank)) })
}

func (m *matcher) fileLoose() {
	if len(m.loose) == 0 {
		return
	}
	sortBestFirst(m.loose)
	size := min(bits.Len(uint(len(m.loose)))+7, 18) // sparse enough that an unrelated gram seldom hits
	m.shift = uint(64 - size)
	m.buckets = make([]int32, 1<<size)

	uses := make([]int32, len(m.buckets))
	for _, c := range m.loose {
		m.eachGram(c.rule, func(hash uint64) { uses[hash]++ })
	}
	for i := range m.loose {
		c := &m.loose[i]
		for _, part := range c.rule.Parts {
			for j := range len(part) {
				c.bytes |= 1 << (part[j] & 63)
			}
		}
		rarest := -1
		m.eachGram(c.rule, func(hash uint64) {
			// On a tie take the later gram: the end of a part, as in "sort=", is the rarer in ordinary URLs.
			if rarest < 0 || uses[hash] <= uses[rarest] {
				rarest = int(hash)
			}
		})
		if rarest < 0 {
			m.short = append(m.short, *c)
			continue
		}
		if m.buckets[rarest] == 0 {
			m.filed = append(m.filed, nil)
			m.buckets[rarest] = int32(len(m.filed))
		}
		list := &m.filed[m.buckets[rarest]-1]
		*list = append(*list, *c)
	}
}

// gramHash hashes the low four bytes of a word.
func gramHash(word uint64, shift uint) uint64 { return (word << 32) * 0x9E3779B1 >> (shift & 63) }

// eachGram is not inlined, which would only add to the download.
//
//go:noinline
func (m *matcher) eachGram(rule *Rule, visit func(hash uint64)) {
	for _, part := range rule.Parts {
		var gram uint64
		for i := range len(part) {
			gram = gram>>8 | uint64(part[i])<<24
			if i >= gramSize-1 {
				visit(gramHash(gram, m.shift))
			}
		}
	}
}
