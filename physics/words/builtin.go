package words

import _ "embed"

// builtIn is the catalogue that a program starts with. The site builder compiles the first look with another in this file's place.
//
//go:embed en.properties
var builtIn string
