package edit_test

import (
	"testing"

	"github.com/robotslab/robotslab/robots"
	"github.com/robotslab/robotslab/robots/edit"
)

func TestReplacingTheRulesKeepsWhatIsSaidOfTheWholeSite(t *testing.T) {
	const kept = "Sitemap: https://a.test/s.xml\nLicense: https://a.test/terms.xml\n"
	plan, err := edit.ApplyRecipe(robots.Parse("User-agent: *\nDisallow: /a\n"+kept), "allow-all", "")
	if err != nil || plan.Text != "User-agent: *\nDisallow:\n\n"+kept {
		t.Errorf("got %q, %v", plan.Text, err)
	}
}
