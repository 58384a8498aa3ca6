#!/bin/sh
# Makes sure that the tests will find the browsers asked for: any of chromium, firefox and webkit.
# It looks for the same names as web/internal/chromium and web/internal/webdriver.
set -eu

has_any() {
  for name; do
    command -v "$name" >/dev/null && return 0
  done
  return 1
}

if [ $# = 0 ]; then
  echo "Name the browsers: chromium, firefox or webkit." >&2
  exit 2
fi
missing=
advice=
for browser; do
  case $browser in
  chromium)
    if [ -n "${CHROME:-}" ]; then
      has_any "$CHROME" && continue
      echo "CHROME is '$CHROME', which is not a program. Point it at Chromium or Chrome." >&2
      exit 1
    fi
    has_any chromium chromium-browser google-chrome google-chrome-stable && continue
    missing="$missing chromium chromium-headless-shell"
    advice=" CHROME can also name a Chromium that is elsewhere."
    ;;
  firefox)
    has_any firefox-esr firefox || missing="$missing firefox-esr"
    ;;
  webkit)
    has_any WebKitWebDriver || missing="$missing webkit2gtk-driver"
    has_any Xvfb || missing="$missing xvfb"
    ;;
  *)
    echo "'$browser' is not chromium, firefox or webkit." >&2
    exit 2
    ;;
  esac
done
[ -n "$missing" ] || exit 0

if has_any apt-get; then
  as_root=
  [ "$(id -u)" = 0 ] || as_root="sudo -n"
  if $as_root true 2>/dev/null; then
    echo "Installing from Debian, for the browser tests:$missing"
    $as_root apt-get update -qq &&
      $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing fonts-dejavu-core &&
      exit 0
  fi
fi
echo "The browser tests need programs that are not on PATH. On Debian: sudo apt-get install$missing.$advice" >&2
exit 1
