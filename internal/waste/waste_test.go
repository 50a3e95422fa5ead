package waste_test

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/robotslab/robotslab/internal/imported"
	"github.com/robotslab/robotslab/internal/packed"
	"github.com/robotslab/robotslab/internal/waste"
	"github.com/robotslab/robotslab/robots"
	"github.com/robotslab/robotslab/robots/bots"
	"github.com/robotslab/robotslab/robots/edit"
	"github.com/robotslab/robotslab/robots/site"
)

const (
	home = "https://example.com"
	open = "User-agent: *\nDisallow:\n"
)

var (
	visitors  = []string{"Googlebot", "bingbot", "GPTBot", "YandexBot", "AhrefsBot"}
	googlebot = crawler("Googlebot")
	files     = []string{
		"", open,
		"User-agent: *\nDisallow: /shop/a/\nDisallow: /*?page=\n",
		"User-agent: *\nDisallow: /tag/\nAllow: /shop/\n\nUser-agent: Googlebot\nDisallow: /shop/a\n",
		"User-agent: *\nAllow: /shop/$\n\nUser-agent: GPTBot\nDisallow: /\n\nUser-agent: bingbot\nDisallow: /*sort\n",
		"User-agent: AhrefsBot\nUser-agent: Googlebot\nDisallow: /x\r\n\r\nUser-agent: *\r\nDisallow: /\r\n",
	}
)

func crawler(name string) site.Crawler { return site.CrawlerOf(bots.Resolve(name)) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func setOf(text string) *site.Set {
	return must(site.NewSet(site.Site{Origin: must(robots.ParseOrigin(home)), File: robots.Parse(text)}))
}

func allows(sites *site.Set, name, path string) bool {
	return sites.Judge(crawler(name)).Check(home+path).Outcome() == site.Allowed
}

func listOf(clicks map[string]float64) *packed.URLs {
	list := &packed.URLs{Count: len(clicks), WeightName: "clicks"}
	for _, url := range slices.Sorted(maps.Keys(clicks)) {
		list.Text += url + "\n"
		list.Weights = append(list.Weights, clicks[url])
	}
	return list
}

func inventoryOf(pathsOn string, list imported.List, logs ...*packed.Log) *waste.Inventory {
	files := imported.Files{Lists: []imported.List{list}, Logs: logs}
	return waste.NewInventory(must(files.Pages(must(robots.ParseOrigin(pathsOn)))))
}

// page is what a generated site knows of one of its URLs, without parsing it.
type page struct {
	folders, parameters []string
	clicks              float64
	hits                map[string]int
}

func pick(r *rand.Rand, from ...string) string { return from[r.IntN(len(from))] }

// generate returns pages by their path in normal form, and a list and a log that spell them in several ways.
func generate(r *rand.Rand, endings ...string) (map[string]*page, *waste.Inventory) {
	pages, clicks := map[string]*page{}, map[string]float64{"https://other.example/shop/?sort=1": 9}
	var log packed.LogSum
	for range 40 {
		p, path := &page{hits: map[string]int{}}, "/"
		for range r.IntN(5) {
			path += pick(r, "shop", "a", "tag", "caf%C3%A9") + "/"
			p.folders = append(p.folders, path)
		}
		p.folders = p.folders[:min(3, len(p.folders))]
		path += pick(r, endings...)
		separator := "?"
		for range r.IntN(4) {
			name := pick(r, "sort", "page", "resort", "f[]", "%C3%A9")
			path += separator + name + "=" + pick(r, "", "1", "/a/", "x=y")
			separator = "&"
			p.parameters = append(p.parameters, name)
		}
		if pages[path] != nil {
			continue
		}
		pages[path] = p
		spell := func() string {
			return pick(r, "", home, "HTTPS://Example.com:443") + strings.ReplaceAll(path, "%C3%A9", pick(r, "é", "%c3%a9"))
		}
		visits := r.IntN(4)
		if visits == 0 || r.IntN(2) == 0 {
			p.clicks = float64(r.IntN(3))
			clicks[spell()] = p.clicks
		}
		for range visits {
			name, count := pick(r, visitors...), 1+r.IntN(50)
			p.hits[name] += count
			must(0, log.Add(log.Crawler(name), spell(), 200, packed.Hits{Count: count}))
		}
	}
	return pages, inventoryOf(home, imported.List{URLs: listOf(clicks)}, log.Log())
}

func TestTotalsEqualAPlainCount(t *testing.T) {
	for seed := range uint64(120) {
		r := rand.New(rand.NewPCG(seed, 1))
		pages, inventory := generate(r, "", "p", "a*b", "a$")
		sites := setOf(pick(r, files...))
		for _, by := range []waste.Grouping{waste.ByParameter, waste.ByFolder} {
			want := map[string]waste.Traffic{}
			for path, p := range pages {
				names := map[waste.Grouping][]string{waste.ByParameter: p.parameters, waste.ByFolder: p.folders}[by]
				for _, name := range append(slices.Compact(slices.Sorted(slices.Values(names))), "total") {
					sum := want[name]
					sum.URLs++
					sum.Clicks += p.clicks
					if !allows(sites, "Googlebot", path) {
						sum.BlockedURLs++
					}
					for visitor, hits := range p.hits {
						sum.Hits += hits
						if !allows(sites, visitor, path) {
							sum.BlockedHits += hits
						}
					}
					want[name] = sum
				}
			}
			groups := must(inventory.Group(sites, googlebot, by, ""))
			got := map[string]waste.Traffic{"total": groups.Total}
			for i, group := range groups.Listed {
				got[group.Name] = group.Traffic
				above := groups.Listed[max(0, i-1)]
				if float64(group.Hits)/(group.Clicks+1) > float64(above.Hits)/(above.Clicks+1) {
					t.Errorf("seed %d: %+v is listed below %+v", seed, group, above)
				}
			}
			if !maps.Equal(got, want) || groups.LeftOut != 1 {
				t.Fatalf("seed %d by %s: got %v with %d left out, want %v with 1", seed, by, got, groups.LeftOut, want)
			}
		}
	}
}

func TestACutKeepsEveryURLWithClicksAndCountsWhatItSaves(t *testing.T) {
	const runs = 120
	made := 0
	for seed := range uint64(runs) {
		r := rand.New(rand.NewPCG(seed, 2))
		endings := []string{"", "p", "p.html", "%C3%A9", "~x", "%7Ex"}
		if seed%4 == 0 {
			endings = append(endings, "a$", "a$b", "a*b", "%2A", "%24", "index.html")
		}
		pages, inventory := generate(r, endings...)
		text := pick(r, files...)
		cut := waste.Cut{
			Parameters: []string{pick(r, "sort", "f[]", "%C3%A9")},
			Folders:    []string{pick(r, "/shop/", "/caf%C3%A9/", "/tag/a/")},
			LoseClicks: seed%5 == 0,
		}
		plan, saving, err := inventory.Propose(setOf(text), cut, nil)
		if errors.Is(err, edit.ErrDeclined) {
			t.Logf("seed %d: %v", seed, err)
			continue
		}
		must(0, err)
		made++
		before, after := setOf(text), setOf(plan.Text)
		var hitsSaved int
		var clicksLost float64
		for path, p := range pages {
			isLost := false
			for _, name := range slices.Concat(visitors, []string{"*", "Applebot", "Googlebot-Image"}) {
				was, is := allows(before, name, path), allows(after, name, path)
				if was && !is {
					isLost = true
					hitsSaved += p.hits[name]
				}
				if is && !was || was && !is && p.clicks > 0 && !cut.LoseClicks {
					t.Fatalf("seed %d: %s changes for %s in\n%s", seed, path, name, plan.Text)
				}
			}
			if isLost {
				clicksLost += p.clicks
			}
			isChosen := slices.Contains(p.parameters, cut.Parameters[0]) || slices.Contains(p.folders, cut.Folders[0])
			if isChosen && p.clicks == 0 && seed%4 > 0 && !strings.Contains(path, "~") && !strings.Contains(path, "%7E") &&
				allows(after, "Googlebot", path) {
				t.Errorf("seed %d: %s stays open in\n%s", seed, path, plan.Text)
			}
		}
		if saving.HitsSaved != hitsSaved || saving.ClicksLost != clicksLost {
			t.Errorf("seed %d: got %+v, want %d hits saved and %v clicks lost", seed, saving, hitsSaved, clicksLost)
		}
	}
	if made < runs*3/4 {
		t.Errorf("only %d of %d cuts were made", made, runs)
	}
}

func TestACutIsDeclinedWhereNoExactAllowsCanBeWritten(t *testing.T) {
	many := func(count int) map[string]float64 {
		clicks := map[string]float64{}
		for i := range count {
			clicks[fmt.Sprintf("/shop/%d?sort=a", i)] = 1
		}
		return clicks
	}
	tests := map[string]struct {
		clicks map[string]float64
		reason string
	}{
		"a wildcard":      {map[string]float64{"/shop/a*b": 1}, "has a *"},
		"too many":        {many(5000), "5,000 URLs"},
		"as many as fits": {many(200), ""},
		"a dollar":        {map[string]float64{"/shop/a$b": 1, "/shop/a$": 1}, ""},
	}
	for name, test := range tests {
		inventory := inventoryOf(home, imported.List{URLs: listOf(test.clicks)})
		cut := waste.Cut{Folders: []string{"/shop/"}, Parameters: []string{"sort"}}
		_, saving, err := inventory.Propose(setOf(open), cut, nil)
		if (err == nil) != (test.reason == "") || err != nil && !strings.Contains(err.Error(), test.reason) {
			t.Errorf("%s: got %v, want %q", name, err, test.reason)
		}
		if saving.ClicksLost > 0 {
			t.Errorf("%s: %s", name, saving.Summary)
		}
		cut.LoseClicks = true
		_, saving, err = inventory.Propose(setOf(open), cut, nil)
		if err != nil || saving.ClicksLost != float64(len(test.clicks)) {
			t.Errorf("%s, with clicks given up: got %+v, %v", name, saving, err)
		}
	}
}

func TestACutSaysWhatItCannotKnowAndWhatItHides(t *testing.T) {
	list := &packed.URLs{Text: "/a?v=1\n/app.js?v=1\n/b\n", Count: 3, Noindex: []bool{true, false, true}}
	shown := &waste.Page{URL: home + "/c?v=2", Content: &packed.Page{
		Directives: []packed.Directive{{Rule: "noindex", Source: "a meta tag"}},
		Resources:  []packed.Resource{{Kind: "script", URL: "/load?v=3"}, {Kind: "image", URL: "/a.png?v=3"}},
	}}
	inventory := inventoryOf(home, imported.List{URLs: list})
	_, saving, err := inventory.Propose(setOf(open), waste.Cut{Parameters: []string{"v"}}, shown)
	said := saving.Summary + strings.Join(saving.Warnings, "\n")
	for _, want := range []string{
		"2 URLs blocked", "cannot know", "1 URL with a noindex: “/a?v=1”", "1 file of scripts or styles: “/app.js?v=1”",
		"/c?v=2”, which has a noindex", "needs: “/load?v=3”",
	} {
		if !strings.Contains(said, want) {
			t.Errorf("%q is not in %q (error %v)", want, said, err)
		}
	}
}

func TestOnlyTheURLsOfTheHomeAreGroupedAndSpared(t *testing.T) {
	other := site.Site{Origin: must(robots.ParseOrigin("https://blog.example.com")), File: robots.Parse(open)}
	sites := must(site.NewSet(setOf(open).Sites()[0], other)).WithPathsOn(other.Origin)
	list := listOf(map[string]float64{"https://blog.example.com/tag/a": 5, "/tag/b": 3, home + "/tag/b": 0})
	inventory := inventoryOf(other.Origin.String(), imported.List{URLs: list})
	groups := must(inventory.Group(sites, googlebot, waste.ByFolder, "TAG"))
	if len(groups.Listed) != 1 || groups.Listed[0].Traffic != (waste.Traffic{URLs: 1}) {
		t.Errorf("got %+v, want one URL without clicks", groups)
	}
	plan, saving, err := inventory.Propose(sites, waste.Cut{Folders: []string{"/tag/"}}, nil)
	if plan.Text != "User-agent: *\nDisallow: /tag/\n" || !strings.Contains(saving.Summary, "cannot know") {
		t.Errorf("got %q, %q, %v", plan.Text, saving.Summary, err)
	}
}

func TestARedirectsTargetIsSparedOrNamed(t *testing.T) {
	const target = "/z/a?sort=1"
	inventory := inventoryOf(home, imported.List{
		URLs:      listOf(map[string]float64{"/old/a?sort=1": 70, "/old": 0, "/z": 0}),
		Redirects: []packed.Redirect{{From: "/old", To: "/z", IsPrefix: true}},
	})
	for _, loseClicks := range []bool{false, true} {
		plan, saving, err := inventory.Propose(setOf(open), waste.Cut{Parameters: []string{"sort"},
			LoseClicks: loseClicks}, nil)
		if err != nil {
			t.Fatal(err)
		}
		isNamed := strings.Contains(strings.Join(saving.Warnings, " "), "target of 1 redirect")
		if allows(setOf(plan.Text), "Googlebot", target) == loseClicks || isNamed != loseClicks {
			t.Errorf("got %v for\n%s", saving.Warnings, plan.Text)
		}
	}
}

func TestBlockingURLsThatHaveMovedIsNamed(t *testing.T) {
	var log packed.LogSum
	for url, status := range map[string]int32{"/old/a": 301, "/old/b": 308, "/old/login": 302, "/old/c": 200, "/x": 301} {
		must(0, log.Add(log.Crawler("Googlebot"), url, status, packed.Hits{Count: 2}))
	}
	moves := imported.List{URLs: listOf(map[string]float64{"/old/a": 0, "/old/d": 0, "/new": 0})}
	moves.Redirects = []packed.Redirect{{From: home + "/old/a", To: "/new"}, {From: "/old/d", To: "/new"}}
	_, saving, err := inventoryOf(home, moves, log.Log()).Propose(setOf(open), waste.Cut{Folders: []string{"/old/"}}, nil)
	if err != nil || len(saving.Warnings) != 1 || !strings.Contains(saving.Warnings[0], "3 URLs with a redirect") {
		t.Errorf("got %q, %v", saving.Warnings, err)
	}
}

func TestOnlyTheTargetsOfURLsWithClicksAreSparedUnderAPrefix(t *testing.T) {
	inventory := inventoryOf(home, imported.List{
		URLs:      listOf(map[string]float64{"/old/a?utm=1": 5, "/old/b?utm=2": 0}),
		Redirects: []packed.Redirect{{From: "/old", To: "/new", IsPrefix: true}},
	})
	plan, _, err := inventory.Propose(setOf(open), waste.Cut{Parameters: []string{"utm"}}, nil)
	after := setOf(plan.Text)
	if err != nil || !allows(after, "Googlebot", "/new/a?utm=1") || allows(after, "Googlebot", "/new/b?utm=2") {
		t.Errorf("got %q, %v", plan.Text, err)
	}
}
