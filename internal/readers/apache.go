package readers

import (
	"bufio"
	"bytes"
	"slices"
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
	hasTLS     bool     // the file has a <VirtualHost> for port 443
	conditions int      // how many <If> sections are open
	isPlain    bool     // in a <VirtualHost> for port 80 alone
	hosts      []string // its ServerName and ServerAlias so far
}

// maxHosts bounds the rows that one line becomes.
const maxHosts = 20

func newApacheConfig(start []byte) *apacheConfig {
	return &apacheConfig{hasTLS: bytes.Contains(start, []byte(":443"))}
}

func (c *apacheConfig) track(words []string) {
	switch strings.TrimSuffix(strings.ToLower(words[0]), ">") {
	case "<virtualhost":
		isOtherPort := func(address string) bool { return !strings.HasSuffix(strings.TrimSuffix(address, ">"), ":80") }
		c.hosts, c.isPlain = nil, !slices.ContainsFunc(words[1:], isOtherPort)
	case "</virtualhost":
		c.hosts, c.isPlain = nil, false
	case "servername", "serveralias":
		for _, name := range words[1:] {
			origin, err := robots.ParseOrigin(strings.Replace(name, "*.", "www.", 1))
			if err == nil && len(c.hosts) < maxHosts { // A variable names no host.
				c.hosts = append(c.hosts, origin.Host)
			}
		}
	case "<if", "<elseif", "<else":
		c.conditions++
	case "</if", "</elseif", "</else":
		c.conditions = max(c.conditions-1, 0)
	}
}

func (c *apacheConfig) rule(words []string) rule {
	c.track(words)
	found := apacheRule(words)
	switch {
	case !strings.HasPrefix(found.From, "/"):
		return found
	case c.conditions > 0 || c.isPlain && c.hosts == nil && isSamePathByHTTPS(found.Redirect):
		return rule{skip: &skipCondition}
	case c.hosts == nil:
		return found
	}
	var all []packed.Redirect
	for _, scheme := range c.schemesOf(found.Redirect) {
		for _, host := range c.hosts {
			one := found.Redirect
			one.From, one.IsAlias = scheme+host+found.From, all != nil
			all = append(all, one)
		}
	}
	return rule{Redirect: all[0], skip: found.skip, aliases: all[1:]}
}

// schemesOf returns those that a line is for. A server with port 80 alone is often behind a proxy that serves https.
func (c *apacheConfig) schemesOf(redirect packed.Redirect) []string {
	to, _ := robots.ParseURL(redirect.To) // An invalid one is on none of the hosts.
	switch {
	case !c.isPlain:
		return []string{"https://"}
	case c.hasTLS || isSamePathByHTTPS(redirect) && slices.Contains(c.hosts, to.Origin.Host):
		return []string{"http://"}
	default:
		return []string{"https://", "http://"}
	}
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
		if isRedirectingRewrite(words) {
			return rule{skip: &skipPattern}
		}
		return rule{skip: &skipNotRedirect}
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
	return rule{Redirect: packed.Redirect{From: path, IsPrefix: true}, skip: why}
}

// folderOfPattern returns the folder whose every URL a regular expression matches, such as "^/tag/(.*)$", or "".
func folderOfPattern(pattern string) string {
	path, isAnchored := strings.CutPrefix(pattern, "^")
	end := strings.IndexAny(path+"$", `\.*+?()[]{}|$`)
	folder, rest := path[:end], path[end:]
	takesAll := slices.Contains([]string{"", ".*", ".*$", "(.*)", "(.*)$", "(.+)", "(.+)$"}, rest)
	if !isAnchored || !takesAll || !strings.HasSuffix(folder, "/") {
		return ""
	}
	return folder
}

// isRedirectingRewrite reports whether a RewriteRule has the flag R, or a whole URL to go to.
func isRedirectingRewrite(words []string) bool {
	isR := func(flag string) bool {
		name, _, _ := strings.Cut(strings.TrimSpace(flag), "=")
		return name == "r" || name == "redirect"
	}
	flags := strings.Split(strings.Trim(strings.ToLower(cell(words, 3)), "[]"), ",")
	return strings.Contains(cell(words, 2), "://") || slices.ContainsFunc(flags, isR)
}
