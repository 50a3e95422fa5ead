package waste

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/robotslab/robotslab/internal/prose"
	"github.com/robotslab/robotslab/internal/prover"
	"github.com/robotslab/robotslab/robots"
	"github.com/robotslab/robotslab/robots/bots"
	"github.com/robotslab/robotslab/robots/edit"
	"github.com/robotslab/robotslab/robots/site"
)

// Cut is the groups that the user chose to block.
type Cut struct {
	Parameters []string `json:"parameters"`
	Folders    []string `json:"folders"`
	LoseClicks bool     `json:"loseClicks"` // block the URLs that have clicks too
}

// Saving is what an edit does to the listed URLs.
type Saving struct {
	URLs       int      `json:"urls"` // that it blocks for some crawler
	HitsSaved  int      `json:"hitsSaved"`
	ClicksLost float64  `json:"clicksLost"`
	ClicksName string   `json:"clicksName"` // as for URLGroups
	Summary    string   `json:"summary"`
	Warnings   []string `json:"warnings"`
}

// Propose returns the edit of the home's file that makes a cut, and what it saves. shown may be nil.
func (inv *Inventory) Propose(sites *site.Set, cut Cut, shown *Page) (edit.Plan, Saving, error) {
	home := sites.Sites()[0]
	if err := sites.Judge(site.CrawlerOf(bots.Resolve(robots.Star))).RulesCount(home.Origin.String() + "/"); err != nil {
		return edit.Plan{}, Saving{}, err
	}
	isOwn, moves := inv.ownPages(sites), inv.moves()
	waste := edit.Waste{Parameters: cut.Parameters, Folders: cut.Folders}
	for page, own := range isOwn {
		if own && !cut.LoseClicks && inv.pages.Weight(page) > 0 {
			waste.Spared = append(waste.Spared, inv.pages.Path(page))
		}
	}
	if !cut.LoseClicks {
		waste.Spared = append(waste.Spared, moves.ownTargets(sites)...)
	}
	plan, err := edit.CutWaste(home.File, waste)
	if err != nil || plan.Text == home.File.Source {
		return plan, Saving{Warnings: []string{}}, err
	}
	home.File = robots.Parse(plan.Text)
	edited, err := site.NewSet(home, sites.Sites()[1:]...)
	if err != nil {
		return edit.Plan{}, Saving{}, err
	}
	saving := inv.saving(sites, edited.WithPathsOn(sites.PathsOn()), shown, moves)
	saving.ClicksName = inv.clicksName(isOwn)
	saving.Summary = saving.summary(inv.hasHits())
	plan.Notes = append(plan.Notes, inv.caveats(&cut, saving.ClicksName)...)
	return plan, saving, nil
}

func (inv *Inventory) caveats(cut *Cut, clicksName string) []string {
	var notes []string
	if clicksName != "" && !cut.LoseClicks {
		notes = append(notes, "This blocks no listed URL that has "+clicksName+": each gets an Allow if it needs one. "+
			"URLs that your export leaves out are not protected.")
	}
	if inv.hasHits() {
		notes = append(notes, "Hits are counted over the days of your logs. Only crawlers that obey the file will stop.")
	}
	return append(notes, "Crawlers cannot see a noindex or a canonical link on a blocked page, so a URL that is in "+
		"search now can stay there. To remove it, use noindex first and block it later.")
}

// change is one crawler's judges before and after an edit.
type change struct{ before, after *site.Judge }

func (c change) blocks(url string) bool {
	return c.after.Check(url).Outcome() == site.Disallowed && c.before.Check(url).Outcome() == site.Allowed
}

// changesOf returns a change for each way that crawlers read the two sets.
func changesOf(before, after *site.Set) []change {
	var changes []change
	for _, bot := range prover.Crawlers(after.Sites()[0].File) {
		one := change{before.Judge(site.CrawlerOf(bot)), after.Judge(site.CrawlerOf(bot))}
		isSame := func(other change) bool { return one.before.SameAs(other.before) && one.after.SameAs(other.after) }
		if !slices.ContainsFunc(changes, isSame) {
			changes = append(changes, one)
		}
	}
	return changes
}

// saving counts with the judge, not with the groups, so it holds whatever the new rules match.
func (inv *Inventory) saving(before, after *site.Set, shown *Page, moves *moves) Saving {
	var saving Saving
	changes := changesOf(before, after)
	isBlocked := func(url string) bool {
		return slices.ContainsFunc(changes, func(c change) bool { return c.blocks(url) })
	}
	var risks risks
	for page := range inv.pages.Len() {
		if isBlocked(inv.pages.URL(page)) {
			saving.URLs++
			saving.ClicksLost += inv.pages.Weight(page)
			risks.add(inv.pages.List, page)
		}
	}
	for i, visits := range inv.pages.Visits {
		own := change{before.Judge(inv.visitors[i]), after.Judge(inv.visitors[i])}
		for at, page := range visits.Pages {
			if own.blocks(inv.pages.URL(int(page))) {
				saving.HitsSaved += int(visits.Hits[at])
			}
		}
	}
	saving.Warnings = append(risks.warnings(), shown.warnings(changes)...)
	saving.Warnings = append(saving.Warnings, moves.warnings(isBlocked)...)
	return saving
}

func (s *Saving) summary(hasHits bool) string {
	saved := prose.Count(s.URLs, "URL") + " blocked"
	if hasHits {
		saved = prose.Count(s.HitsSaved, "hit") + " saved"
	}
	if s.ClicksName == "" {
		return saved + ". With no click data, robotslab cannot know how many clicks this loses"
	}
	lost, name := prose.Number(int(math.Round(s.ClicksLost))), s.ClicksName
	if s.ClicksLost > 0 && s.ClicksLost < 1 { // A share of traffic must not round to none.
		lost = strconv.FormatFloat(s.ClicksLost, 'g', 2, 64)
	}
	if s.ClicksLost == 1 {
		name = strings.TrimSuffix(name, "s")
	}
	return saved + ", " + lost + " " + name + " lost"
}
