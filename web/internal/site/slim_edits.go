package site

// The libraries keep what a browser never calls in the same packages as what it
// does, and the linker cannot drop a package's start-up or an interface's
// methods. That would be a third of the download. So the pages are compiled
// against scratch copies of the pinned versions, with these edits.
var slimmings = []slimming{
	{
		module: "github.com/maxence-charriere/go-app/v10", keep: []string{"pkg/*/*.go"},
		drop: []string{"pkg/app/http.go", "pkg/app/static.go", "pkg/app/wasm.go", "pkg/app/crypto.go"},
		edits: []edit{
			{"pkg/app/resource.go", `"net/http"`, ""},
			{"pkg/app/resource.go", "Handler:   http.FileServer(http.Dir(directory)),", ""},
			{"pkg/app/resource.go", "http.Handler", ""},
			{"pkg/app/context.go", `"github.com/google/uuid"`, ""},
			{"pkg/app/state.go", `"github.com/google/uuid"`, ""},
			{"pkg/app/route.go", `"regexp"`, ""},
			{"pkg/app/route.go", "regexp       *regexp.Regexp", "regexp anyPath"},
		},
		add: map[string]string{"pkg/app/slim.go": `package app
			var uuid, regexp leftOut
			type leftOut struct{}
			type anyPath struct{}
			func (anyPath) MatchString(string) bool { return true }
			func (leftOut) MustCompile(pattern string) anyPath { if pattern != ".*" { panic("only one route is built in") }; return anyPath{} }
			func (leftOut) NewString() string { panic("ids are not built in") }
			func encrypt(string, []byte) ([]byte, error) { panic("encryption is not built in") }
			func decrypt(string, []byte) ([]byte, error) { panic("encryption is not built in") }`},
	},
	{
		module: "github.com/go-echarts/go-echarts/v2", keep: []string{"charts/*.go", "datasets/*.go", "event/*.go", "opts/*.go", "types/*.go", "util/*.go"},
		drop: []string{"charts/geo.go", "charts/wordcloud.go", "opts/js.go"},
		edits: []edit{
			{"charts/base.go", `"html/template"`, ""},
			{"charts/base.go", "func (bc *BaseConfiguration) JSONNotEscaped() template.HTML {", "func (bc *BaseConfiguration) JSONNotEscaped() string {"},
			{"charts/base.go", "return template.HTML(buff.String())", "return buff.String()"},
		},
		add: map[string]string{
			"opts/slim.go": `package opts
				type JSFunctions struct{}`,
			"render/slim.go": `package render
				type Renderer interface{}
				func NewChartRender(any, ...func()) Renderer { return nil }`,
		},
	},
}

// unwanted are the packages that the copies are made to be rid of.
var unwanted = []string{"net/http", "crypto/tls", "crypto/aes", "html/template", "text/template"}
