package request_test

import (
	"cmp"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"html"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/robotslab/robotslab/internal/cases"
	"github.com/robotslab/robotslab/internal/intake"
	"github.com/robotslab/robotslab/internal/request"
	"github.com/robotslab/robotslab/internal/rpc"
	"github.com/robotslab/robotslab/robots"
	"github.com/robotslab/robotslab/robots/bots"
)

type object = map[string]any

type cell struct {
	Outcome string
	Line    int
}

// ask makes a call that must succeed, and decodes its reply.
func ask[T any](t *testing.T, handle rpc.Handler, method string, params object, inputs ...string) (T, string) {
	t.Helper()
	encoded, _ := json.Marshal(params)
	reply, output := call(handle, method, string(encoded), inputs...)
	var value T
	if err := json.Unmarshal([]byte(reply), &value); err != nil {
		t.Fatalf("%s %s: %s", method, encoded, reply)
	}
	return value, output
}

// spellings are ways to write where a URL is, and the origin that each means. "" is the site that the file governs.
var spellings = []struct{ prefix, origin string }{
	{"", ""},
	{"https://example.com", "https://example.com"},
	{"HTTPS://Example.COM:443", "https://example.com"},
	{"http://example.com", "http://example.com"},
	{"https://example.com:8443", "https://example.com:8443"},
	{"https://www.example.com", "https://www.example.com"},
	{"https://müller.de", "https://xn--mller-kva.de"},
}

// question is one URL for one crawler, under one way of serving a file.
type question struct {
	file, agent, url string
	site             string // as the user gave it
	status           int
}

func (q *question) params(more object) object {
	more["site"], more["status"] = q.site, q.status
	return more
}

// views ask each part of the product, as the page and the JavaScript API do.
var views = map[string]func(*testing.T, rpc.Handler, *question) cell{
	"check": func(t *testing.T, engine rpc.Handler, q *question) cell {
		params := q.params(object{"agents": []string{q.agent}})
		reply, _ := ask[struct{ Verdicts []cell }](t, engine, "check", params, batch(q.file, q.url)...)
		return reply.Verdicts[0]
	},
	"checkMany": func(t *testing.T, engine rpc.Handler, q *question) cell {
		_, output := ask[any](t, engine, "checkMany", q.params(object{"agents": []string{q.agent}}), batch(q.file, q.url)...)
		return cell{[]string{"disallowed", "allowed", "other-site"}[output[4]],
			int(binary.LittleEndian.Uint32([]byte(output)))}
	},
	"typed table": func(t *testing.T, engine rpc.Handler, q *question) cell { return firstCell(t, engine, q, q.url) },
	"imported table": func(t *testing.T, _ rpc.Handler, q *question) cell {
		engine := allMethods().Handle
		sitemap := "<urlset><url><loc><![CDATA[" + q.url + "]]></loc></url></urlset>"
		_, list := ask[any](t, intake.Methods.Handle, "readUrls", object{"files": []object{{"name": "a"}}}, sitemap)
		ask[any](t, engine, "loadUrls", object{}, list)
		return firstCell(t, engine, q, "")
	},
	"pin": func(t *testing.T, engine rpc.Handler, q *question) cell {
		pins := []object{
			{"url": q.url, "agent": q.agent, "outcome": "allowed"},
			{"url": q.url, "agent": q.agent, "outcome": "disallowed"},
		}
		results, _ := ask[[]struct {
			Holds bool
			Line  int
		}](t, engine, "pins", q.params(object{"pins": pins}), q.file)
		for i, result := range results {
			if result.Holds {
				return cell{pins[i]["outcome"].(string), result.Line}
			}
		}
		return cell{"other-site", 0}
	},
	"page": func(t *testing.T, engine rpc.Handler, q *question) cell {
		params := pageParams(t, q, q.url, "")
		encoded, _ := json.Marshal(params)
		if reply, _ := call(engine, "page", string(encoded), q.file); strings.HasPrefix(reply, "error other-site") {
			return cell{"other-site", 0}
		}
		reply, _ := ask[struct{ Audits []cell }](t, engine, "page", params, q.file)
		return reply.Audits[0]
	},
	"file of a page that is given as a path": func(t *testing.T, engine rpc.Handler, q *question) cell {
		reference := q.url
		if strings.HasPrefix(reference, "//") { // In HTML, that would start a host.
			reference = "/." + reference
		}
		params := pageParams(t, q, "/page", `<img src="`+html.EscapeString(reference)+`">`)
		reply, _ := ask[struct {
			Files struct{ Listed []struct{ Cells []cell } }
		}](t, engine, "page", params, q.file)
		return reply.Files.Listed[0].Cells[0]
	},
	"log": func(t *testing.T, _ rpc.Handler, q *question) cell {
		auditor := request.NewWorkshop().Handle
		line := fmt.Sprintf(`::1 - - [01/Jan/2027:00:00:00] "GET %s HTTP/1.1" 200 1 "-" "%s/1.0"`, q.url, q.agent)
		_, log := ask[any](t, intake.Methods.Handle, "readLog", object{"files": []object{{"name": "a"}}}, line)
		ask[any](t, auditor, "loadLog", object{}, "", log)
		reply, _ := ask[struct {
			Crawlers []struct {
				NotJudged struct{ Count int }
				Blocked   struct{ Examples []cell }
			}
		}](t, auditor, "log", q.params(object{}), q.file)
		switch hits := reply.Crawlers[0]; {
		case hits.NotJudged.Count > 0:
			return cell{"other-site", 0}
		case len(hits.Blocked.Examples) > 0:
			return cell{"disallowed", hits.Blocked.Examples[0].Line}
		default:
			return cell{"allowed", -1} // A log names no line for what is allowed.
		}
	},
}

func pageParams(t *testing.T, q *question, url, source string) object {
	page, _ := ask[any](t, intake.Methods.Handle, "readPage", object{"url": url}, source)
	return q.params(object{"agents": []string{q.agent}, "url": url, "page": page})
}

func firstCell(t *testing.T, engine rpc.Handler, q *question, typed string) cell {
	params := q.params(object{"agents": []string{q.agent}, "limit": 1})
	reply, _ := ask[struct{ Rows []struct{ Cells []cell } }](t, engine, "table", params, q.file, typed)
	return reply.Rows[0].Cells[0]
}

// wanted judges by RFC 9309, 2.3, and the matcher alone.
func wanted(q *question, origin, path string) cell {
	if origin != "" && origin != cmp.Or(q.site, origin) {
		return cell{"other-site", 0}
	}
	url, _ := robots.ParseURL("https://example.com" + path)
	verdict := robots.Parse(q.file).Policy(bots.Resolve(q.agent).Agent()).Served(q.status).Check(url)
	if verdict.Allowed {
		return cell{"allowed", verdict.Line()}
	}
	return cell{"disallowed", verdict.Line()}
}

func pick[T any](random *rand.Rand, items ...T) T { return items[random.IntN(len(items))] }

func TestEveryViewAgreesOnEveryURL(t *testing.T) {
	cases.EachSet(t, func(t *testing.T, files []cases.File) {
		random, engine := rand.New(rand.NewPCG(1, 1)), allMethods().Handle
		for _, file := range files {
			for _, path := range cases.Paths(file.Text, 3, random) {
				path = strings.ToValidUTF8(path, "") + pick(random, "", "", "é", "%c3%a9", "/../a", "#top", "(1) é", "100%", "|")
				if len(file.Text) > 100_000 || strings.ContainsFunc(path, cannotBeLogged) {
					continue
				}
				spelling := pick(random, spellings...)
				q := &question{
					file:   file.Text,
					agent:  pick(random, "Googlebot", "bingbot", "YandexBot", "GPTBot", "AdsBot-Google", "AcmeBot"),
					url:    spelling.prefix + path,
					site:   pick(random, "", "https://example.com", "http://example.com"),
					status: pick(random, 200, 200, 200, 204, 301, 404, 429, 503),
				}
				compareViews(t, engine, q, wanted(q, spelling.origin, path), file.Name)
			}
		}
	})
}

func cannotBeLogged(c rune) bool { return c < ' ' || c == '"' || c == '\\' || c == '\uFFFD' }

func compareViews(t *testing.T, engine rpc.Handler, q *question, want cell, fileName string) {
	for name, view := range views {
		got := view(t, engine, q)
		if got.Outcome != want.Outcome || got.Line != want.Line && got.Line >= 0 {
			t.Errorf("%s, served from %q with status %d: %s on %s is %v in the %s, want %v",
				fileName, q.site, q.status, q.agent, q.url, got, name, want)
		}
	}
}
