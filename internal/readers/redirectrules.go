package readers

import (
	"bufio"
	"errors"
	"slices"
	"strings"
	"unicode"

	"github.com/robotslab/robotslab/internal/packed"
)

// rule is one line of a server's redirects: its two URLs, or why it is skipped.
type rule struct {
	packed.Redirect
	skip    *Skip
	aliases []packed.Redirect
}

// ruleSyntax reads the words of a line that is not empty.
type ruleSyntax func(words []string) rule

// isNetlifyRules reports whether most lines of a text are those of a _redirects file. Where only tabs part the words,
// it is a table, unless its name says otherwise.
func isNetlifyRules(name string, start []byte) bool {
	isNamed := strings.HasSuffix(strings.TrimSuffix(name, ".txt"), "_redirects")
	lines, rules := 0, 0
	for line := range strings.Lines(view(start)) {
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			continue
		}
		if lines == 0 && !isNamed && !hasURL(wordsOf(line)) && hasAny(line, aboutWords...) {
			return false // It is a header such as "URL Canonical".
		}
		lines++
		if (isNamed || strings.Contains(line, " ")) && isNetlifyRule(wordsOf(line)) {
			rules++
		}
		if lines == sampleRows {
			break
		}
	}
	return rules*2 > lines
}

func isNetlifyRule(words []string) bool {
	if len(words) < 2 || !isListed(words[0]) || strings.ContainsAny(words[0][len(words[0])-1:], separators) {
		return false
	}
	rest := words[1:]
	for len(rest) > 1 && isCondition(rest[0]) {
		rest = rest[1:]
	}
	isOther := func(word string) bool { return !isStatus(word) && !isCondition(word) }
	return isListed(rest[0]) && !slices.ContainsFunc(rest[1:], isOther)
}

func isCondition(word string) bool { return !isListed(word) && strings.Contains(word, "=") }

// rulesSyntax returns the syntax of a text that is a server's redirects, or nil.
func rulesSyntax(name string, start []byte) ruleSyntax {
	switch {
	case IsApacheRules(start) || strings.HasSuffix(name, ".htaccess"):
		return newApacheConfig(start).rule
	case isNetlifyRules(name, start):
		return netlifyRule
	default:
		return nil
	}
}

// wordsOf cuts a line at white space outside quotes, and drops its comment.
func wordsOf(line string) []string {
	var words []string
	for {
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			return words
		}
		var word string
		if line[0] == '"' || line[0] == '\'' {
			word, line, _ = strings.Cut(line[1:], line[:1])
		} else {
			end := strings.IndexFunc(line, unicode.IsSpace)
			if end < 0 {
				end = len(line)
			}
			word, line = line[:end], line[end:]
		}
		if word != "" {
			words = append(words, word)
		}
	}
}

// netlifyRule reads "/old [parameters] /new [status] [conditions]", as Netlify and Cloudflare Pages do.
func netlifyRule(words []string) rule {
	if !isNetlifyRule(words) {
		if slices.ContainsFunc(words, isListed) {
			return rule{skip: &skipBadRedirect}
		}
		return rule{skip: &skipHeading}
	}
	target := 1 + slices.IndexFunc(words[1:], isListed)
	found := ruleOf(words[0], words[target])
	status := cell(words, target+1)
	switch {
	case found.skip != nil:
	case slices.ContainsFunc(words[1:target], hasPlaceholder):
		found.skip = &skipPattern
	case isStatus(status) && !isRedirectStatus(status):
		found.skip = &skipNotRedirect
	case slices.ContainsFunc(words, isCondition):
		found.skip = &skipCondition
	}
	found.KeepsQuery = !strings.Contains(found.From, "?")
	return found
}

func ruleOf(from, to string) rule {
	switch {
	case hasPattern(from, to):
		return rule{skip: &skipPattern}
	case !isListed(from) || !isListed(to):
		return rule{skip: &skipBadRedirect}
	case flawOf(from) != nil:
		return rule{skip: flawOf(from)}
	default:
		return rule{Redirect: packed.Redirect{From: from, To: to}, skip: flawOf(to)}
	}
}

// readRules reads a server's redirects. Each line is a row, except for comments.
func (im *importer) readRules(m *member, syntax ruleSyntax) error {
	text, err := m.text()
	if err != nil {
		return err
	}
	l := im.listFor("redirects", "")
	lines := bufio.NewScanner(text)
	lines.Buffer(nil, maxLine)
	for lines.Scan() {
		line := continued(lines)
		words := wordsOf(line)
		if len(words) == 0 {
			continue
		}
		found := syntax(words)
		if len(im.report.redirects)+len(found.aliases) > packed.MaxURLs {
			return errTooManyRedirects
		}
		for _, alias := range found.aliases {
			im.report.keep(alias)
		}
		if found.skip != nil {
			im.report.skip(*found.skip, strings.TrimSpace(line))
			if found.IsPrefix {
				im.report.keep(found.Redirect)
			}
			continue
		}
		if _, err := im.take(l, found.From, 0); err != nil {
			return err
		}
		if err := im.takeTarget(l, found.Redirect); err != nil {
			return err
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return errLongLine
	}
	return lines.Err()
}
