# shellcheck shell=bash
# Dependency helpers, sourced by the install, run and test scripts.

# The Debian and Ubuntu packages that are required to build and run Airmail.
# shellcheck disable=SC2034
AIRMAIL_PACKAGES=(pkg-config libpq-dev libssl-dev libmicrohttpd-dev libcurl4-openssl-dev zlib1g-dev libcbor-dev postgresql)

# require_swift: exits unless Swift 6 or later is on the PATH.
require_swift() {
    local major
    major=$(swift --version 2>/dev/null | sed -n 's/.*Swift version \([0-9]*\).*/\1/p') || true
    if [ "${major:-0}" -lt 6 ]; then
        echo "Airmail needs Swift 6 or later on the PATH. Install it from https://www.swift.org/install" >&2
        exit 1
    fi
}

# install_missing_packages NAME...: installs each named Debian or Ubuntu package that is missing.
install_missing_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian or Ubuntu, so nothing is installed for you. If a step fails, install what your" >&2
        echo "system has in place of: $*" >&2
        return
    fi

    local name missing=()
    for name in "$@"; do
        has_package "$name" || missing+=("$name")
    done
    [ ${#missing[@]} -gt 0 ] || return 0

    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120)
    if [ "$(id -u)" -ne 0 ]; then
        if ! command -v sudo >/dev/null; then
            echo "Packages are missing. As root, run: apt-get install ${missing[*]}" >&2
            exit 1
        fi
        apt=(sudo "${apt[@]}")
    fi
    echo "Installing missing packages: ${missing[*]}" >&2
    # Ignore a failed update: one source may be unreachable while the others have all the required packages.
    "${apt[@]}" update >&2 || true
    "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >&2
}

has_package() {
    case $1 in
    # Any PostgreSQL version is acceptable, and pkgconf also provides pkg-config.
    postgresql) compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null ;;
    pkg-config) command -v pkg-config >/dev/null ;;
    *) dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed ;;
    esac
}
