package report_test

import (
	"strings"
	"testing"

	"github.com/robotslab/robotslab/internal/audit"
	"github.com/robotslab/robotslab/internal/packed"
	"github.com/robotslab/robotslab/internal/report"
	"github.com/robotslab/robotslab/robots"
	"github.com/robotslab/robotslab/robots/site"
)

const cart = all + "Disallow: /cart/\n"

func firstPage(input report.Input) string {
	text, _, _ := strings.Cut(string(must(report.New(input)).HTML()), ">Findings<")
	return text
}

func withBlockingHost(input report.Input) report.Input {
	other := site.Site{Origin: must(robots.ParseOrigin("https://old.test")), File: robots.Parse(all + "Disallow: /a\n")}
	input.Current = must(site.NewSet(input.Current.Sites()[0], other))
	input.Proposed = input.Current
	return input
}

func TestNoFalseAllClear(t *testing.T) {
	listing := func(url string, clicks float64) report.Input {
		return inputOf(cart, cart, []string{"/", url}, []float64{5, clicks})
	}
	failing := listing("/a", 1)
	var sum packed.LogSum
	must(0, sum.Add(sum.Crawler("Googlebot"), "/robots.txt", 503, packed.Hits{Count: 9}))
	failing.Log = must(audit.NewLog(sum.Log()))

	refusing, skipping := listing("/a", 1), listing("/a", 1)
	var refusals packed.LogSum
	must(0, refusals.Add(refusals.Crawler("Googlebot"), "/a", 403, packed.Hits{Count: 40}))
	refusing.Log = must(audit.NewLog(refusals.Log()))
	skipping.SkippedRedirects = 2
	moving, elsewhere := listing("/a", 1), listing("/a", 1)
	moving.Maps = [][]packed.Redirect{{{From: "https://old.test/a", To: "https://shop.test/a"}}}
	elsewhere.Page, elsewhere.PageURL = new(packed.Page), "https://old.test/"

	for _, test := range []struct {
		input      report.Input
		tone, says string
	}{
		{listing("/a", 1), "good", "No problems were found"},
		{listing("/cart/new", 0), "warning", "keeps Google from 1 listed page"},
		{listing("https://old.test/a", 900), "warning", "1 of 2 listed pages could not be checked"},
		{withBlockingHost(listing("https://old.test/a", 900)), "bad", "hosts keep Google from 1 page with 900 clicks"},
		{withBlockingHost(listing("https://old.test/a", 0)), "warning", "other hosts keep Google from 1 listed page"},
		{refusing, "warning", "refused 40 crawler requests"},
		{skipping, "warning", "2 redirect rules with a pattern"},
		{moving, "warning", "1 of 1 redirect could not be fully checked"},
		{elsewhere, "warning", "whose file was not given"},
		{failing, "warning", "answered 9 requests for the file with an error"},
		{inputOf(cart, all+"Disallow: /\n", nil, nil), "warning", "The proposed file brings a new problem"},
	} {
		got := firstPage(test.input)
		_, got, _ = strings.Cut(got, `<p class="callout `)
		got, _, _ = strings.Cut(got, "</strong>")
		if !strings.HasPrefix(got, test.tone) || !strings.Contains(got, test.says) {
			t.Errorf("got %q, want %s and %q", got, test.tone, test.says)
		}
	}
}

func TestFirstPageTellsWhatACutSaves(t *testing.T) {
	input := inputOf(all+"Disallow:\n", cart, nil, nil)
	input.Log = logOf("Googlebot", []string{"/", "/cart/a", "/cart/b"})
	if !strings.Contains(firstPage(input), "It would save 5 crawler requests") {
		t.Error("the first page does not name the saving")
	}
}
