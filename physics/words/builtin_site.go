//go:build fuser2site

package words

import "syscall/js"

// builtIn is the page's catalogue, which web/src/catalogue.ts has fetched. The site's programs serve every language, and hold none.
var builtIn = js.Global().Get("catalogue").String()
