package audit

import (
	"cmp"
	"strings"

	"github.com/robotslab/robotslab/internal/order"
	"github.com/robotslab/robotslab/internal/packed"
	"github.com/robotslab/robotslab/internal/urllist"
	"github.com/robotslab/robotslab/robots"
	"github.com/robotslab/robotslab/robots/bots"
	"github.com/robotslab/robotslab/robots/site"
)

// Log is access logs, added up and parsed once so that they can be judged after every edit. Which of their URLs are
// one page depends on the site that bare paths are on, so they are added up again when that changes.
type Log struct {
	Sites []urllist.Site // the hosts that they name, the commonest first

	logs   []*packed.Log
	home   robots.Origin
	visits []packed.Visits // with bare paths for the URLs on home
	lists  []*site.List
}

// NewLog adds up logs. It fails if together they are past the limit.
func NewLog(logs ...*packed.Log) (*Log, error) {
	var all []*packed.URLs
	for _, log := range logs {
		for i := range log.Crawlers {
			all = append(all, &log.Crawlers[i].URLs)
		}
	}
	l := &Log{Sites: urllist.SitesOf(all...), logs: logs}
	return l, l.addUp(urllist.Home(robots.Origin{}, nil, l.Sites))
}

func (l *Log) addUp(home robots.Origin) error {
	if l.visits != nil && l.home == home {
		return nil
	}
	var sum packed.LogSum
	for _, log := range l.logs {
		for i := range log.Crawlers {
			if err := addVisits(&sum, &log.Crawlers[i], home); err != nil {
				return err
			}
		}
	}
	l.home, l.visits, l.lists = home, sum.Log().Crawlers, nil
	for i := range l.visits {
		l.lists = append(l.lists, urllist.New(&l.visits[i].URLs))
	}
	return nil
}

func addVisits(sum *packed.LogSum, visits *packed.Visits, home robots.Origin) error {
	crawler, answers := sum.Crawler(visits.Name), visits.Answers
	var parser robots.URLParser
	for i, url := range visits.URLs.All() {
		if path, err := parser.Parse(url); err == nil && home.Host != "" && home.Covers(parser.Origin) {
			url = packed.Spelling(robots.URL{Path: path})
		}
		for ; len(answers) > 0 && int(answers[0].URL) == i; answers = answers[1:] {
			if err := sum.Add(crawler, url, answers[0].Status, answers[0].Hits); err != nil {
				return err
			}
		}
	}
	return nil
}

// finding is what some requests show.
type finding int

const (
	nothing finding = iota
	notJudged
	blocked
	saved
	refused
	robotsFailed
	findingCount
)

// judgedVisits is one crawler's visits, with a verdict for each URL.
type judgedVisits struct {
	*packed.Visits
	bot         bots.Bot
	list        *site.List
	now, before []site.Verdict
}

func (l *Log) judgeVisits(i int, now, before *site.Set) *judgedVisits {
	v := &judgedVisits{Visits: &l.visits[i], bot: bots.Resolve(l.visits[i].Name), list: l.lists[i]}
	crawler := site.CrawlerOf(v.bot)
	v.now = now.Judge(crawler).CheckList(v.list)
	v.before = v.now
	if before != now {
		v.before = before.Judge(crawler).CheckList(v.list)
	}
	return v
}

func (v *judgedVisits) findingOf(answer *packed.Answer) finding {
	outcome := v.now[answer.URL].Outcome()
	switch {
	case answer.Status >= 500 && v.list.Path(int(answer.URL)) == robots.OwnPath:
		return robotsFailed
	case !outcome.IsVerdict():
		return notJudged
	case outcome == site.Disallowed && v.before[answer.URL].Outcome() == site.Allowed:
		return saved
	case outcome == site.Disallowed:
		return blocked
	case answer.Status == 403 || answer.Status == 429:
		return refused
	default:
		return nothing
	}
}

// url returns URL i, with the origin before it if it is a bare path.
func (v *judgedVisits) url(i int32, origin string) string {
	url := v.list.URL(int(i))
	if strings.HasPrefix(url, "/") {
		return origin + cmp.Or(v.list.Path(int(i)), url)
	}
	return url
}

// CrawlerHits is how one crawler's requests compare with what the file lets it do. No hit is in two of the groups.
type CrawlerHits struct {
	Name       string       `json:"name"`
	Catalogued bool         `json:"catalogued"`
	Operator   string       `json:"operator"`
	Flag       string       `json:"flag"`
	All        packed.Hits  `json:"all"`
	Statuses   []StatusHits `json:"statuses"` // the lowest first

	Blocked      HitGroup `json:"blocked"`      // on URLs that the file blocks, and did before it was edited
	Saved        HitGroup `json:"saved"`        // on URLs that only the edit blocks
	Refused      HitGroup `json:"refused"`      // on allowed URLs that the server answered with 403 or 429
	RobotsFailed HitGroup `json:"robotsFailed"` // on any host's robots.txt that answered 5xx
	NotJudged    HitGroup `json:"notJudged"`    // on other sites, or on no valid URL
}

// StatusHits is how many requests got a status; 0 is none that the log tells.
type StatusHits struct {
	Status int `json:"status"`
	Count  int `json:"count"`
}

// HitGroup is the requests that show one thing.
type HitGroup struct {
	packed.Hits
	URLs     int       `json:"urls"`
	Examples []URLHits `json:"examples"` // the most requested first
}

// URLHits is a group's requests for one URL.
type URLHits struct {
	packed.Hits
	URL  string `json:"url"` // a path on the governed site
	Line int    `json:"line"`
}

const maxExamples = 10

// Judge returns each crawler's hits under the file as it is now, those with the most trouble first. before is the same
// sites with the file as it was before the user's edit, and may be now itself.
func (l *Log) Judge(now, before *site.Set) ([]CrawlerHits, error) {
	if err := l.addUp(now.PathsOn()); err != nil {
		return nil, err
	}
	crawlers := make([]CrawlerHits, len(l.visits))
	for i := range crawlers {
		l.judgeVisits(i, now, before).sumUp(&crawlers[i])
	}
	ranks := order.Indexes(len(crawlers), func(i, j int32) int {
		a, b := &crawlers[i], &crawlers[j]
		return cmp.Or(b.Blocked.Count-a.Blocked.Count, b.Refused.Count-a.Refused.Count, b.All.Count-a.All.Count)
	})
	ranked := make([]CrawlerHits, len(crawlers))
	for place, i := range ranks {
		ranked[place] = crawlers[i]
	}
	return ranked, nil
}

func (v *judgedVisits) sumUp(c *CrawlerHits) {
	c.Name, c.Catalogued, c.Operator, c.Flag = v.bot.Name, v.bot.Catalogued, v.bot.Operator, FlagOf(&v.bot)
	groups := [findingCount]*HitGroup{
		notJudged: &c.NotJudged, blocked: &c.Blocked, saved: &c.Saved, refused: &c.Refused, robotsFailed: &c.RobotsFailed,
	}
	for _, group := range groups[nothing+1:] {
		group.Examples = []URLHits{}
	}
	var byStatus [600]int
	var ofURL [findingCount]packed.Hits
	for i := range v.Answers {
		answer := &v.Answers[i]
		c.All.Add(answer.Hits)
		byStatus[answer.Status] += answer.Count
		ofURL[v.findingOf(answer)].Add(answer.Hits)
		if i+1 < len(v.Answers) && v.Answers[i+1].URL == answer.URL {
			continue
		}
		for found, hits := range &ofURL {
			if groups[found] != nil && hits.Count > 0 {
				groups[found].add(URLHits{hits, v.url(answer.URL, ""), v.now[answer.URL].HomeLine()})
			}
		}
		clear(ofURL[:])
	}
	for status, count := range &byStatus {
		if count > 0 {
			c.Statuses = append(c.Statuses, StatusHits{status, count})
		}
	}
}

func (g *HitGroup) add(url URLHits) {
	g.Add(url.Hits)
	g.URLs++
	g.Examples = order.KeepTop(g.Examples, url, maxExamples, func(url URLHits) float64 { return float64(url.Count) })
}
