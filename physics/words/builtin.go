package words

import _ "embed"

var (
	//go:embed en.properties
	general string
	//go:embed en-course.properties
	ofCourses string
	//go:embed en-demo.properties
	ofDemos string
)

// builtIn is the catalogue that a program starts with. The site builder compiles the first look with another in this file's place.
var builtIn = general + ofCourses + ofDemos
