# shellcheck shell=bash
# The tests, the fuzzers and the benchmarks.

doctest_suites=(core ogame battle grepolis hexstats games app ui)
default_suites=(native sanitize wasm fuzz size browser desktop packaging)
brief_fuzz_runs=100

# doctests PRESET [SUITE [DOCTEST_OPTION...]]
doctests() {
    if [[ $1 != web && ${2:-ui} == ui ]]; then need_window "$1"; fi
    if (($# == 1)); then
        build "$1" suites
        ctest --preset "$1" --parallel "$jobs" --no-tests=error
    else
        build "$1" "test_$2"
        if [[ $1 == web ]]; then node "build/web/test_$2.js" "${@:3}"; else "build/$1/test_$2" "${@:3}"; fi
    fi
}

# node_tests FOLDER [TEST_FILE...] [NODE_OPTION...]: the given files, or else the folder's.
node_tests() {
    local argument options=() files=()
    for argument in "${@:2}"; do
        if [[ $argument == *.test.js ]]; then files+=("$argument"); else options+=("$argument"); fi
    done
    ((${#files[@]})) || files=("$1"/*.test.js)
    node --test --test-reporter=spec --test-concurrency=1 ${options[@]+"${options[@]}"} "${files[@]}"
}

suite_native() { doctests dev "$@"; }
suite_sanitize() { UBSAN_OPTIONS=print_stacktrace=1 doctests sanitize "$@"; }
suite_wasm() { doctests web "$@"; }

# From the seeds alone and with a fixed seed, so that the outcome does not hang on luck or on the machine's speed.
suite_fuzz() {
    local file name corpus
    programs_in tests/fuzz
    for file in "${files[@]}"; do
        name=$(basename "$file" .cpp)
        corpus=build/fuzz/brief/$name
        rm -rf "$corpus"
        fuzz_one "$name" "$corpus" -seed=1 "-runs=$brief_fuzz_runs"
    done
}

suite_size() {
    build_site
    node tools/site/size.js build/web/site
}

suite_browser() {
    need_chromium
    need_firefox
    build_site
    build native vzorce-eval
    node_tests tests/browser "$@"
}

suite_desktop() {
    need_virtual_display
    need_npm_packages
    build_desktop
    node_tests tests/desktop "$@"
}

suite_packaging() {
    need_chromium
    need_virtual_display
    command_package
    build web vzorce-eval
    build dev describe
    node_tests tests/packaging "$@"
}

# Installs and builds everything anew, which is too slow for every commit.
suite_clone() {
    need_chromium
    need_npm_packages
    node_tests tests/packaging/clone "$@"
}

command_test() {
    local name
    if (($# == 0)); then
        for name in "${default_suites[@]}"; do step "$name" "suite_$name"; done
        command_lint
    elif [[ " ${doctest_suites[*]} " == *" $1 "* ]]; then
        suite_native "$@"
    elif [[ " ${default_suites[*]} clone " == *" $1 "* ]]; then
        "suite_$1" "${@:2}"
    elif [[ $1 == lint ]]; then
        command_lint "${@:2}"
    else
        die "no suite called '$1'; there are: ${doctest_suites[*]} ${default_suites[*]} lint clone"
    fi
}

# programs_in FOLDER [NAME]: sets $files to the folder's programs, or to the one of that name.
programs_in() {
    pick "^$1/${2:-[^/]+}\.(cpp|js)$" "$1" || die "$1 has no program${2:+" called $2"}"
}

# fuzz_one NAME CORPUS_FOLDER OPTION...
fuzz_one() {
    local options=(-timeout=60 -verbosity=0 -print_final_stats=1 -print_funcs=0 "-artifact_prefix=build/fuzz/$1-" "${@:3}" "$2")
    build fuzz "fuzz_$1"
    mkdir -p "$2"
    if [[ -d tests/fuzz/seeds/$1 ]]; then options+=("tests/fuzz/seeds/$1"); fi
    if [[ -f tests/fuzz/$1.dict ]]; then options+=("-dict=tests/fuzz/$1.dict"); fi
    say "Fuzzing $1"
    "build/fuzz/fuzz_$1" "${options[@]}" 2>&1 | sed '/^###### Recommended/,/^###### End/d'
}

# command_fuzz [NAME] [SECONDS]
command_fuzz() {
    local only='' file name
    if [[ ${1:-0} == *[!0-9]* ]]; then only=$1 && shift; fi
    programs_in tests/fuzz "$only"
    for file in "${files[@]}"; do
        name=$(basename "$file" .cpp)
        fuzz_one "$name" "build/fuzz/corpus/$name" "-max_total_time=${1:-60}"
    done
}

# command_bench [NAME] [--native | --wasm] [OPTION...]
command_bench() {
    local only='' platform='' file name
    if [[ ${1:--} != -* ]]; then only=$1 && shift; fi
    if [[ ${1:-} == --native || ${1:-} == --wasm ]]; then platform=$1 && shift; fi
    programs_in tests/bench "$only"
    for file in "${files[@]}"; do
        name=$(basename "${file%.*}")
        if [[ $file == *.js ]]; then
            need_chromium
            suite_size
            say "$name"
            node "$file" "$@"
            continue
        fi
        if [[ $platform != --wasm ]]; then
            build native "bench_$name"
            say "$name, native"
            "build/native/bench_$name" "$@"
        fi
        if [[ $platform != --native ]]; then
            build web "bench_$name"
            say "$name, WebAssembly"
            node "build/web/bench_$name.js" "$@"
        fi
    done
}
