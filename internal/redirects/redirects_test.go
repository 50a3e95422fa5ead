package redirects_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/robotslab/robotslab/internal/imported"
	"github.com/robotslab/robotslab/internal/packed"
	"github.com/robotslab/robotslab/internal/redirects"
	"github.com/robotslab/robotslab/robots"
	"github.com/robotslab/robotslab/robots/site"
)

var home = robots.Origin{Scheme: "https", Host: "a.example"}

func judge(t *testing.T, list *site.List, rows []packed.Redirect) *redirects.Audit {
	t.Helper()
	file := robots.Parse("User-agent: *\nDisallow: /no\n")
	other := site.Site{Origin: robots.Origin{Scheme: "https", Host: "b.example"}, File: file}
	sites, err := site.NewSet(site.Site{Origin: home, File: file}, other)
	if err != nil {
		t.Fatal(err)
	}
	crawler, err := site.ResolveCrawler("Googlebot")
	if err != nil {
		t.Fatal(err)
	}
	files := imported.Files{Lists: []imported.List{{URLs: list.URLs}, {URLs: new(packed.URLs), Redirects: rows}}}
	pages, err := files.Pages(home)
	if err != nil {
		t.Fatal(err)
	}
	return redirects.New(home, pages.List, pages.Maps...).Judge(sites, crawler)
}

// walk follows one chain step by step. It tells verdicts by the spelling of the URLs.
func walk(next map[string]string, source string) (kind redirects.Kind, path []string) {
	for url := source; url != ""; url = next[url] {
		if slices.Contains(path, url) {
			return redirects.Loop, append(path, url)
		}
		path = append(path, url)
	}
	isElsewhere := func(url string) bool { return strings.Contains(url, "c.example") }
	blocked := slices.IndexFunc(path, func(url string) bool { return strings.Contains(url, "/no") && !isElsewhere(url) })
	switch {
	case blocked == 0:
		return redirects.BlockedSource, path
	case blocked == len(path)-1:
		return redirects.BlockedTarget, path
	case blocked > 0:
		return redirects.BlockedHop, path
	case len(path) > 11:
		return redirects.TooLong, path
	case slices.ContainsFunc(path, isElsewhere):
		return redirects.Unjudged, path
	default:
		return redirects.Followed, path
	}
}

// plain undoes the other spellings of a URL.
var plain = strings.NewReplacer("é", "%C3%A9", "A.EXAMPLE:443", "a.example", "#top", "")

func TestFindingsAndTotalsAreThoseOfAPlainWalk(t *testing.T) {
	random := rand.New(rand.NewPCG(17, 1))
	pick := func(words ...string) string { return words[random.IntN(len(words))] }
	respell := func(url string) string {
		url = strings.Replace(url, "%C3%A9", pick("%C3%A9", "é"), 1)
		return strings.Replace(url, "a.example", pick("a.example", "A.EXAMPLE:443"), 1) + pick("", "#top")
	}
	seen := map[redirects.Kind]bool{}
	for range 500 {
		urls, clicks := make([]string, 2+random.IntN(40)), map[string]float64{}
		var weights []float64
		for i := range urls {
			folder := pick("ok", "ok", "ok", "ok", "ok", "ok", "%C3%A9", "no")
			urls[i] = fmt.Sprintf("https://%s.example/%s/%d", pick("a", "a", "a", "a", "b", "c"), folder, i)
			clicks[urls[i]] = float64(random.IntN(5))
			weights = append(weights, clicks[urls[i]])
		}
		var rows []packed.Redirect
		next := map[string]string{}
		for i := range len(urls) - 1 {
			from, to := urls[i], urls[i+1]
			if random.IntN(8) == 0 {
				from, to = pick(urls...), pick(urls...)
			}
			rows = append(rows, packed.Redirect{From: respell(from), To: respell(to)})
			if next[from] == "" {
				next[from] = to
			}
		}

		audit := judge(t, site.NewList(urls, "clicks", weights), rows)
		chains, all := audit.Worst(redirects.Kinds, len(rows))
		if all != len(next) || len(chains) != all {
			t.Fatalf("%v: got %d chains", rows, all)
		}
		totals := map[redirects.Kind]site.Tally{}
		for source := range next {
			kind, _ := walk(next, source)
			totals[kind] = site.Tally{URLs: totals[kind].URLs + 1, Weight: totals[kind].Weight + clicks[source]}
			seen[kind] = true
		}
		for _, total := range audit.Totals {
			if total.Tally != totals[total.Kind] {
				t.Fatalf("%v: got %v, want %v", rows, total, totals[total.Kind])
			}
		}
		for i, chain := range chains {
			source := plain.Replace(chain.Steps[0].URL)
			kind, path := walk(next, source)
			isAstray := func(step redirects.Step) bool { return plain.Replace(step.URL) != path[step.Hop] }
			if chain.Kind != kind || chain.Hops != len(path)-1 || chain.Weight != clicks[source] ||
				slices.ContainsFunc(chain.Steps, isAstray) || i > 0 && chain.Weight > chains[i-1].Weight {
				t.Fatalf("%v: got %+v, want %s by %v", rows, chain, kind, path)
			}
		}
	}
	if len(seen) != len(redirects.Kinds) {
		t.Errorf("only these kinds came up: %v", seen)
	}
}

func TestBarePaths(t *testing.T) {
	for _, test := range []struct {
		from, to  string
		kind      redirects.Kind
		uncovered []redirects.SiteURLs
	}{
		{"/a", "/no", redirects.BlockedTarget, nil},
		{"/a", "/a", redirects.Loop, nil},
		{"https://c.example/a", "/no", redirects.Unjudged, []redirects.SiteURLs{{Origin: "https://c.example", URLs: 2}}},
		{"http://a.example/a", "https://a.example/a", redirects.Unjudged,
			[]redirects.SiteURLs{{Origin: "http://a.example", URLs: 1}}},
		{"/a", "https://a.example/a", redirects.Unjudged, []redirects.SiteURLs{{URLs: 1}}},
	} {
		audit := judge(t, site.NewList(nil, "", nil), []packed.Redirect{{From: test.from, To: test.to}})
		chains, _ := audit.Worst(redirects.Kinds, 1)
		if chains[0].Kind != test.kind || chains[0].Steps[0].URL != test.from ||
			!slices.Equal(audit.Uncovered, test.uncovered) {
			t.Errorf("%+v: got %+v and %+v", test, chains, audit.Uncovered)
		}
	}
}

func TestAnExportNamesTheOldSite(t *testing.T) {
	for _, test := range []struct {
		listed, other, source string // with 900 and 1,000 clicks
		weight                float64
	}{
		{"https://c.example/x", "https://a.example/z", "https://c.example/x", 900},
		{"https://c.example/x", "https://a.example/x", "/x", 1000},
		{"https://m.a.example/x", "https://m.a.example/z", "https://m.a.example/x", 900},
		{"https://m.a.example/x", "https://a.example/z", "/x", 0},
	} {
		list := site.NewList([]string{test.listed, test.other}, "clicks", []float64{900, 1000})
		audit := judge(t, list, []packed.Redirect{{From: "/x", To: "https://a.example/no"}})
		chains, _ := audit.Worst(redirects.Kinds, 1)
		if chains[0].Steps[0].URL != test.source || chains[0].Weight != test.weight {
			t.Errorf("%+v: got %+v", test, chains)
		}
	}
}

// A walk from each of these would take 45 billion steps.
func TestOneLongChain(t *testing.T) {
	rows := make([]packed.Redirect, 300_000)
	for i := range rows {
		rows[i] = packed.Redirect{From: fmt.Sprint("/", i), To: fmt.Sprint("/", i+1)}
	}
	chains, all := judge(t, site.NewList(nil, "", nil), rows).Worst([]redirects.Kind{redirects.TooLong}, 1)
	if all != len(rows)-redirects.MaxHops || chains[0].Hops != len(rows) {
		t.Errorf("got %d, and %+v", all, chains)
	}
}
