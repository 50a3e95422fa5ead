package report

import (
	"slices"
	"time"

	"github.com/robotslab/robotslab/internal/audit"
	"github.com/robotslab/robotslab/internal/order"
	"github.com/robotslab/robotslab/internal/packed"
	"github.com/robotslab/robotslab/internal/prose"
)

// requests is the sum of all crawlers' hits.
type requests struct {
	all, blocked, saved, notJudged, robotsFailed, refused int
	period                                                packed.Hits
}

func sumUp(crawlers []audit.CrawlerHits) (sum requests) {
	for i := range crawlers {
		c := &crawlers[i]
		sum.all += c.All.Count
		sum.blocked += c.Blocked.Count
		sum.saved += c.Saved.Count
		sum.notJudged += c.NotJudged.Count
		sum.robotsFailed += c.RobotsFailed.Count
		sum.refused += c.Refused.Count
		sum.period.Add(c.All)
	}
	return sum
}

func day(since1970 int) string {
	return time.Unix(int64(since1970)*24*60*60, 0).UTC().Format("2 January 2006")
}

func (a *author) judgeLog() (err error) {
	if a.Log == nil {
		return nil
	}
	a.visitors, err = a.Log.Judge(a.Current, a.Current)
	if err != nil || !a.hasProposal() {
		return err
	}
	underProposal, err := a.Log.Judge(a.Proposed, a.Current)
	a.savedRequests = sumUp(underProposal).saved
	return err
}

func (a *author) writeLog() {
	if a.Log == nil {
		return
	}
	sum := sumUp(a.visitors)
	text := "The server's log has " + prose.Count(sum.all, "request") + " from " + prose.Count(len(a.visitors), "crawler")
	if sum.period.First > 0 {
		text += ", from " + day(sum.period.First) + " to " + day(sum.period.Last)
	}
	text += "."
	if sum.notJudged > 0 {
		text += " Not judged, for being on another host or on no valid address: " + prose.Number(sum.notJudged) + "."
	}
	if a.savedRequests > 0 {
		text += " The proposed file would save " + prose.Count(a.savedRequests, "request") + ", by blocking their pages."
	}
	a.add(section("What crawlers really did"), say(text))
	a.writeBusiest()
	a.writeHits("The robots.txt itself failed",
		"The server answered with an error. While that lasts, Google pauses crawling the whole site.",
		func(c *audit.CrawlerHits) *audit.HitGroup { return &c.RobotsFailed })
	a.writeHits("Requests for blocked pages",
		"The crawler ignores the file, the rule is newer than the request, or someone else used the crawler's name.",
		func(c *audit.CrawlerHits) *audit.HitGroup { return &c.Blocked })
	a.writeHits("Allowed by the file, but refused by the server",
		"The server answered with status 403 or 429. Check the firewall, if these crawlers are welcome.",
		func(c *audit.CrawlerHits) *audit.HitGroup { return &c.Refused })
}

func (a *author) writeBusiest() {
	if len(a.visitors) == 0 {
		return
	}
	busiest := slices.Clone(a.visitors)
	order.By(busiest, func(c, d audit.CrawlerHits) int { return d.All.Count - c.All.Count })
	c := chart{title: "Requests", legend: []part{{tone: bad, name: "for blocked pages"}, {tone: neutral, name: "others"}}}
	for _, crawler := range first(busiest, maxBars) {
		all, blocked := crawler.All.Count, crawler.Blocked.Count
		parts := []part{{tone: bad, size: float64(blocked)}, {tone: neutral, size: float64(all - blocked)}}
		says := prose.Number(all)
		if blocked > 0 {
			says += " (" + prose.Number(blocked) + " blocked)"
		}
		c.bars = append(c.bars, bar{plain(prose.Clip(crawler.Name)), parts, says})
	}
	a.add(c)
	a.add(andMore(len(busiest), maxBars, "crawler")...)
}

// writeHits lists the crawlers that have hits in one group, if any do.
func (a *author) writeHits(title, meaning string, groupOf func(*audit.CrawlerHits) *audit.HitGroup) {
	var crawlers []*audit.CrawlerHits
	for i := range a.visitors {
		if groupOf(&a.visitors[i]).Count > 0 {
			crawlers = append(crawlers, &a.visitors[i])
		}
	}
	if len(crawlers) == 0 {
		return
	}
	order.By(crawlers, func(c, d *audit.CrawlerHits) int { return groupOf(d).Count - groupOf(c).Count })
	t := table{titles: []string{"Crawler", "Requests", "Pages", "Most requested"}}
	for _, crawler := range first(crawlers, maxBars) {
		group := groupOf(crawler)
		t.rows = append(t.rows, []phrase{
			plain(prose.Clip(crawler.Name)), plain(prose.Number(group.Count)), plain(prose.Number(group.URLs)),
			code(prose.Clip(group.Examples[0].URL)),
		})
	}
	a.add(subsection(title), say(meaning), t)
	a.add(andMore(len(crawlers), maxBars, "crawler")...)
}
