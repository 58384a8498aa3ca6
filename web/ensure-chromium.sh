#!/bin/sh
# Makes sure that the browser tests will find Chromium, by the same names as web/internal/chromium.
set -eu

if [ -n "${CHROME:-}" ]; then
  command -v "$CHROME" >/dev/null && exit 0
  echo "CHROME is '$CHROME', which is not a program. Point it at Chromium or Chrome." >&2
  exit 1
fi
for name in chromium chromium-browser google-chrome google-chrome-stable; do
  command -v "$name" >/dev/null && exit 0
done

if command -v apt-get >/dev/null; then
  as_root=
  [ "$(id -u)" = 0 ] || as_root="sudo -n"
  if $as_root true 2>/dev/null; then
    echo "Installing Debian's chromium for the browser tests."
    $as_root apt-get update -qq &&
      $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends chromium fonts-dejavu-core &&
      exit 0
  fi
fi
echo "The browser tests need Chromium. Install it (on Debian: sudo apt-get install chromium), or set CHROME to its path." >&2
exit 1
