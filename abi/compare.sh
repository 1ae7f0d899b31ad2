# shellcheck shell=bash
# Describing the public headers with libabigail, and comparing two descriptions.

# shellcheck disable=SC2034 # Its users read it.
public_include_folders=(include src/detour/include src/hosts/*/include)

# describe_api OUTPUT WORK_FOLDER INCLUDE_FOLDER...
# Some libraries are static, and none has its constants as symbols. So this describes a probe that
# has a variable for each function and constant in the headers.
describe_api() {
    local output=$1 probe=$2/probe
    shift 2
    local compile=(gcc -std=gnu11 "${@/#/-I}")
    find "$@" -name '*.h' -printf '#include <%P>\n' | sort >"$probe.h"
    "${compile[@]}" -fsyntax-only -aux-info "$probe.functions" -xc "$probe.h"
    {
        echo '#include "probe.h"'
        grep -v '^/\* /usr/' "$probe.functions" | grep -oP '^[^(]*?\K\w+(?= \()' | sort -u |
            sed 's/.*/__typeof__(&) *function_&;/'
        "${compile[@]}" -E -P -xc "$probe.h" | grep -oE '\b(TAI|TRB)_[A-Z0-9_]+\b' | sort -u |
            sed 's/.*/char (*constant_&_plus_100)[& + 100];/'
    } >"$probe.c"
    "${compile[@]}" -g -shared -fPIC "$probe.c" -o "$probe.so"
    abidw --no-show-locs --no-comp-dir-path --no-corpus-path --no-elf-needed --short-locs \
        --type-id-style hash "$probe.so" >"$output"
}

# compare_api RECORDED PRESENT: prints the incompatible changes, and fails if there are any.
compare_api() {
    awk -F "'" -f abi/without-growth.awk "$1" "$2" "$2" >"$2.trimmed"
    abidiff --harmless --no-added-syms --no-default-suppression "$1" "$2.trimmed"
}
