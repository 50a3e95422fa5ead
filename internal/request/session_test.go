package request_test

import (
	"encoding/binary"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/robotslab/robotslab/internal/coded"
	"github.com/robotslab/robotslab/internal/intake"
	"github.com/robotslab/robotslab/internal/request"
	"github.com/robotslab/robotslab/internal/rpc"
)

const all = "User-agent: *\n"

func call(handle rpc.Handler, method, params string, inputs ...string) (reply, output string) {
	c := &rpc.Call{Method: method, JSON: []byte(params)}
	for _, input := range inputs {
		c.Inputs = append(c.Inputs, strings.NewReader(input))
	}
	json, err := rpc.Answer(handle, c)
	if err != nil {
		return "error " + string(coded.Of(err, coded.BadInput)) + ": " + err.Error(), ""
	}
	return string(json), string(slices.Concat(c.Output...))
}

func batch(file string, urls ...string) []string {
	var lengths []byte
	for _, url := range urls {
		lengths = binary.LittleEndian.AppendUint32(lengths, uint32(len(utf16.Encode([]rune(url)))))
	}
	return []string{file, strings.Join(urls, "\n") + "\n", string(lengths)}
}

func TestReplies(t *testing.T) {
	closed := all + "Disallow: /\n"
	for _, test := range []struct {
		method, params string
		inputs         []string
		want           string
	}{
		{
			"check", `{"agents":["Googlebot"]}`,
			batch(all+"Disallow: /*b\nAllow: /a", "/a-b"),
			`"matched":[[0,1],[3,4]],"beaten":[{"line":3,"rule":"Allow: /a"}]`,
		},
		{
			"check", `{"agents":["GPTBot"]}`,
			batch(all+"Disalow: /a", "/a"),
			"by the rules of Google, this URL would be blocked",
		},
		{
			"check", `{"agents":["a"],"site":"https://example.com"}`,
			batch("", "http://example.com/"),
			`"outcome":"other-site"`,
		},
		{"check", `{"agents":["Googlebot"],"status":429}`, batch("", "/"), `"outcome":"disallowed","line":0`},
		{
			"check", `{"agents":["Googlebot-News"],"dialect":"google"}`,
			batch("User-agent: Googlebot\nDisallow: /", "/"),
			`"outcome":"allowed"`,
		},
		{"check", `{"agents":["a"],"dialect":"x"}`, batch("", "/"), "error bad-input: unknown dialect"},
		{
			"lint", `{}`,
			[]string{"\uFEFF# 🤖\r\n" + all + "Disalow: /a"},
			`"edits":[{"from":21,"to":28,"insert":"Disallow"}]`,
		},
		{"lint", `{}`, []string{"# \xE9\n" + all + "Disalow: /a"}, `"fixes":[]`},
		{"lint", `{}`, []string{strings.Repeat("#", 10<<20+1)}, "limit of 10 MB"},
		{
			"compare", `{"agents":["Googlebot"]}`,
			[]string{closed, "", "/a`b"},
			"Newly blocked for `Googlebot`: 1 URL\\n\\n- `` /a`b ``",
		},
		{
			"pins", `{"pins":[{"url":"/a","agent":"GPTBot","outcome":"allowed"}]}`,
			[]string{closed},
			"It is now blocked by line 2.",
		},
		{
			"table", `{"agents":["GTPBot"],"limit":5}`,
			[]string{closed, "a.example/1\na.example/2\nb.example/"},
			`"suggestion":"GPTBot","flag":"","blocked":{"urls":2`,
		},
		{"edit", `{"change":{"kind":"switch","action":"block","agent":"Googlebot"}}`, []string{""},
			`"followers":["Googlebot-Image"`},
		{
			"edit", `{"change":{"kind":"page","action":"allow","agent":"Googlebot","url":"/a"},"status":503}`,
			[]string{closed},
			"error declined: the file is served with status 503",
		},
		{"check", `{"agents":["a"],"sameFile":true}`, batch("", "/"), "no robots.txt has been sent"},
		{"overview", `{"status":503}`, []string{""}, "Closed to search engines"},
		{"tokens", `{"text":"Allow: /🤖* #"}`, nil, `{"line":1,"from":10,"to":11,"kind":"wildcard"}`},
		{"complete", `{"text":"user-agent: gptb"}`, nil, `{"from":12,"options":[{"label":"GPTBot"`},
		{"describe", `{"text":"User-agent: GPTBot"}`, nil, "OpenAI"},
		{"describe", `{"text":"Content-Signal: search=no"}`, nil, "This line says no to search."},
		{"complete", `{"text":"Content-Signal: search=no ai-t"}`, nil, `{"from":25,`},
		{"complete", `{"text":"Content-Signal: /?search=a s"}`, nil, `"insert":"search=yes"`},
		{"tokens", `{"text":"Content-Signal: search = no"}`, nil, `"disallow"`},
		{"nothing", `{}`, nil, "error internal: unknown method"},
	} {
		got, _ := call(allMethods().Handle, test.method, test.params, test.inputs...)
		if !strings.Contains(got, test.want) {
			t.Errorf("%s %s: got %.600s\nwant %s in it", test.method, test.params, got, test.want)
		}
	}
}

func TestCheckManyKeepsURLsApartWhateverTheyHold(t *testing.T) {
	inputs := batch(all+"Disallow: /é", "/🤖", "/a\nb", "", "/é", "/b")
	_, got := call(allMethods().Handle, "checkMany", `{"agents":["a"]}`, inputs...)
	lines := strings.Repeat("\x00", 12) + "\x02\x00\x00\x00" + "\x00\x00\x00\x00"
	if got != lines+"\x01\x02\x02\x00\x01" {
		t.Errorf("got %q", got)
	}
}

func TestTheEngineTakesWhatTheReadersPack(t *testing.T) {
	const files = `{"files":[{"name":"a"}]}`
	session, auditor := allMethods().Handle, request.NewWorkshop().Handle
	_, urls := call(intake.Methods.Handle, "readUrls", files, "URL,Clicks\n/a,7\n")
	const line = `- - - [01/Jan/1971:00] "GET /a HTTP/1.1" 200 1 "-" "GPTBot/1"`
	_, log := call(intake.Methods.Handle, "readLog", files, line)
	call(session, "loadUrls", "{}", urls, "", log)
	call(auditor, "loadLog", "{}", "", log)
	table, _ := call(session, "table", `{"agents":["a"],"limit":9}`, all+"Disallow: /a")
	hits, _ := call(auditor, "log", `{}`, all+"Disallow: /a")
	if !strings.Contains(table, `"blocked":{"urls":1,"weight":7}`) ||
		!strings.Contains(table, `"url":"/a","weight":7,"hits":1,`) ||
		!strings.Contains(hits, `"blocked":{"count":1,"first":365,"last":365,`) {
		t.Errorf("got %s\nand %s", table, hits)
	}
}
