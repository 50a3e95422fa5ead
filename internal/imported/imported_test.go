package imported_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/robotslab/robotslab/internal/imported"
	"github.com/robotslab/robotslab/internal/packed"
	"github.com/robotslab/robotslab/robots"
)

var home = robots.Origin{Scheme: "https", Host: "a.example"}

func listOf(clicks []float64, urls ...string) *packed.URLs {
	list := &packed.URLs{Text: strings.Join(urls, "\n") + "\n", Count: len(urls), Weights: clicks}
	if clicks != nil {
		list.WeightName = "clicks"
	}
	return list
}

func TestJoiningKeepsFactsAndOneKindOfWeight(t *testing.T) {
	views, sitemap := listOf([]float64{90, 9}, "/a", "/c"), listOf(nil, "https://a.example/a")
	crawl := listOf([]float64{2, 3}, "/b", "/a")
	views.WeightName, views.WeightRank = "views", 2
	sitemap.InSitemap, crawl.Noindex = []bool{true}, []bool{true, false}
	files := imported.Files{Lists: []imported.List{{URLs: views}, {URLs: sitemap}, {URLs: crawl}}}

	pages, err := files.Pages(files.Sites()[0].Origin)
	if err != nil || pages.Text != "https://a.example/a\n/c\n/b\n" || !slices.Equal(pages.Weights, []float64{3, 0, 2}) {
		t.Fatalf("got %+v, %v", pages, err)
	}
	placed := pages.PlacedOn(home)
	if !slices.Equal(placed.InSitemap, []bool{true, false, false}) ||
		!slices.Equal(placed.Noindex, []bool{false, false, true}) {
		t.Errorf("got %+v", placed.URLs)
	}
	if !strings.Contains(pages.Notes[0], "views are left out") || pages.Notes[1]+pages.Notes[2] != "" {
		t.Errorf("got the notes %q", pages.Notes)
	}
	pages, _ = files.Pages(robots.Origin{Scheme: "https", Host: "b.example"})
	if pages.Len() != 4 {
		t.Errorf("on another site, /a is another page, but got %q", pages.Text)
	}
}

func TestHitsAndClicksEqualAPlainCount(t *testing.T) {
	random := rand.New(rand.NewPCG(17, 2))
	pick := func(words ...string) string { return words[random.IntN(len(words))] }
	spell := func(page int) string {
		return fmt.Sprint(pick("", "https://a.example", "HTTPS://A.example:443"), pick("/é/", "/%C3%A9/"), page)
	}
	type sums struct{ clicks, hits int }
	for range 200 {
		want := map[string]sums{}
		var files imported.Files
		for page := range random.IntN(10) {
			clicks := random.IntN(4)
			want[fmt.Sprint("/%C3%A9/", page)] = sums{clicks: clicks}
			files.Lists = append(files.Lists, imported.List{URLs: listOf([]float64{float64(clicks)}, spell(page))})
		}
		for range 1 + random.IntN(3) {
			var log packed.LogSum
			for range random.IntN(30) {
				page, hits := random.IntN(20), 1+random.IntN(9)
				path := fmt.Sprint("/%C3%A9/", page)
				want[path] = sums{want[path].clicks, want[path].hits + hits}
				crawler := log.Crawler(pick("Googlebot", "GPTBot"))
				if err := log.Add(crawler, spell(page), int32(200+random.IntN(2)), packed.Hits{Count: hits}); err != nil {
					t.Fatal(err)
				}
			}
			files.Logs = append(files.Logs, log.Log())
		}

		pages, err := files.Pages(home)
		if err != nil || pages.Len() != len(want) {
			t.Fatalf("got %+v and %v, want %v", pages, err, want)
		}
		for i := range pages.Len() {
			if got := (sums{int(pages.Weight(i)), pages.HitsOn(i)}); got != want[pages.Path(i)] {
				t.Fatalf("%s has %+v, want %+v", pages.URL(i), got, want[pages.Path(i)])
			}
		}
	}
}

func TestAMapsBarePathsAreListedOnTheirOwnSite(t *testing.T) {
	export := imported.List{URLs: listOf([]float64{900}, "https://old.example/x")}
	for _, test := range []struct{ from, to, want string }{
		{"/x", "https://a.example/y", "https://old.example/x https://a.example/y"},
		{"https://old.example/x", "/y", "https://old.example/x https://old.example/y"},
		{"/x", "/y", "https://old.example/x /x /y"},
		{"/y", "https://a.example/y", "https://old.example/x https://a.example/y"},
	} {
		moves := imported.List{URLs: listOf(nil, test.from, test.to)}
		moves.Redirects = []packed.Redirect{{From: test.from, To: test.to}}
		files := imported.Files{Lists: []imported.List{export, moves}}
		pages, err := files.Pages(home)
		if err != nil || !slices.Equal(strings.Fields(pages.Text), strings.Fields(test.want)) {
			t.Errorf("%+v: got %q, %v", test, pages.Text, err)
		}
	}
}

func TestAMapsOwnTargetIsNoSignOfAnOldSite(t *testing.T) {
	moves := imported.List{URLs: listOf(nil, "/", "/a", "/shop", "https://a.example/b", "https://store.test/")}
	moves.Redirects = []packed.Redirect{
		{From: "/", To: "https://a.example/b"},
		{From: "/a", To: "https://a.example/b"},
		{From: "/shop", To: "https://store.test/"},
	}
	files := imported.Files{Lists: []imported.List{moves}}
	pages, err := files.Pages(home)
	if err != nil || !slices.Equal(pages.Maps[0], moves.Redirects) {
		t.Errorf("got %v, %v", pages.Maps, err)
	}
}

func TestWhatPutsAMapOnAnotherSite(t *testing.T) {
	section := packed.Redirect{From: "/blog", To: "https://a.example/news", IsPrefix: true}
	page := packed.Redirect{From: "/faq", To: "https://a.example/help", IsPrefix: true}
	all := packed.Redirect{From: "/", To: "https://a.example/", IsPrefix: true}
	for name, test := range map[string]struct {
		rows []packed.Redirect
		list *packed.URLs
		want string
	}{
		"one link to a stranger": {[]packed.Redirect{section}, listOf(nil, "https://b.test/blog/x"), ""},
		"a crawl of the old site": {
			[]packed.Redirect{section}, listOf(nil, "https://b.test/blog/x", "https://b.test/blog/y"), "https://b.test",
		},
		"as many at home": {
			[]packed.Redirect{section}, listOf([]float64{5, 0}, "https://b.test/blog/x", "https://a.example/blog/y"), "",
		},
		"one path on a busy subdomain": {
			[]packed.Redirect{section, page}, listOf([]float64{900}, "https://shop.a.example/faq"), "",
		},
		"a catch-all, with both exports": {
			[]packed.Redirect{page, section, all},
			listOf([]float64{5, 9, 9}, "https://b.test/x", "https://a.example/x", "https://a.example/y"), "https://b.test",
		},
	} {
		files := imported.Files{Lists: []imported.List{{URLs: test.list}, {URLs: new(packed.URLs), Redirects: test.rows}}}
		pages, err := files.Pages(home)
		if err != nil || pages.Maps[1][0].From != test.want+test.rows[0].From {
			t.Errorf("%s: got %v, %v", name, pages.Maps, err)
		}
	}
}
