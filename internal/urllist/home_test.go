package urllist_test

import (
	"strings"
	"testing"

	"github.com/robotslab/robotslab/internal/urllist"
	"github.com/robotslab/robotslab/robots"
)

func TestTheSitemapTellsWhichOfTwoDomainsTheFileIsFor(t *testing.T) {
	for _, test := range []struct{ sitemap, hosts, want string }{
		{"new.com", "old.com old.com new.com", "new.com"},
		{"new.com", "old.com old.com www.new.com", "www.new.com"},
		{"www.new.co.uk", "old.co.uk old.co.uk new.co.uk", "new.co.uk"},
		{"www.a.com", "blog.a.com blog.a.com blog.a.com www.a.com", "blog.a.com"},
		{"www.a.com", "a.com www.a.com", "www.a.com"},
		{"static.bnf.fr", "www.bnf.fr www.bnf.fr www.bnf.fr static.bnf.fr", "www.bnf.fr"},
		{"cdn.net", "a.com a.com b.com", "a.com"},
	} {
		file := robots.Parse("Sitemap: https://" + test.sitemap + "/sitemap.xml\nSitemap: /relative.xml\n")
		list := urllist.Parse("https://" + strings.ReplaceAll(test.hosts, " ", "/\nhttps://"))
		if got := urllist.Home(robots.Origin{}, file, list.Sites()); got.Host != test.want {
			t.Errorf("%+v: got %s", test, got)
		}
	}
}
