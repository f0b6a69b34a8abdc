# shellcheck shell=bash
# The Debian and Ubuntu packages that Parlor needs, and how to get them. Sourced by the scripts.

# shellcheck disable=SC2034
PLAY_PACKAGES=(
    gcc g++ libc6-dev cmake ninja-build pkg-config gettext
    libglib2.0-dev libjansson-dev libsodium-dev libsqlite3-dev zlib1g-dev
    libglfw3-dev libepoxy-dev libcglm-dev libpango1.0-dev libcairo2-dev librsvg2-dev
    libbullet-dev libopenal-dev
    liblua5.4-dev libseccomp-dev libnng-dev libwslay-dev libhttp-parser-dev libmbedtls-dev ca-certificates
    libnats-dev
    libgl1 libegl1 libglx-mesa0 libegl-mesa0 libgl1-mesa-dri fonts-inter fonts-wqy-microhei
)

DEB_PACKAGES=(dpkg-dev file)

# shellcheck disable=SC2034
TEST_PACKAGES=(
    "${DEB_PACKAGES[@]}" make groff-base desktop-file-utils
    clang libcmocka-dev python3-pytest python3-pil xvfb xdotool
    libclang-rt-dev openssl python3-websocket openapi-specification python3-jsonschema
    python3-yaml nginx-light nats-server haproxy
    gdb shellcheck flake8 mypy lua-check
)

# shellcheck disable=SC2034
CLUSTER_PACKAGES=(nats-server haproxy)

# Each release of these formats and warns differently, so the project keeps to one.
# shellcheck disable=SC2034
C_LINTERS=(clang-format-14 clang-tidy-14)

say() {
    echo "parlor: $*" >&2
}

install_missing() {
    if ! command -v dpkg-query >/dev/null; then
        say "this is not Debian or Ubuntu; install the equivalents of: $*"
        return 0
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        # Status lines may repeat, one for each architecture.
        if [[ $(dpkg-query -W -f '${db:Status-Abbrev}' "$package" 2>/dev/null) != *ii* ]]; then
            missing+=("$package")
        fi
    done
    ((${#missing[@]})) || return 0
    say "installing ${missing[*]}"
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            say "there is no sudo; as root, run: apt-get install ${missing[*]}"
            return 1
        fi
        as_root=(sudo)
    fi
    # Standard input belongs to the game. One broken source need not stop the installation.
    "${as_root[@]}" apt-get update -qq </dev/null >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq -y --no-install-recommends "${missing[@]}" </dev/null >&2
}
