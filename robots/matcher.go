package robots

import (
	"math/bits"
	"slices"
	"strings"

	"github.com/robotslab/robotslab/internal/order"
)

// matcher finds the winning rule without trying every rule.
//
// Rules hang in a radix trie under their first part, so one walk settles all plain prefixes and meets only the
// wildcard rules that start right. Where many wildcard rules start alike ("/*…"), each is filed instead under the
// rarest four bytes of its later parts, and one pass over the target finds those candidates.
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
	sorted := slices.Clone(rules)
	order.By(sorted, func(a, b *Rule) int { return strings.Compare(a.Parts[0], b.Parts[0]) })
	m := &matcher{nodes: make([]node, 0, 2*len(rules)+1)}
	m.addNode(sorted, 0)
	m.fileLoose()
	return m
}

// addNode adds the subtree of sorted rules whose first parts share depth bytes, and returns its index.
func (m *matcher) addNode(rules []*Rule, depth int) int32 {
	index := len(m.nodes)
	m.nodes = append(m.nodes, node{})
	if len(rules) == 0 {
		return 0
	}
	first, last := rules[0].Parts[0], rules[len(rules)-1].Parts[0]
	end := depth
	for end < len(first) && first[end] == last[end] {
		end++
	}
	n := node{label: first[depth:end]}
	for ; len(rules) > 0 && len(rules[0].Parts[0]) == end; rules = rules[1:] {
		n.hold(rules[0])
	}
	if len(n.wild) > maxWildAtNode {
		m.loose, n.wild = append(m.loose, n.wild...), nil
	}
	sortBestFirst(n.wild)

	if len(rules) > 0 {
		n.low = rules[0].Parts[0][end]
		n.first, n.width = int32(len(m.children)), int32(last[end]-n.low)+1
		m.children = append(m.children, make([]int32, n.width)...)
	}
	for len(rules) > 0 {
		next, count := rules[0].Parts[0][end], 1
		for count < len(rules) && rules[count].Parts[0][end] == next {
			count++
		}
		child := m.addNode(rules[:count], end+1)
		m.children[n.first+int32(next-n.low)] = child
		rules = rules[count:]
	}
	m.nodes[index] = n
	return int32(index)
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
	m.shift, m.buckets = uint(32-size), make([]int32, 1<<size)

	uses := make([]int32, len(m.buckets))
	for _, c := range m.loose {
		m.eachGram(c.rule, func(hash uint32) { uses[hash]++ })
	}
	for i := range m.loose {
		c := &m.loose[i]
		for _, part := range c.rule.Parts {
			for j := range len(part) {
				c.bytes |= 1 << (part[j] & 63)
			}
		}
		rarest := -1
		m.eachGram(c.rule, func(hash uint32) {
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

func gramHash(gram uint32, shift uint) uint32 { return gram * 0x9E3779B1 >> (shift & 31) }

func (m *matcher) eachGram(rule *Rule, visit func(hash uint32)) {
	for _, part := range rule.Parts {
		var gram uint32
		for i := range len(part) {
			if gram = gram<<8 | uint32(part[i]); i >= gramSize-1 {
				visit(gramHash(gram, m.shift))
			}
		}
	}
}
