package readers

import (
	"slices"
	"strings"

	"github.com/robotslab/robotslab/internal/coded"
	"github.com/robotslab/robotslab/internal/packed"
)

// The reasons to skip a row of a redirect map.
var (
	skipPattern     = Skip{Reason: "a redirect with a pattern, which stands for many URLs"}
	skipCondition   = Skip{Reason: "a redirect with a condition, such as a country or a parameter"}
	skipNotRedirect = Skip{Reason: "not a redirect"}
	skipBadRedirect = Skip{Reason: "a redirect without a valid old and new URL", Damaged: true}
)

var (
	errOnlyPatterns     = coded.NoURLs.Errorf("its redirects all have patterns, so it names no URL to check")
	errTooManyRedirects = coded.TooLarge.Errorf("it has more than the limit of 2,000,000 redirects")
)

// Map returns the redirects of a file that is a redirect map, in its order and with its stops.
func (r *Report) Map() []packed.Redirect { return r.redirects }

// uncheckedRedirects counts the rows of a map that were skipped although a server may redirect by them.
func (r *Report) uncheckedRedirects() int {
	rows := 0
	for _, skip := range r.Skipped {
		isRule := skip.Reason == skipPattern.Reason || skip.Reason == skipCondition.Reason
		if isRule || r.Redirects > 0 && (skip.Damaged || skip.Reason == skipNotURL.Reason) {
			rows += skip.Rows
		}
	}
	return rows
}

// takeTarget completes a row whose old URL was just taken. The new URL must have no flaw.
func (im *importer) takeTarget(l *list, redirect packed.Redirect) error {
	if im.report.Redirects == packed.MaxURLs {
		return errTooManyRedirects
	}
	if _, err := im.take(l, redirect.To, 0); err != nil {
		return err
	}
	im.report.Rows-- // Both URLs are of one row.
	im.report.Redirects++
	im.report.keep(redirect)
	return nil
}

func (r *Report) keep(redirect packed.Redirect) {
	redirect.From, redirect.To = strings.Clone(redirect.From), strings.Clone(redirect.To)
	r.redirects = append(r.redirects, redirect)
}

// patternMarks leave out what plain URLs have too, as "/Mercury_(planet)" and "?size[0]=" do.
var patternMarks = []string{"*", "(.", "(?", "([", "[^", "]+", "[0-9", "[a-z", `\d`, `\w`, `\.`, `\?`, `\/`, "/.+"}

// hasPattern reports whether a rule has a wildcard, a placeholder such as :slug, or the marks of a regular expression.
func hasPattern(from, to string) bool {
	isRegexp := strings.HasPrefix(from, "^") || strings.HasSuffix(from, "$") || strings.Contains(to, "$1")
	isInFrom := func(mark string) bool { return strings.Contains(from, mark) }
	return isRegexp || slices.ContainsFunc(patternMarks, isInFrom) ||
		hasPlaceholder(from) || strings.Contains(to, ":splat")
}

func hasPlaceholder(url string) bool {
	isName := func(rest string) bool {
		return rest != "" && ('a' <= rest[0] && rest[0] <= 'z' || 'A' <= rest[0] && rest[0] <= 'Z')
	}
	return slices.ContainsFunc(strings.Split(url, "/:")[1:], isName) ||
		slices.ContainsFunc(strings.Split(url, "=:")[1:], isName)
}

// isStatus reports whether a text is an HTTP status. In _redirects, "!" may follow it.
func isStatus(text string) bool {
	text = strings.TrimSuffix(text, "!")
	return len(text) == 3 && '1' <= text[0] && text[0] <= '5' && strings.Trim(text, "0123456789") == ""
}

// isRedirectStatus reports whether a text is a status that redirects, as a number or as Apache's word for it.
func isRedirectStatus(text string) bool {
	text = strings.ToLower(strings.TrimSuffix(text, "!"))
	return slices.Contains([]string{"301", "302", "303", "307", "308", "permanent", "temp", "temporary", "seeother"}, text)
}
