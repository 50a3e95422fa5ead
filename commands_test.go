package main

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

const (
	all        = "User-agent: *\n"
	shopClosed = all + "Disallow: /shop/\n"
)

func project(t *testing.T) folder {
	return folderWith(t, map[string]string{
		"robots.txt":  shopClosed + "\nUser-agent: GPTBot\nDisallow: /\n",
		"old.txt":     all + "Disallow: /cart/\n\nUser-agent: GPTBot\nDisallow: /\n",
		"typo.txt":    shopClosed + "Disalow: /a/\nDisalow: /b/\n",
		"good.pins":   "allowed Googlebot /\nblocked GPTBot /\n",
		"broken.pins": "# ours\nallowed Googlebot /\n\nallowed Googlebot /shop/red\n",
		"pages.csv":   "Page,Clicks\nhttps://example.com/,7\nhttps://example.com/shop/red,1200\nnothing,1\n",
	})
}

func TestEveryCommandInEveryFormat(t *testing.T) {
	f := project(t)
	for _, c := range []struct{ passing, failing, text, json, markdown, github string }{
		{
			"check robots.txt /", "check robots.txt / /shop/red",
			"Allowed  Googlebot  /\nBlocked  Googlebot  /shop/red  robots.txt:2: Disallow: /shop/\n",
			`{"url":"/shop/red","agent":"Googlebot","outcome":"disallowed","line":2,`,
			"\n  - `/shop/red`\n",
			"::error file=robots.txt,line=2,title=Blocked%3A 1 URL for Googlebot::/shop/red",
		}, {
			"lint robots.txt", "lint typo.txt",
			"typo.txt:3: error: ", `"severity":"error","line":3,`, "- **error** on line 3: ",
			"::error file=typo.txt,line=3,title=",
		}, {
			"diff robots.txt robots.txt", "diff old.txt robots.txt",
			"new robots.txt:2: Disallow: /shop/", `{"outcome":"different","complete":true,`,
			"New line 2: `Disallow: /shop/`", "::warning file=robots.txt,line=2,title=Now blocked",
		}, {
			"test robots.txt good.pins", "test robots.txt broken.pins",
			"broken.pins:4: does not hold: allowed Googlebot /shop/red\n  Blocked",
			`"holds":false,"outcome":"disallowed","line":2,`, "- `allowed Googlebot /shop/red` does not hold.",
			"::error file=robots.txt,line=2,title=A pin does not hold::",
		},
	} {
		wanted := map[string]string{"text": c.text, "json": c.json, "markdown": c.markdown, "github": c.github}
		for format, want := range wanted {
			passed := f.run(c.passing + " --format " + format).exits(0)
			passed.lacks("::error")
			failed := f.run("--format="+format+" "+c.failing).exits(1, want)
			if format == "json" && !json.Valid([]byte("["+passed.stdout+","+failed.stdout+"]")) {
				failed.fail("JSON")
			}
		}
	}
}

func TestCheck(t *testing.T) {
	f := project(t)
	f.run("check --agent bingbot robots.txt /a --agent gptbot").exits(1, "Allowed  bingbot  /a", "Blocked  GPTBot   /a")
	f.run("check robots.txt / --agent Gooblebot").exits(0).says("Did you mean Googlebot?")
	f.run("check robots.txt mailto:a").exits(1, "Not a URL")
	f.run("check robots.txt /shop/red /b /b --urls pages.csv --only-failures").
		exits(1, "Googlebot: 2 allowed, 1 blocked (1,200 clicks).").says("pages.csv: 1 skipped").lacks("Allowed")
	f.pipe("/shop/a\n/b\n", "check robots.txt --urls -").exits(1, "1 allowed, 1 blocked")
	f.pipe(shopClosed, "check - /shop/").exits(1, "<stdin>:2")

	const twoSites = "check robots.txt https://a.example/1 https://a.example/2 https://b.example/"
	f.run(twoSites).exits(1, "2 allowed, 1 not covered").says("--site")
	f.run(twoSites+" --site b.example").exits(1, "1 allowed, 2 not covered")
}

func TestALongListKeepsItsOrderInJSON(t *testing.T) {
	const count = 10_000
	agents := []string{"Googlebot", "GPTBot", "bingbot"}
	var urls strings.Builder
	for i := range count {
		fmt.Fprintf(&urls, "/%d\n", i)
	}
	options := " --format json --agent " + strings.Join(agents, " --agent ")
	r := project(t).pipe(urls.String(), "check robots.txt --urls -"+options)
	var got struct {
		Verdicts []struct{ URL, Path, Agent, Outcome string }
	}
	if err := json.Unmarshal([]byte(r.stdout), &got); err != nil || len(got.Verdicts) != count*len(agents) {
		t.Fatalf("got %d verdicts, %v", len(got.Verdicts), err)
	}
	for i, v := range got.Verdicts {
		url, agent := fmt.Sprint("/", i/len(agents)), agents[i%len(agents)]
		if v.URL != url || v.Path != url || v.Agent != agent || (v.Outcome == "allowed") == (agent == "GPTBot") {
			t.Fatalf("verdict %d is %+v", i, v)
		}
	}
}

func TestLint(t *testing.T) {
	f := project(t)
	f.run("lint typo.txt").exits(1, "Also on line 4.", "[misspelt-field]")
	f.run("lint typo.txt --disable misspelt-field").exits(0)
	f.pipe(all+"Disallow: /\n", "lint -").exits(1, "closed-to-search")
	f.pipe(all+"Disallow: / # robotslab-ignore closed-to-search\n", "lint -").exits(0)

	f.write("warning.txt", shopClosed+"\nUser-agent: bingbot\nDisallow: /a/\n")
	f.run("lint warning.txt").exits(1, ": warning: ")
	f.run("lint warning.txt --fail-on error").exits(0, ": warning: ")
}

func TestDiff(t *testing.T) {
	f := project(t)
	f.write("shop.txt", shopClosed)
	f.pipe("# same\r\nuser-agent: *\r\ndisallow: /shop/*\r\n", "diff shop.txt -").exits(0)
	f.pipe(shopClosed+"Crawl-delay: 5\n", "diff shop.txt -").exits(1, "Crawl-delay is added")
	f.run("diff old.txt robots.txt --urls pages.csv").
		exits(1, "Newly blocked for Googlebot: 1 URL, 1,200 clicks\n  https://example.com/shop/red\n")
}

func TestPinsSavedAsUTF16(t *testing.T) {
	utf16 := "\xFF\xFE" + strings.Join(strings.Split("blocked GPTBot /\r\n", ""), "\x00") + "\x00"
	project(t).pipe(utf16, "test robots.txt -").exits(0, "1 of 1")
}

func TestASummaryIsAddedTo(t *testing.T) {
	f := project(t)
	want := ""
	for _, line := range []string{"lint typo.txt", "test robots.txt good.pins"} {
		f.run(line + " --format github --summary summary.md")
		want += f.run(line + " --format markdown").stdout
	}
	if f.read("summary.md") != want {
		t.Errorf("got\n%s\nwant\n%s", f.read("summary.md"), want)
	}
}

func TestWorkThatCannotBeDone(t *testing.T) {
	f := project(t)
	f.write("empty.pins", "# none yet\n")
	f.write("typo.pins", "allowed Googelbot /\n")
	f.write("huge.txt", strings.Repeat("#", 10<<20+1))
	for line, cause := range map[string]string{
		"lnit robots.txt":                        "lint",
		"lint":                                   "Usage: robotslab lint FILE",
		"lint robots.txt --colour":               "--colour",
		"lint robots.txt --format xml":           "text, json, markdown or github",
		"lint robots.txt --fail-on never":        "error or warning",
		"lint robots.txt --disable nonsense":     "nonsense",
		"lint missing.txt":                       "missing.txt: file does not exist",
		"lint .":                                 "directory",
		"lint huge.txt":                          "10 MB",
		"check robots.txt":                       "nothing to check",
		"check robots.txt / --agent=":            "name is empty",
		"check robots.txt / --site /a":           "not a site",
		"check robots.txt --urls gone.csv":       "gone.csv",
		"check robots.txt --urls empty.pins":     "empty.pins",
		"diff - -":                               "only once",
		"test robots.txt robots.txt":             "robots.txt: line 1: ",
		"lint robots.txt --summary ./robots.txt": "the input robots.txt",
		"test robots.txt typo.pins":              "Did you mean Googlebot?",
		"test robots.txt empty.pins":             "no pins",
	} {
		f.run(line).refuses(cause)
	}
}

func TestHelpAndVersion(t *testing.T) {
	f := project(t)
	for _, command := range []string{"", "check", "lint", "diff", "test"} {
		f.run(command+" --help").exits(0, "Examples:\n  robotslab")
	}
	var release struct{ Version string }
	if err := json.Unmarshal(manifest, &release); err != nil || release.Version == "" {
		t.Fatal("no version", err)
	}
	f.run("--version").exits(0, "robotslab "+release.Version+"\n")
}

func TestTextFromAFileStaysText(t *testing.T) {
	const odd = "\x1b[31m\a\x7f\u009b\u202e##[group]%0A<b>"
	f := folderWith(t, map[string]string{
		"empty.txt": "",
		"::odd.txt": all + "Disallow: /a" + odd + "\xff\nDisallow: /\n::group::" + odd + "\nSitemap: /" + odd + "\n",
		"odd.pins":  "allowed Bot" + odd + " /b%0A\n",
	})
	for _, format := range []string{"text", "json", "markdown", "github"} {
		for _, args := range [][]string{
			{"lint", "::odd.txt"}, {"diff", "empty.txt", "::odd.txt"}, {"test", "::odd.txt", "odd.pins"},
			{"check", "::odd.txt", "/a" + odd, "/b\n::group::c", "--agent", "Bot" + odd}, {"lint", "gone" + odd},
		} {
			r := f.finish(f.command(append(args, "--format", format)...))
			if r.code == 0 || format == "json" && r.code == 1 && !json.Valid([]byte(r.stdout)) {
				r.fail("a failure in that format")
			}
			for line := range strings.SplitSeq(r.stdout+r.stderr, "\n") {
				isOurs := format == "github" && strings.Contains(line, "title=") && !strings.Contains(line, "%0A")
				isCommand := strings.HasPrefix(strings.TrimSpace(line), "::") && !isOurs || strings.Contains(line, "##[")
				isRaw := strings.ContainsFunc(line, unicode.IsControl) || strings.Contains(line, "\u202e")
				if isCommand || isRaw || !utf8.ValidString(line) {
					t.Errorf("%q in %s writes %q", args, format, line)
				}
				if format == "markdown" && r.code == 1 && strings.Contains(outsideCode(line), "<b>") {
					t.Errorf("%q writes the markup %q", args, line)
				}
			}
		}
	}
}

// outsideCode returns a line of Markdown without its code spans, which must have single backticks.
func outsideCode(line string) (text string) {
	for i, part := range strings.Split(line, "`") {
		if i%2 == 0 {
			text += part
		}
	}
	return text
}
