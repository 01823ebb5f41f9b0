#!/bin/sh
# Builds lib/judge if its sources have changed, and runs it. See ./judge.sh --help.
set -eu
fail() { printf 'judge.sh: %s\n' "$1" >&2; exit 1; }

self=$0
while [ -L "$self" ]; do
	link=$(readlink "$self")
	case $link in /*) self=$link ;; *) self=$(dirname "$self")/$link ;; esac
done
root=$(CDPATH='' cd -P -- "$(dirname -- "$self")" && pwd)
[ -d "$root/lib/judge" ] || fail "there is no lib/judge beside $self: link to the script, do not copy it"

cache=${GRUNDY_CACHE:-${XDG_CACHE_HOME:-${HOME:-/dev/null}/.cache}/grundy}
case $cache in /* | ?:*) ;; *) cache=$PWD/$cache ;; esac
if ! { [ -w "$cache/bin" ] || { mkdir -p "$cache/bin" 2>/dev/null && [ -w "$cache/bin" ]; }; }; then
	# Without a home to write in, Go needs somewhere for its own cache too.
	cache=${TMPDIR:-/tmp}/grundy-cache-$(id -u)
	[ -n "$(umask 077 && mkdir -p "$cache/bin" && find "$cache" -prune -type d -user "$(id -u)")" ] ||
		fail "cannot use $cache: set GRUNDY_CACHE to a directory of your own"
	export GOCACHE="${GOCACHE:-$cache/go-build}"
fi

# The binary is named after its sources, so it is stale exactly when it is missing.
sum=$(cd "$root" && find go.mod lib -type f ! -name '*_test.go' ! -name '*.md' ! -name '.*' ! -name '*[~#]' \
	! -path '*/testdata/*' -exec cat {} + | cksum)
judge=$cache/bin/judge-${sum%%[!0-9]*}-${sum##*[!0-9]}.exe
if [ ! -x "$judge" ]; then
	command -v go >/dev/null || fail "Go is not on the PATH: install Go 1.24 or later from https://go.dev/dl/"
	version=$(cd / && GOTOOLCHAIN=local go version)
	case $version in *" go1."[0-9][.\ ]* | *" go1.1"[0-9]* | *" go1.2"[0-3]*)
		fail "Go 1.24 or later is needed, from https://go.dev/dl/; this is $version" ;;
	esac
	echo "judge.sh: building the judge; the first build can take a minute" >&2
	# Judges of older sources, and what killed builds left, go after a day.
	find "$cache/bin/." ! -name . -prune \( -name 'judge-*' -o -name 'tmp-*' \) -mtime +0 -exec rm -rf {} + 2>/dev/null || :
	work=$(mktemp -d "$cache/bin/tmp-XXXXXX")
	trap 'rm -rf "$work"' EXIT
	trap 'exit 130' HUP INT TERM
	(cd "$root" && GOOS='' GOARCH='' GO111MODULE=on GOWORK=off GOFLAGS=-buildvcs=false GOTOOLCHAIN=local CGO_ENABLED=0 \
		GOTMPDIR=$work go build -tags checkout -ldflags='-s -w' -o "$work/judge" ./lib/judge) || fail "the judge did not build"
	mv -f "$work/judge" "$judge"
	rm -rf "$work"
fi
GRUNDY_CHECKOUT=$root GRUNDY_CACHE=$cache exec "$judge" "$@"
