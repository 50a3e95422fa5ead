package readers

import (
	"bufio"
	"bytes"
	"strings"

	"github.com/robotslab/robotslab/internal/packed"
	"github.com/robotslab/robotslab/robots"
)

// skipNeverMatches follows from mod_alias, which compares a line's path with the request's decoded path alone.
var skipNeverMatches = Skip{Reason: "a Redirect that Apache never uses, since its path has a ? or a %", Damaged: true}

// IsApacheRules reports whether the start of a text has Apache's directives for redirects.
func IsApacheRules(start []byte) bool {
	if strings.HasPrefix(strings.TrimSpace(view(start)), "<?xml") {
		return false
	}
	lines := bufio.NewScanner(bytes.NewReader(start))
	lines.Buffer(nil, maxLine)
	for lines.Scan() {
		line := strings.TrimSpace(continued(lines))
		if line == "" || line[0] != 'R' && line[0] != 'r' {
			continue
		}
		words := wordsOf(line)
		found := apacheRule(words)
		if found.skip == nil || found.skip == &skipNeverMatches || found.skip == &skipPattern && len(words) > 2 {
			return true
		}
	}
	return false
}

// continued returns the scanner's line. As in Apache, a backslash at its end joins the next line to it. Empty lines are
// passed over, since a member's text has one for each CRLF.
func continued(lines *bufio.Scanner) string {
	line := view(lines.Bytes())
	if !strings.HasSuffix(line, `\`) {
		return line
	}
	joined := []byte(line)
	for bytes.HasSuffix(joined, []byte(`\`)) && len(joined) < maxLine && lines.Scan() {
		if len(lines.Bytes()) > 0 {
			joined = append(joined[:len(joined)-1], lines.Bytes()...)
		}
	}
	return string(joined)
}

// apacheConfig reads the lines of one file, and knows the sections that they stand in.
type apacheConfig struct {
	conditions int    // how many <If> sections are open
	isPlain    bool   // in a <VirtualHost> for port 80 alone
	host       string // its ServerName, if it has had one
}

func (c *apacheConfig) rule(words []string) rule {
	switch strings.TrimSuffix(strings.ToLower(words[0]), ">") {
	case "<virtualhost":
		c.host, c.isPlain = "", len(words) == 2 && strings.HasSuffix(words[1], ":80>")
	case "</virtualhost":
		c.host, c.isPlain = "", false
	case "servername":
		origin, _ := robots.ParseOrigin(cell(words, 1)) // A variable names no host.
		c.host = origin.Host
	case "<if", "<elseif", "<else":
		c.conditions++
	case "</if", "</elseif", "</else":
		c.conditions = max(c.conditions-1, 0)
	}
	found := apacheRule(words)
	if found.From == "" {
		return found
	}
	// A host on port 80 is often behind a proxy that serves https, so only its move to https is taken to be http.
	isUpgrade := c.isPlain && isSamePathByHTTPS(found.Redirect)
	switch {
	case c.conditions > 0 || isUpgrade && c.host == "":
		return rule{skip: &skipCondition}
	case c.host == "" || !strings.HasPrefix(found.From, "/"):
	case isUpgrade && strings.HasPrefix(found.To, "https://"+c.host+"/"):
		found.From = "http://" + c.host + found.From
	default:
		found.From = "https://" + c.host + found.From
	}
	return found
}

func isSamePathByHTTPS(redirect packed.Redirect) bool {
	to, err := robots.ParseURL(redirect.To)
	return err == nil && to.Origin.Scheme == "https" && to.Path == redirect.From
}

// apacheRule reads "Redirect [status] /old new", and its kin in mod_alias. A "*" is no wildcard there, but those who
// write one mean it as one.
func apacheRule(words []string) rule {
	switch strings.ToLower(words[0]) {
	case "redirect", "redirectpermanent", "redirecttemp":
	case "redirectmatch":
		pattern := cell(words, 1)
		if !strings.HasPrefix(pattern, "^") {
			pattern = cell(words, 2) // A status came first.
		}
		return stop(folderOfPattern(pattern), &skipPattern)
	case "rewriterule":
		return rule{skip: &skipPattern}
	default:
		return rule{skip: &skipNotRedirect}
	}
	rest := words[1:]
	switch {
	case len(rest) == 0:
	case isRedirectStatus(rest[0]):
		rest = rest[1:]
	case isStatus(rest[0]) || strings.EqualFold(rest[0], "gone"):
		return stop(cell(rest, 1), &skipNotRedirect)
	}
	if len(rest) != 2 {
		return rule{skip: &skipBadRedirect}
	}
	found := ruleOf(rest[0], rest[1])
	if found.skip != nil {
		return rule{skip: found.skip}
	}
	if strings.ContainsAny(found.From, "?%") {
		return rule{skip: &skipNeverMatches}
	}
	found.IsPrefix = true
	return found
}

// stop is a skipped line that still keeps the URLs under a path from the lines after it.
func stop(path string, why *Skip) rule {
	if !strings.HasPrefix(path, "/") || hasPattern(path, "") {
		return rule{skip: why}
	}
	return rule{packed.Redirect{From: path, IsPrefix: true}, why}
}

// folderOfPattern returns the folder below the root that a regular expression starts with, or "".
func folderOfPattern(pattern string) string {
	path, isAnchored := strings.CutPrefix(pattern, "^")
	end := strings.IndexAny(path+"$", `\.*+?()[]{}|$`)
	folder := path[:strings.LastIndexByte(path[:end], '/')+1]
	if !isAnchored || folder == "/" {
		return ""
	}
	return folder
}
