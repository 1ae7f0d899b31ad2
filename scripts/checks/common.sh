# shellcheck shell=bash
# What the checks share. Each runs in the project's root, and builds what it needs.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/../setup.sh"
cd "$root"

# shellcheck disable=SC2034 # The checks read it.
core_folders=(src/base src/nav src/bot src/squad src/modes src/teamai)
skips=${TEAMAI_SKIPS:-/dev/stdout} # scripts/test gathers them from every check
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

build_optimised() {
    build gcc -DCMAKE_C_COMPILER=gcc -DCMAKE_CXX_COMPILER=g++ -DTEAMAI_WERROR=ON -DTEAMAI_DETOUR=ON
}

build_sanitized() {
    build clang -DCMAKE_C_COMPILER=clang -DTEAMAI_WERROR=ON -DTEAMAI_SANITIZE=ON \
        -DCMAKE_CXX_COMPILER=clang++ -DTEAMAI_DETOUR=ON \
        -DCMAKE_{C,CXX}_FLAGS_RELWITHDEBINFO='-O1 -gline-tables-only'
}

# run_tests BUILD CTEST_OPTION...: ctest hides a passing executable's output, skips included.
run_tests() {
    local folder=build/$1 status=0
    shift
    ctest --test-dir "$folder" --output-on-failure --no-tests=error "$@" || status=$?
    grep -a '^skipped: ' "$folder/Testing/Temporary/LastTest.log" >>"$skips" || true
    return "$status"
}

# run_fuzzer BUILD TARGET LIBFUZZER_OPTION...: seeds and runs it in build/BUILD/runs/TARGET.
run_fuzzer() (
    local program=$root/build/$1/fuzz/$2 folder=build/$1/runs/$2
    [[ -x $program ]] || die "There is no fuzz target called \"$2\"."
    mkdir -p "$folder/corpus"
    cd "$folder"
    quietly "$program" --seeds
    "$program" corpus -timeout=60 "${@:3}" >/dev/null 2>log ||
        die "$(tail -n 60 log)"$'\n'"$2 failed; the input is in $folder."
    echo "$2: $(tail -n 1 log)"
)

# refuse PROBLEM FINDINGS: fails the check if there are any.
refuse() {
    [[ -z $2 ]] || die "$1:"$'\n'"$2"
}

anchors_of() {
    sed -n 's/^#\+ //p' "$1" | tr '[:upper:] ' '[:lower:]-' | tr -cd '[:alnum:]_\n-'
}

# Prints the links that lead nowhere, in the manual of the working folder.
dead_links() {
    local page link file
    for page in ./*.md docs/*.md; do
        while read -r link; do
            file=$(dirname "$page")/${link%%#*}
            [[ $link != '#'* ]] || file=$page
            [[ -e $file && ($link != *'#'* || $'\n'$(anchors_of "$file")$'\n' == *$'\n'${link#*#}$'\n'*) ]] ||
                echo "$page: $link"
        done < <(grep -oP '\]\(\K(?!https?:)[^) ]+' "$page")
    done
}

# Prints the names that libteamai's headers declare, sorted.
public_functions() {
    find include/teamai -name '*.h' ! -name plugin.h -exec cat {} + | tr '\n' ' ' |
        grep -oE 'TAI_API [a-z][^;(#]*\(' | grep -oE 'tai_\w+\($' | tr -d '(' | sort
}

# Puts the tools of scripts/requirements.txt on the path.
python_tools() {
    install_packages python3-venv
    [[ -x build/python/bin/pip ]] || quietly /usr/bin/python3 -m venv build/python
    quietly build/python/bin/pip install --requirement scripts/requirements.txt
    PATH=$root/build/python/bin:$PATH
}
