package report_test

import (
	"strings"
	"testing"

	"github.com/robotslab/robotslab/robots"
	"github.com/robotslab/robotslab/robots/site"
)

func TestAnotherHostsLossesAreNamedButAreNoFindingOfThisFile(t *testing.T) {
	urls := []string{"https://shop.test/cart/a", "https://blog.test/cart/b", "https://blog.test/x/c", "https://c.test/"}
	input := inputOf(cart, cart, urls, []float64{7, 50, 600, 4000})
	blog := site.Site{Origin: must(robots.ParseOrigin("https://blog.test")), File: robots.Parse(all + "Disallow: /x/\n")}
	input.Current = must(site.NewSet(input.Current.Sites()[0], blog))
	input.Proposed = input.Current
	for form, got := range forms(input) {
		for _, want := range []string{
			"The file keeps Google from 1 page with 7 clicks",
			"The files of other hosts keep Google from 1 page with 600 clicks",
			"1 of 4 listed pages could not be checked",
			"The robots.txt of https://blog.test",
		} {
			if !strings.Contains(got.text, want) {
				t.Errorf("the %s lacks %q", form, want)
			}
		}
	}
}

func TestAnotherHostThatFailsIsNoAllClear(t *testing.T) {
	for status, isClear := range map[int]bool{503: false, 429: false, 404: true} {
		input := inputOf(cart, cart, nil, nil)
		other := site.Site{Origin: must(robots.ParseOrigin("https://new.test")), File: robots.Parse(""), Status: status}
		input.Current = must(site.NewSet(input.Current.Sites()[0], other))
		input.Proposed = input.Current
		if got := firstPage(input); strings.Contains(got, "No problems were found") != isClear {
			t.Errorf("status %d: got %s", status, got)
		}
	}
}

func TestAnotherHostThatIsClosedIsNoAllClear(t *testing.T) {
	input := inputOf(cart, cart, nil, nil)
	staging := site.Site{Origin: must(robots.ParseOrigin("https://new.test")), File: robots.Parse(all + "Disallow: /\n")}
	input.Current = must(site.NewSet(input.Current.Sites()[0], staging))
	input.Proposed = input.Current
	for form, got := range forms(input) {
		for _, want := range []string{"kept out of all of new.test", "problem found in the files", "Line 2: Closed to"} {
			if !strings.Contains(got.text, want) {
				t.Errorf("the %s lacks %q", form, want)
			}
		}
	}
}
