#!/bin/sh
# On Debian or Ubuntu, installs whichever of the named packages are missing, and says which.
set -eu
command -v dpkg-query >/dev/null && command -v apt-get >/dev/null || exit 0

missing=
for package in "$@"; do
    dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' ||
        missing="$missing $package"
done
[ -n "$missing" ] || exit 0

echo "Installing system packages:$missing"
[ "$(id -u)" = 0 ] && as_root= || as_root=sudo
$as_root apt-get update -qq
# shellcheck disable=SC2086
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing >/dev/null
