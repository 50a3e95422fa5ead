package edit

import (
	"slices"
	"strings"

	"github.com/robotslab/robotslab/internal/coded"
	"github.com/robotslab/robotslab/internal/prover"
	"github.com/robotslab/robotslab/internal/splice"
	"github.com/robotslab/robotslab/robots"
	"github.com/robotslab/robotslab/robots/bots"
	"github.com/robotslab/robotslab/robots/usage"
)

// Recipe is a common edit.
type Recipe struct {
	ID      string `json:"id"`
	Title   string `json:"title"`
	Purpose string `json:"purpose"` // what it is for, in a sentence
	Asks    string `json:"asks"`    // the label of the value that it needs, or ""
	Example string `json:"example"` // of that value

	apply func(f *robots.File, value string) (Plan, error)
}

// Recipes lists every recipe.
var Recipes = []Recipe{
	{
		ID: "folder", Title: "Block a folder", Asks: "Folder", Example: "/private/", apply: blocking(folderPatterns),
		Purpose: "Keeps crawlers out of a folder and all that is in it.",
	},
	{
		ID: "file", Title: "Block a file", Asks: "File", Example: "/docs/prices.pdf", apply: blocking(filePatterns),
		Purpose: "Keeps crawlers away from one address, and no other.",
	},
	{
		ID: "type", Title: "Block a file type", Asks: "File types", Example: "pdf, docx",
		apply:   blocking(typePatterns, caseCounts),
		Purpose: "Keeps crawlers away from all files with these endings.",
	},
	{
		ID: "images", Title: "Block images", apply: blocking(imagePatterns, caseCounts),
		Purpose: "Keeps your pictures out of image search. Google then also cannot show them beside your pages.",
	},
	{
		ID: "params", Title: "Block query parameters", Asks: "Parameters, or * for all", Example: "sort, sessionid",
		apply:   blocking(queryPatterns),
		Purpose: "Stops crawlers from fetching every sorted or filtered copy of a page.",
	},
	{
		ID: "wordpress", Title: "Add the WordPress rules", apply: addWordPress,
		Purpose: "Blocks the admin pages, except the one address that themes and plugins need.",
	},
	{
		ID: "shop", Title: "Add rules for a shop", apply: blocking(shopPatterns),
		Purpose: "Blocks the cart, checkout, account and search pages, and sorted lists, as in WooCommerce and Shopify.",
	},
	{
		ID: "sitemap", Title: "Add a sitemap line", Asks: "Sitemap URL", Example: "https://example.com/sitemap.xml",
		apply:   addSitemap,
		Purpose: "Tells search engines where the list of your pages is.",
	},
	{
		ID: "no-training", Title: "Block AI training, stay in search", apply: blockTraining,
		Purpose: "Blocks the crawlers that gather text to train AI models. Search results and AI answers stay.",
	},
	{
		ID: "only", Title: "Allow one crawler only", Asks: "Crawler", Example: "Googlebot", apply: allowOnly,
		Purpose: "Replaces your rules, and keeps every other crawler out.",
	},
	{
		ID: "allow-all", Title: "Allow all", apply: openSite,
		Purpose: "Replaces your rules, and opens the whole site.",
	},
	{
		ID: "block-all", Title: "Block all", apply: closeSite,
		Purpose: "Replaces your rules, and closes the whole site. It is meant for a test site.",
	},
}

// ApplyRecipe makes a recipe. The last three replace the file's rules. The others add to them: for *, and for the
// search and AI crawlers that have a group of their own.
func ApplyRecipe(f *robots.File, id, value string) (Plan, error) {
	at := slices.IndexFunc(Recipes, func(r Recipe) bool { return r.ID == id })
	if at < 0 {
		return Plan{}, coded.BadInput.Errorf("unknown recipe %.40q", id)
	}
	recipe := &Recipes[at]
	value = strings.TrimSpace(value)
	if recipe.Asks != "" && (value == "" || strings.ContainsAny(value, "\r\n")) {
		return Plan{}, coded.BadInput.Errorf("give one line, such as %s", recipe.Example)
	}
	plan, err := recipe.apply(f, value)
	plan.Title = recipe.Title
	return plan, err
}

// maxPatterns bounds a recipe's work.
const maxPatterns = 100

const caseCounts = "Capitals count: a rule for .jpg does not cover .JPG. " +
	"If your site has such endings, type them in capitals in “Block a file type”."

// blocking returns a recipe that blocks the patterns that its value stands for. The limits say what they do not cover.
func blocking(patternsOf func(string) ([]string, error), limits ...string) func(*robots.File, string) (Plan, error) {
	return func(f *robots.File, value string) (Plan, error) {
		patterns, err := patternsOf(value)
		switch {
		case err != nil:
			return Plan{}, err
		case len(patterns) == 0 || len(patterns) > maxPatterns:
			return Plan{}, coded.BadInput.Errorf("give from 1 to %d at a time", maxPatterns/4)
		}
		plan, err := applyAll(f, ruleChange{action: Block, patterns: patterns})
		plan.Notes = append(plan.Notes, limits...)
		return plan, err
	}
}

// applyAll makes and proves one change after the other.
func applyAll(f *robots.File, changes ...ruleChange) (Plan, error) {
	if err := checkEditable(f); err != nil {
		return Plan{}, err
	}
	all := Plan{Text: f.Source}
	for i, change := range changes {
		file := f
		if i > 0 {
			file = robots.Parse(all.Text)
		}
		plan, err := change.apply(file)
		if err != nil {
			return Plan{}, err
		}
		all.add(plan)
	}
	if all.Text != f.Source {
		all.Notes = slices.DeleteFunc(all.Notes, func(note string) bool { return note == nothingToChange })
	}
	return all, nil
}

// add makes the plan end where a later one does.
func (p *Plan) add(later Plan) {
	p.Text = later.Text
	p.Notes = appendNew(p.Notes, later.Notes...)
	p.Followers = appendNew(p.Followers, later.Followers...)
}

func appendNew(list []string, more ...string) []string {
	for _, one := range more {
		if !slices.Contains(list, one) {
			list = append(list, one)
		}
	}
	return list
}

func addWordPress(f *robots.File, _ string) (Plan, error) {
	const ajax = "/wp-admin/admin-ajax.php"
	plan, err := applyAll(f,
		ruleChange{action: Block, patterns: []string{"/wp-admin/"}},
		ruleChange{action: Allow, patterns: []string{ajax}})
	if newAccess().isShutOut(f.Policy(bots.Resolve(robots.Star).Agent())) {
		plan.Notes = append(plan.Notes, "The site is closed, so "+ajax+" stays blocked. "+
			"Add these rules again after you open the site.")
	}
	return plan, err
}

func blockTraining(f *robots.File, _ string) (Plan, error) {
	return SetPolicy(f, Choices{usage.AITrain: Block})
}

func addSitemap(f *robots.File, value string) (Plan, error) {
	if err := checkEditable(f); err != nil {
		return Plan{}, err
	}
	value = strings.Trim(withoutField(value, robots.Sitemap), quotes)
	beforeQuery, _, _ := strings.Cut(value, "?")
	if strings.Count(beforeQuery, "://") > 1 || strings.Contains(value, " http") || strings.Contains(value, ", ") {
		return Plan{}, coded.BadInput.Errorf("that is more than one URL. Add one sitemap at a time")
	}
	url, err := robots.ParseURL(value)
	if err != nil || url.Origin.Host == "" {
		return Plan{}, coded.BadInput.Errorf("a sitemap line needs a full URL, such as https://example.com/sitemap.xml")
	}
	address, sitemaps := url.Origin.WithScheme().String()+url.Path, f.Sitemaps(robots.RFC9309)
	if slices.ContainsFunc(sitemaps, func(listed robots.Record) bool { return isSameURL(listed.Value, url) }) {
		return Plan{Text: f.Source, Notes: []string{nothingToChange}}, nil
	}
	after := splice.AppendLines(f, robots.Sitemap.Line(address))
	// Beside the others is neater, but they may be a CDN's, or stand between User-agent lines.
	c := claim{mayChange: func(change prover.OtherChange) bool { return change.Field == robots.Sitemap.String() }}
	if len(sitemaps) > 0 {
		beside := splice.Apply(f, splice.InsertAfter(f, sitemaps[len(sitemaps)-1].Line, robots.Sitemap.Line(address)))
		if _, err := c.prove(f, beside); err == nil {
			return Plan{Text: beside.Source}, nil
		}
	}
	_, err = c.prove(f, after)
	return Plan{Text: after.Source}, err
}

func isSameURL(text string, url robots.URL) bool {
	other, err := robots.ParseURL(text)
	return err == nil && other.Origin == url.Origin.WithScheme() && other.Path == url.Path
}
