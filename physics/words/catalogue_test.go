package words

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// A use is a place in the source that asks for an entry.
type use struct {
	place  string
	name   *regexp.Regexp // a part that is worked out matches anything
	values []string
}

func usesInSource(t *testing.T) (uses []use) {
	files := token.NewFileSet()
	err := filepath.WalkDir("../..", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && slices.Contains([]string{"node_modules", "testdata", "dist", "build", ".git"}, entry.Name()):
			return fs.SkipDir
		case strings.HasSuffix(path, ".html"):
			uses = append(uses, usesInTemplate(t, path)...)
		case strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go"):
			file, err := parser.ParseFile(files, path, nil, 0)
			if err != nil {
				return err
			}
			uses = append(uses, usesInGo(t, files, file)...)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return uses
}

func usesInTemplate(t *testing.T, path string) (uses []use) {
	source, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for _, found := range regexp.MustCompile(`\bsay "([^"]+)"([^}]*)`).FindAllStringSubmatch(string(source), -1) {
		name := regexp.MustCompile("^" + regexp.QuoteMeta(found[1]) + "$")
		uses = append(uses, use{path, name, strings.Fields(strings.ReplaceAll(found[2], `"`, ""))})
	}
	return uses
}

func usesInGo(t *testing.T, files *token.FileSet, file *ast.File) (uses []use) {
	ast.PreorderStack(file, nil, func(node ast.Node, parents []ast.Node) bool {
		call, isCall := node.(*ast.CallExpr)
		if !isCall {
			return true
		}
		place, function := files.Position(call.Pos()).String(), wordsFunction(file, call)
		if function != "" && function != "Error" && !slices.ContainsFunc(parents, isFunction) {
			t.Errorf("%s: words.%s runs at start-up, before the language is known", place, function)
		}
		if function != "Say" && function != "Error" {
			return true
		}
		pattern := namePattern(call.Args[0])
		if !regexp.MustCompile(`^[a-z]+\\\.`).MatchString(pattern) || call.Ellipsis.IsValid() {
			t.Errorf("%s: the entry's name must start with its section and a dot, and its values be written out", place)
			return true
		}
		u := use{place: place, name: regexp.MustCompile("^" + pattern + "$")}
		for i := 1; i < len(call.Args); i += 2 {
			u.values = append(u.values, strings.ReplaceAll(namePattern(call.Args[i]), `\`, ""))
		}
		uses = append(uses, u)
		return true
	})
	return uses
}

func isFunction(node ast.Node) bool {
	switch node.(type) {
	case *ast.FuncDecl, *ast.FuncLit:
		return true
	}
	return false
}

// wordsFunction names the function of this package that is called, if one is.
func wordsFunction(file *ast.File, call *ast.CallExpr) string {
	switch function := call.Fun.(type) {
	case *ast.Ident:
		if file.Name.Name == "words" && function.IsExported() {
			return function.Name
		}
	case *ast.SelectorExpr:
		if pkg, isName := function.X.(*ast.Ident); isName && pkg.Name == "words" {
			return function.Sel.Name
		}
	}
	return ""
}

func namePattern(name ast.Expr) string {
	switch e := name.(type) {
	case *ast.BasicLit:
		text, _ := strconv.Unquote(e.Value)
		return regexp.QuoteMeta(text)
	case *ast.BinaryExpr:
		return namePattern(e.X) + namePattern(e.Y)
	}
	return ".+"
}

var decimalPattern = regexp.MustCompile(`^(#,##0|0(\.(0+|#+))?|\+0\.0+;-0\.0+)$`)

// argumentsOf returns the names in every branch of an entry, and checks its syntax on the way.
func argumentsOf(t *testing.T, text string) (names []string) {
	for strings.Contains(text, "{") {
		var argument string
		_, argument, text = cutBraces(text)
		name, kind, style := cutArgument(argument)
		names = append(names, name)
		if kind == "" || kind == "number" && decimalPattern.MatchString(style) {
			continue
		}
		label := ""
		for (kind == "select" || kind == "plural") && style != "" {
			var inner string
			label, inner, style = cutBraces(style)
			names = append(names, argumentsOf(t, inner)...)
		}
		if strings.TrimSpace(label) != "other" {
			t.Errorf("{%s} is no value, no number with a known pattern, and no choice that ends in other", argument)
		}
	}
	if strings.Contains(text, "}") {
		t.Errorf("a stray brace in %q", text)
	}
	return names
}

func TestTheCatalogueHasJustTheEntriesAndValuesThatTheSourceAsksFor(t *testing.T) {
	unused := maps.Clone(current.entries)
	for _, u := range usesInSource(t) {
		var arguments []string
		matched := false
		for name, text := range current.entries {
			if u.name.MatchString(name) {
				matched, arguments = true, append(arguments, argumentsOf(t, text)...)
				delete(unused, name)
			}
		}
		slices.Sort(arguments)
		slices.Sort(u.values)
		arguments = slices.Compact(arguments)
		if !matched {
			t.Errorf("%s: no entry is named %s", u.place, u.name)
		} else if !slices.Equal(arguments, u.values) {
			t.Errorf("%s: %s takes %v, and is given %v", u.place, u.name, arguments, u.values)
		}
	}
	for name := range unused {
		if !strings.HasPrefix(name, "language.") {
			t.Errorf("nothing asks for the entry %s", name)
		}
	}
}

func TestTheCatalogueNamesEachEntryOnceAndMeansTheSameToICU(t *testing.T) {
	seen := map[string]bool{}
	for _, found := range regexp.MustCompile(`(?m)^([^#\s]\S*) =`).FindAllStringSubmatch(builtIn, -1) {
		if seen[found[1]] {
			t.Errorf("%s stands twice", found[1])
		}
		seen[found[1]] = true
	}
	special := regexp.MustCompile(`'['{}]|\{#|[^,.#]#[^,#}]|\\`) // ICU's quoting, its shorthand for a count, and unknown escapes
	for name, text := range current.entries {
		if !seen[name] || special.MatchString(text) {
			t.Errorf("%s = %s", name, text)
		}
	}
}
