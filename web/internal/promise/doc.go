// Package promise checks that programs written for a release still work.
// Its tests build modules from outside, and api.sh compares the exported names.
package promise
