#!/usr/bin/env bash
# Builds, tests, measures and packages robotslab. It installs what it needs beyond Go and Node.js.
set -euo pipefail
[ -z "${ROBOTS_CASES:-}" ] || ROBOTS_CASES=$(cd "$ROBOTS_CASES" && pwd)
cd "$(dirname "$0")"

GOLANGCI_LINT=github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
ACTIONLINT=github.com/rhysd/actionlint/cmd/actionlint@v1.7.12
PACKAGES=(. ./bench/... ./internal/... ./robots/...)

site() {
  rm -rf dist
  sizes=$(go run . -out dist)
  echo "$sizes"
}

package() {
  site
  rm -rf release && mkdir release
  tarball=$(cd dist && npm pack --silent --pack-destination ../release)
  tar -czf "release/${tarball%.tgz}-site.tar.gz" -C dist .
  ls release/*
}

# go_tool prints the path of a pinned Go program, which it builds on first use.
go_tool() {
  local folder="$PWD/.cache/tools/${1##*/}" name=${1##*/}
  [ -x "$folder/${name%@*}" ] || GOBIN=$folder go install "$1"
  echo "$folder/${name%@*}"
}

install_packages() {
  [ web/node_modules/.package-lock.json -nt web/package-lock.json ] || (cd web && npm ci --no-audit --no-fund)
}

find_chromium() {
  for name in chromium google-chrome google-chrome-stable chromium-browser "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    if "$name" --version >/dev/null 2>&1; then
      command -v "$name"
      return
    fi
  done
}

# need_chromium sets CHROMIUM, or leaves it empty after installing Playwright's own build.
need_chromium() {
  export CHROMIUM=${CHROMIUM:-$(find_chromium)}
  [ -z "$CHROMIUM" ] || return 0
  if [ "$(id -u)" = 0 ] && [ -f /etc/debian_version ] && apt-get update -qq &&
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium >/dev/null; then
    CHROMIUM=$(find_chromium)
  fi
  [ -n "$CHROMIUM" ] || (cd web && npx playwright install --with-deps chromium) || {
    echo "Chromium could not be installed. Install it, or set CHROMIUM to its path." >&2
    exit 1
  }
}

lint() {
  local golangci actionlint
  golangci=$(go_tool $GOLANGCI_LINT)
  actionlint=$(go_tool $ACTIONLINT)
  "$golangci" run "${PACKAGES[@]}"
  GOOS=js GOARCH=wasm "$golangci" run ./wasm/... ./robots/...
  "$actionlint" .github/workflows/*.yml
  install_packages
  (cd web && npx biome ci --error-on-warnings . && npx tsc)
}

test_all() {
  lint
  [ -n "${ROBOTS_CASES:-}" ] || echo "ROBOTS_CASES is not set, so the tests of the reference suites and real files are left out."
  go test "${PACKAGES[@]}"
  package
  if [[ $sizes == *OVER* ]]; then exit 1; fi
  need_chromium
  (cd web && npx playwright test)
}

bench() {
  site
  install_packages
  need_chromium
  (cd web && npm run --silent bench -- "$@")
}

fuzz() {
  for package in $(go list "${PACKAGES[@]}"); do
    for target in $(go test -list '^Fuzz' "$package" | grep '^Fuzz'); do
      go test -run '^$' -fuzz "^$target\$" -fuzztime "${1:-5m}" -fuzzminimizetime 2s "$package"
    done
  done
}

case ${1:-site} in
  site | package | lint) "${1:-site}" ;;
  test) test_all ;;
  bench | fuzz) "$@" ;;
  *)
    echo "usage: ./build.sh [site | test | lint | bench [table...] | fuzz [time] | package]" >&2
    exit 2
    ;;
esac
