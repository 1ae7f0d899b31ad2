# shellcheck shell=bash
# What scripts/run and scripts/test share. It prints on stderr alone, so results stay clean.

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}

say() {
    printf '%s\n' "$*" >&2
}

die() {
    say "$*"
    exit 1
}

# install_packages [PACKAGE...]: Debian's packages for building teamai, and any others named.
install_packages() {
    local package missing=() as_root=()
    if ! command -v dpkg-query >/dev/null; then
        return 0 # Not Debian: CMake names whatever is missing.
    fi
    for package in gcc libc6-dev cmake ninja-build pkgconf libuchardet-dev \
        libinih-dev libpopt-dev libncurses-dev libcjson-dev zlib1g-dev libmd-dev libwslay-dev "$@"; do
        if [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) != installed* ]]; then
            missing+=("$package")
        fi
    done
    ((${#missing[@]})) || return 0

    say "Installing ${missing[*]}"
    if ((EUID != 0)); then
        command -v sudo >/dev/null || die "There is no sudo. As root, run: apt-get install ${missing[*]}"
        as_root=(sudo)
    fi
    if [[ ${missing[*]} == *:i386* ]]; then
        "${as_root[@]}" dpkg --add-architecture i386
    fi
    "${as_root[@]}" apt-get update -qq >&2 </dev/null
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq -y --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# quietly COMMAND...: shows the command's output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1 </dev/null) || die "$output"
}

# build NAME [CMAKE_OPTION...]: configures and builds in build/NAME.
build() {
    local folder=$root/build/$1
    shift
    quietly cmake -S "$root" -B "$folder" -G Ninja "$@"
    quietly cmake --build "$folder" -j "$jobs"
}
