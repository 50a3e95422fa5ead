package redirects_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/robotslab/robotslab/internal/packed"
	"github.com/robotslab/robotslab/internal/redirects"
	"github.com/robotslab/robotslab/robots/site"
)

// apache answers as the manual of mod_alias says: the first rule that fits whole segments wins, and the rest of the
// path and the query go along. It returns "" for no redirect.
func apache(rules []packed.Redirect, url string) string {
	for _, rule := range rules {
		rest, fits := strings.CutPrefix(url, rule.From)
		if fits && (rest == "" || strings.HasSuffix(rule.From, "/") || rest[0] == '/' || rest[0] == '?') {
			return rule.To + rest
		}
	}
	return ""
}

// crawl requests a URL and its targets from a server, until it has seen more than a crawler would.
func crawl(rules []packed.Redirect, url string) []string {
	var path []string
	for ; url != "" && len(path) <= redirects.MaxHops+1; url = apache(rules, url) {
		path = append(path, url)
	}
	return path
}

func TestPrefixesRedirectAsApacheDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(17, 3))
	pick := func(words ...string) string { return words[random.IntN(len(words))] }
	folder := func() string { return pick("/a", "/b", "/ab", "/c", "/d", "/no") + pick("", "", "/a", "/x") }
	seen := map[redirects.Kind]int{}
	for range 1000 {
		var rules []packed.Redirect
		sources := map[string]bool{}
		for range 1 + random.IntN(4) {
			end := pick("", "/")
			rules = append(rules, packed.Redirect{From: folder() + end, To: folder() + end, IsPrefix: true})
			sources[rules[len(rules)-1].From] = true
		}
		var listed []string
		for range 12 {
			url := folder() + pick("", "/", "/page", "er") + pick("", "?q=/a")
			if !slices.Contains(listed, url) {
				listed = append(listed, url)
			}
			if apache(rules, url) != "" {
				sources[url] = true
			}
		}

		list := site.NewList(listed, "clicks", slices.Repeat([]float64{1}, len(listed)))
		chains, all := judge(t, list, rules).Worst(redirects.Kinds, 100)
		if all != len(sources) {
			t.Fatalf("%v and %v: got %+v, want one for each of %v", rules, listed, chains, sources)
		}
		for _, chain := range chains {
			seen[chain.Kind]++
			path := crawl(rules, chain.Steps[0].URL)
			isEndless := len(path) > redirects.MaxHops+1
			next := map[string]string{}
			for i, url := range path[1:] {
				next[path[i]] = url
			}
			kind, _ := walk(next, path[0])
			isAstray := func(step redirects.Step) bool { return step.URL != path[step.Hop] }
			switch {
			case isEndless && chain.Kind != redirects.Loop && chain.Kind != kind:
			case !isEndless && (chain.Kind != kind || slices.ContainsFunc(chain.Steps, isAstray)):
			default:
				continue
			}
			t.Fatalf("%v: got %+v, want %s by %v", rules, chain, kind, path)
		}
	}
	if seen[redirects.Loop] == 0 || seen[redirects.BlockedHop] == 0 || seen[redirects.BlockedTarget] == 0 {
		t.Errorf("only these kinds came up: %v", seen)
	}
}

func TestAWholeSiteMoves(t *testing.T) {
	list := site.NewList([]string{"https://a.example/ok", "https://b.example/no"}, "clicks", []float64{7, 90})
	rules := []packed.Redirect{{From: "/", To: "https://b.example/no/", IsPrefix: true}}
	chains, all := judge(t, list, rules).Worst([]redirects.Kind{redirects.BlockedTarget}, 1)
	if all != 2 || chains[0].Weight != 7 || chains[0].Steps[1].URL != "https://b.example/no/ok" {
		t.Errorf("got %d, and %+v", all, chains)
	}
}

func TestTheURLsUnderAPrefixNameTheOldSite(t *testing.T) {
	list := site.NewList([]string{"https://b.example/blog/no", "https://a.example/other"}, "clicks", []float64{50, 900})
	for from, to := range map[string]string{"/blog/": "https://a.example/", "/": "https://a.example/"} {
		chains, _ := judge(t, list, []packed.Redirect{{From: from, To: to, IsPrefix: true}}).Worst(redirects.Kinds, 1)
		if chains[0].Weight != 50 || !strings.HasPrefix(chains[0].Steps[1].URL, to) {
			t.Errorf("%s: got %+v", from, chains)
		}
	}
}

// Apache 2.4 ends the first chain after three hops, and answers 410 for the second URL.
func TestAChainThatEndsIsNoLoopAndAStopComesFirst(t *testing.T) {
	list := site.NewList([]string{"https://a.example/blog/2020/a", "/blog/dead/a"}, "clicks", []float64{1, 2})
	chains, _ := judge(t, list, []packed.Redirect{
		{From: "/blog/dead", IsPrefix: true},
		{From: "/blog", To: "https://a.example/news", IsPrefix: true},
		{From: "/news/2020", To: "https://a.example/blog/archive/2020", IsPrefix: true},
	}).Worst(redirects.Kinds, 1)
	if chains[0].Kind != redirects.Followed || chains[0].Hops != 3 || chains[0].Weight != 1 {
		t.Errorf("got %+v", chains)
	}
}

func TestWhichListedURLsAreFollowed(t *testing.T) {
	urls := []string{"https://a.example/old?id=5", "https://a.example/old/a", "https://b.example/old/a"}
	list := site.NewList(urls, "clicks", []float64{1, 10, 100})
	for want, rows := range map[float64][]packed.Redirect{
		1:   {{From: "/old", To: "/no", KeepsQuery: true}},
		100: {{From: "https://b.example/old", To: "/no", IsPrefix: true, IsAlias: true}},
		0:   {{From: "/old", IsPrefix: true}, {From: "/old/a", To: "/no", IsPrefix: true}},
	} {
		totals := judge(t, list, rows).Totals
		if got := totals[slices.Index(redirects.Kinds, redirects.BlockedTarget)].Weight; got != want {
			t.Errorf("%+v: got %v", rows, totals)
		}
	}
}
