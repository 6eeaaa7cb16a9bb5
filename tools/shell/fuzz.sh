# shellcheck shell=bash
# The fuzzers.

# fuzz_one NAME CORPUS_FOLDER OPTION...
fuzz_one() {
    local options=(-timeout=60 -verbosity=0 -print_final_stats=1 -print_funcs=0 "-artifact_prefix=build/fuzz/$1-" "${@:3}" "$2")
    mkdir -p "$2"
    if [[ -d tests/fuzz/seeds/$1 ]]; then options+=("tests/fuzz/seeds/$1"); fi
    if [[ -f tests/fuzz/$1.dict ]]; then options+=("-dict=tests/fuzz/$1.dict"); fi
    say "Fuzzing $1"
    "build/fuzz/fuzz_$1" "${options[@]}" 2>&1 | sed '/^###### Recommended/,/^###### End/d'
}

# command_fuzz [NAME] [SECONDS]
command_fuzz() {
    local only='' names name
    if [[ ${1:-0} == *[!0-9]* ]]; then only=$1 && shift; fi
    names=$(programs_in tests/fuzz "$only")
    for name in $names; do
        build fuzz "fuzz_$name"
        fuzz_one "$name" "build/fuzz/corpus/$name" "-max_total_time=${1:-60}"
    done
}
