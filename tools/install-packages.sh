#!/bin/sh
# Installs those of the named Debian packages that are missing. Without apt it only names them.
set -eu

if ! command -v apt-get >/dev/null; then
    echo "This system has no apt. Install its equivalents of these Debian packages: $*"
    exit 0
fi

missing=
for package; do
    dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null |
        grep -qx installed || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

apt_get() {
    set -- env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300 "$@"
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

echo "Installing$missing"
apt_get update
# shellcheck disable=SC2086 # one word for each package
apt_get install --no-install-recommends $missing >/dev/null
