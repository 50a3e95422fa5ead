package lint_test

import (
	"testing"

	"github.com/robotslab/robotslab/robots"
	"github.com/robotslab/robotslab/robots/lint"
)

func TestAGroupStaysUnderItsHeading(t *testing.T) {
	const first, second = "User-agent: GPTBot\nDisallow: /a\n\n", "User-agent: CCBot\nDisallow: /a\n"
	for text, isMerged := range map[string]bool{first + second: true, first + "# Archives\n\n" + second: false} {
		plan, err := lint.FixAllSafe(robots.Parse(text), lint.Options{})
		if err != nil || (plan.Text != text) != isMerged {
			t.Errorf("%q became %q, %v", text, plan.Text, err)
		}
	}
}
