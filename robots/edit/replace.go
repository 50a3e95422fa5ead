package edit

import (
	"strings"

	"github.com/robotslab/robotslab/internal/cdn"
	"github.com/robotslab/robotslab/internal/coded"
	"github.com/robotslab/robotslab/internal/prose"
	"github.com/robotslab/robotslab/robots"
	"github.com/robotslab/robotslab/robots/bots"
)

// These recipes replace the file's rules, so they promise only what the new ones say.

func openSite(f *robots.File, _ string) (Plan, error) {
	plan := replaceRules(f, "User-agent: *", "Disallow:")
	return plan, proveWholeSite(plan, Allow, majorCrawlers()...)
}

func closeSite(f *robots.File, _ string) (Plan, error) {
	plan := replaceRules(f, "User-agent: *", "Disallow: /")
	plan.Notes = append(plan.Notes,
		"This takes the whole site out of search results over time. Ad crawlers such as AdsBot-Google ignore *.")
	return plan, proveWholeSite(plan, Block, majorCrawlers()...)
}

// crawlersOf reads one crawler's name or User-Agent string, or a list of names. It refuses a name that no crawler is
// known to answer to if it is close to one that is, since that one would be shut out.
func crawlersOf(value string) ([]bots.Bot, error) {
	names := []string{withoutField(value, robots.UserAgent)}
	isList := strings.ContainsAny(value, ",;") || !bots.Suggest(names[0]).Known
	if isList && !strings.Contains(value, "(") {
		names = words(names[0])
	}
	var crawlers []bots.Bot
	for _, name := range names {
		bot, meant := bots.Resolve(name), bots.Suggest(name)
		switch {
		case !bot.Catalogued && meant.Name != "":
			return nil, coded.BadInput.Errorf("no crawler answers to %s. Did you mean %s?", prose.Quote(name), meant.Name)
		case !canName(bot) || bot.Name == robots.Star:
			return nil, coded.BadInput.Errorf("no User-agent line can name %s", prose.Quote(name))
		case len(names) > 1 && !meant.Known:
			return nil, coded.BadInput.Errorf("%s is no known crawler. Give one name, or a list of known names",
				prose.Quote(name))
		}
		crawlers = append(crawlers, bot)
	}
	if len(crawlers) == 0 {
		return nil, coded.BadInput.Errorf("give a crawler's name, such as Googlebot")
	}
	return crawlers, nil
}

func allowOnly(f *robots.File, value string) (Plan, error) {
	crawlers, err := crawlersOf(value)
	if err != nil {
		return Plan{}, err
	}
	var lines, followers []string
	for _, bot := range crawlers {
		lines = appendNew(lines, robots.UserAgent.Line(bot.Name))
	}
	plan := replaceRules(f, append(lines, "Allow: /", "", "User-agent: *", "Disallow: /")...)
	for _, other := range bots.All() {
		if goesWith(crawlers...)(other) {
			followers = append(followers, other.Name)
		}
	}
	plan.setFollowers(followers, crawlers...)
	if err := proveWholeSite(plan, Allow, crawlers...); err != nil {
		return Plan{}, err
	}
	return plan, proveWholeSite(plan, Block, bots.Resolve(robots.Star))
}

func majorCrawlers() []bots.Bot {
	return []bots.Bot{bots.Resolve(robots.Star), bots.Resolve("Googlebot"), bots.Resolve("bingbot")}
}

func proveWholeSite(plan Plan, action Action, crawlers ...bots.Bot) error {
	after := robots.Parse(plan.Text)
	_, err := switchClaim(action, crawlers).prove(after, after)
	return err
}

// replaceRules makes a new file of the lines, the old file's sitemaps and licences, and the lines that its CDN will go
// on adding.
func replaceRules(f *robots.File, lines ...string) Plan {
	managed := cdn.Find(f)
	kept := "its Sitemap and License lines"
	if block := managed.Text(f); block != "" {
		lines = append([]string{strings.ToValidUTF8(block, ""), ""}, lines...)
		kept += ", and the lines that your CDN adds"
	}
	gap := []string{""}
	for _, sitemap := range f.Sitemaps(robots.RFC9309) {
		if !managed.Holds(sitemap.Line) {
			lines = append(lines, gap...)
			lines = append(lines, robots.Sitemap.Line(strings.ToValidUTF8(sitemap.Value, "")))
			gap = nil
		}
	}
	for i := range f.Lines {
		line := &f.Lines[i]
		if line.Field == robots.License && !managed.Holds(line.Number) {
			lines = append(lines, gap...)
			lines = append(lines, strings.ToValidUTF8(line.Content().Text, ""))
			gap = nil
		}
	}
	plan := Plan{Text: strings.Join(lines, f.EOL()) + f.EOL()}
	if strings.HasPrefix(f.Source, robots.BOM) {
		plan.Text = robots.BOM + plan.Text
	}
	switch {
	case plan.Text == f.Source:
		plan.Notes = []string{nothingToChange}
	case strings.TrimSpace(f.Source) != "":
		plan.Notes = []string{"This replaces all of the file except " + kept + "."}
	}
	return plan
}
