package lint

import (
	"fmt"
	"slices"
	"strings"

	"github.com/robotslab/robotslab/internal/prose"
	"github.com/robotslab/robotslab/robots"
	"github.com/robotslab/robotslab/robots/bots"
	"github.com/robotslab/robotslab/robots/diff"
	"github.com/robotslab/robotslab/robots/edit"
)

var (
	siteClosed = &Check{"closed-to-search", Warning, "Closed to search engines",
		"Googlebot or bingbot may crawl nothing. This is listed before all other findings."}
	assetsBlocked = &Check{"css-or-js-blocked", Warning, "CSS or JavaScript is blocked",
		"Google renders pages, and may misjudge one whose styles or scripts it cannot fetch."}
	adsUnnamed = &Check{"adsbot-not-named", Info, "AdsBot-Google ignores *",
		"Closing `*` does not keep out the crawlers that must be named."}

	reachFamily = family{
		"Who gets in",
		[]*Check{siteClosed, assetsBlocked, adsUnnamed, dropsStar, dropsStarMinor, cdnOverrides, cdnBlock},
		func(p *pass) {
			p.checkClosed()
			p.checkAssets()
			p.checkNamedGroups()
			p.checkManaged()
		},
	}
)

func (p *pass) policy(name string) *robots.Policy { return p.file.Policy(bots.Resolve(name).Agent()) }

// closingRule returns the rule that keeps a crawler from every page, or nil. Letting it fetch ads.txt or a sitemap does
// not make a site open.
func (p *pass) closingRule(policy *robots.Policy) *robots.Rule {
	home := policy.CheckPath("/")
	if home.Allowed || !edit.BlocksAll(home.Rule) {
		return nil
	}
	opens := func(rule *robots.Rule) bool {
		file := strings.TrimSuffix(rule.Pattern, "$")
		return rule.Allows && file != "" && !strings.HasSuffix(file, ".txt") && !strings.HasSuffix(file, ".xml") && !strings.HasSuffix(file, ".ico")
	}
	if slices.ContainsFunc(policy.Set.Rules(), opens) {
		if access, _ := diff.Reach(policy.Set, p.budget); access != diff.Blocked {
			return nil
		}
	}
	return home.Rule
}

func (p *pass) checkClosed() {
	google, bing := p.closingRule(p.policy("Googlebot")), p.closingRule(p.policy("bingbot"))
	closed := func(rule *robots.Rule, who string) {
		line := p.file.Line(rule.Line)
		f := Finding{Check: siteClosed, Span: line.Value, Example: "/", subject: who, Message: fmt.Sprintf(
			"Line %d closes the whole site to %s, so its pages will drop out of search results. "+
				"Google keeps a copy of the file for about a day, so a fix takes that long to work. "+
				"Deleting the file (404) opens the site too, but while it answers 5xx or 429 Google pauses crawling.", rule.Line, who)}
		if !p.managed.Holds(rule.Line) {
			f.Fixes = fixes("Open the site: empty this rule", robots.Edit{From: line.Key.End(), To: line.Value.End(), Insert: ":"})
		}
		p.report(f)
	}
	switch {
	case google != nil && bing != nil && google.Line == bing.Line:
		closed(google, "Googlebot and bingbot")
	default:
		if google != nil {
			closed(google, "Googlebot")
		}
		if bing != nil {
			closed(bing, "bingbot")
		}
	}
	if rule := p.closingRule(p.policy(robots.Star)); rule != nil && p.policy("AdsBot-Google").Via == robots.ViaNoGroup {
		group := p.file.GroupAt(robots.RFC9309, rule.Line)
		p.report(Finding{Check: adsUnnamed, Span: p.file.Line(rule.Line).Value,
			Fixes:   fixes("Block AdsBot-Google too", edit.InsertAfter(p.file, group.Agents[0].Line, "User-agent: AdsBot-Google", "User-agent: AdsBot-Google-Mobile")),
			Message: "This closes the site to *, but AdsBot-Google follows only a group that names it, and may still crawl everything."})
	}
}

// assetFolders are where sites keep what their pages need to render.
var assetFolders = strings.Fields(
	"css js javascript javascripts styles stylesheets assets wp-includes wp-content wp-content/themes wp-content/plugins _next _next/static _nuxt")

// assetParents are the folders that those are often found in.
var assetParents = strings.Fields("assets static public common includes media resources theme dist build wp-includes")

// assetsUnder returns styles and scripts that a rule looks aimed at.
func assetsUnder(pattern string) (paths []string, folder string) {
	bare := strings.TrimRight(pattern, "*$")
	switch strings.TrimLeft(bare, "/*") {
	case ".css":
		return []string{"/theme/site.css"}, ""
	case ".js":
		return []string{"/theme/app.js"}, ""
	}
	name := strings.Trim(bare, "/*")
	lower := strings.ToLower(name)
	if parent, last, nested := strings.Cut(lower, "/"); nested && slices.Contains(assetParents, parent) {
		lower = last
	}
	if !slices.Contains(assetFolders, lower) {
		return nil, ""
	}
	folder = "/" + name + "/"
	switch {
	case strings.HasSuffix(lower, "css") || strings.HasPrefix(lower, "style"):
		return []string{folder + "site.css"}, folder
	case strings.HasSuffix(lower, "js") || strings.HasPrefix(lower, "javascript"):
		return []string{folder + "app.js"}, folder
	default:
		return []string{folder + "site.css", folder + "app.js"}, folder
	}
}

func (p *pass) checkAssets() {
	policy := p.policy("Googlebot")
	if p.closingRule(policy) != nil {
		return
	}
	for _, rule := range policy.Set.Rules() {
		paths, folder := assetsUnder(rule.Pattern)
		paths = slices.DeleteFunc(paths, func(path string) bool { return policy.CheckPath(path).Rule != rule })
		if rule.Allows || len(paths) == 0 || p.broken[rule.Line] {
			continue
		}
		fix := edit.RemoveRule(p.file, rule.Line)
		if folder != "" {
			var allows []string
			for _, path := range paths {
				allows = append(allows, robots.Allow.Line(folder+"*"+path[strings.LastIndexByte(path, '.'):]))
			}
			fix = edit.InsertAfter(p.file, rule.Line, allows...)
		}
		p.report(Finding{Check: assetsBlocked, Span: p.file.Line(rule.Line).Value, Example: paths[0], Fixes: fixes("Allow the styles and scripts", fix),
			Message: fmt.Sprintf("Googlebot may not fetch files such as %s. If your pages need them, it sees the pages broken, which can hurt their ranking.", prose.Quote(paths[0]))})
	}
}
