// Package robots answers "may this crawler fetch this URL, and why?" for any robots.txt.
//
// [Parse] accepts any bytes and loses none. [File.Policy] picks the rules that one [Agent] follows, as its [Dialect]
// reads the file, and compiles them. [Policy.Check] judges a URL, and [Policy.Explain] gives the reasons.
//
//	file := robots.Parse(text)
//	url, err := robots.ParseURL("https://example.com/shop/red")
//	verdict := file.Policy(robots.NewAgent("ExampleBot", robots.RFC9309)).Check(url)
//
// This package knows dialects, never crawlers. Package bots yields the Agent of a real crawler.
//
// Parsing is linear in the file's size. A check allocates nothing for a URL that needs no re-encoding, and its usual
// cost depends on the URL's length alone. The worst case is the number of wildcard rules times the URL's length; there
// is no backtracking. Offsets count bytes, and invalid UTF-8 is matched as the bytes that it is. Files and policies
// are safe for concurrent use.
package robots
