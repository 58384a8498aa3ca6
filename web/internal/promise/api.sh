#!/bin/sh
# Compares the exported Go API with the last release's, or records it as a release's.
# From the top of the module: api.sh check|record APIDIFF
set -eu

action=$1
apidiff=$2
here=web/internal/promise
released=$here/testdata/api

# Export data names source files, and must not say where the checkout was.
export GOFLAGS="${GOFLAGS:-} -trimpath"

# Build tags can give a package, or a name in it, to only one of these.
platforms='linux-amd64 js-wasm'

use() { export GOOS="${1%-*}" GOARCH="${1#*-}" CGO_ENABLED=0; }

record() {
  packages=$(go list -f '{{if and .GoFiles (ne .Name "main")}}{{.ImportPath}}{{end}}' ./...)
  mkdir -p "$released/$1"
  for package in $packages; do
    case "$package/" in */internal/*) continue ;; esac
    "$apidiff" -w "$released/$1/$(echo "$package" | tr / .).export" "$package"
  done
}

# aliases.txt lists the types that have moved out of package scenario, which keeps their names as aliases.
# apidiff takes that for a change, so this drops each report that names one and is otherwise "from X to X".
without_aliases() {
  moved=$(paste -s -d '|' "$here/aliases.txt")
  names=$(sed 's/.*\.//' "$here/aliases.txt" | paste -s -d '|' -)
  sed -E -e "s#($moved)#@&#g" -e 's#@[a-z0-9/]*\.|fuser2/physics/scenario\.##g' |
    sed -E "/changed from .*($names)/{/changed from (.*) to \\1\$/d;}"
}

check() {
  for file in "$released/$1"/*.export; do
    package=$(head -n 1 "$file") # also stops the check if there are no files
    # apidiff fails if a package is gone, but only prints the changes within one.
    changes=$({ "$apidiff" -incompatible "$file" "$package" 2>&1 || echo 'apidiff failed.'; } | without_aliases)
    if [ -n "$changes" ]; then
      printf '%s on %s would break programs written for the last release:\n%s\n' "$package" "$1" "$changes" >&2
      status=1
    fi
  done
}

case $action in
check | record) ;;
*) echo "api.sh can check or record, not '$action'." >&2 && exit 2 ;;
esac
status=0
for platform in $platforms; do
  use "$platform"
  "$action" "$platform"
done
exit $status
