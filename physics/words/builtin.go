//go:build !fuser2site

package words

import _ "embed"

// builtIn is the catalogue that a program starts with.
//
//go:embed en.properties
var builtIn string
