package report_test

import (
	"strings"
	"testing"

	"github.com/robotslab/robotslab/internal/packed"
)

func TestAHiddenNoindexIsNoAllClear(t *testing.T) {
	input := inputOf(cart, all+"Disallow: /tmp/\n", nil, nil)
	input.PageURL = "https://shop.test/cart/<i>"
	input.Page = &packed.Page{
		Directives: []packed.Directive{{Rule: "noindex", Source: packed.HeaderSource}},
		Resources:  []packed.Resource{{Kind: "script", URL: "/app.js"}, {Kind: "script", URL: "/cart/<b>.js"}},
	}
	for form, got := range forms(input) {
		for _, want := range []string{
			"Google cannot see all that it should", input.PageURL, "is never seen", "/cart/<b>.js",
			"With the proposed file: Googlebot may crawl this page",
		} {
			if !strings.Contains(got.text, want) {
				t.Errorf("the %s lacks %q", form, want)
			}
		}
		if strings.Contains(got.text, "No problems were found") || strings.Contains(got.text, "/app.js") {
			t.Errorf("the %s says %s", form, got.text)
		}
	}
}
