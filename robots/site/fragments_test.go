package site_test

import (
	"slices"
	"testing"

	"github.com/robotslab/robotslab/robots"
	"github.com/robotslab/robotslab/robots/site"
)

func TestTheFirstWordOfANameIsNotListedAsACrawler(t *testing.T) {
	after := robots.Parse("User-agent: Kangaroo Bot\nDisallow: /\n")
	changes := site.Compare(robots.Parse(""), after, site.CompareOptions{}).Changes
	if len(changes) != 1 || !slices.Equal(changes[0].Agents, []string{"Kangaroo Bot"}) {
		t.Errorf("got %+v", changes)
	}
}
