package urllist_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/robotslab/robotslab/internal/packed"
	"github.com/robotslab/robotslab/internal/urllist"
	"github.com/robotslab/robotslab/robots"
)

// pages are different pages of or beside https://example.com, each in some of its spellings.
var pages = [][]string{
	{"/café/", "/caf%C3%A9/", "https://example.com/caf%c3%a9/", "example.com/café/#top"},
	{"/a", "/a#top", "https://example.com/a", "HTTPS://EXAMPLE.com:443/a"},
	{"http://example.com/a", "http://example.com:80/a#"},
	{"https://other.example/a", "other.example/a"},
	{"/a?", "https://example.com/a?"},
	{"/~a"},
	{"/%7Ea", "/%7ea"},
	{"/A"},
}

func pageOf(url string) int {
	return slices.IndexFunc(pages, func(spellings []string) bool { return slices.Contains(spellings, url) })
}

func TestEachPageCountsOnce(t *testing.T) {
	home, _ := robots.ParseOrigin("https://example.com")
	random, all := rand.New(rand.NewPCG(1, 1)), slices.Concat(pages...)
	for range 500 {
		var lists []*packed.URLs
		want := map[int]float64{} // the most clicks that any one list gives a page
		for range 1 + random.IntN(3) {
			list, clicks := &packed.URLs{WeightName: "clicks"}, map[int]float64{}
			for _, i := range random.Perm(len(all))[:1+random.IntN(6)] {
				weight := float64(1 + random.IntN(50))
				list.Text += all[i] + "\n"
				list.Count++
				list.Weights = append(list.Weights, weight)
				clicks[pageOf(all[i])] += weight
			}
			for page, sum := range clicks {
				want[page] = max(want[page], sum)
			}
			lists = append(lists, list)
		}
		merged, err := urllist.Merge(home, lists...)
		if err != nil || merged.Count != len(want) {
			t.Fatalf("got %+v (%v), want these pages and clicks: %v", merged, err, want)
		}
		for i, url := range merged.All() {
			if merged.Weights[i] != want[pageOf(url)] {
				t.Fatalf("%s has %v clicks, want %v", url, merged.Weights[i], want[pageOf(url)])
			}
		}
	}
}

func TestSearchFindsEverySpelling(t *testing.T) {
	list := urllist.Of([]string{"/café au", "/CAF%C3%89%20au", "/caf%c3%a9 au", "/cafe au"})
	for _, text := range []string{"café", "CAFÉ AU", "caf%C3%A9", "%20au", "caf%C3"} {
		want := []bool{true, true, true, text == "%20au"}
		if got := list.Search(text); !slices.Equal(got, want) {
			t.Errorf("%q finds %v, want %v", text, got, want)
		}
	}
}
