# shellcheck shell=bash
# The tests, the fuzzers and the benchmarks.

doctest_suites=(core ogame battle grepolis hexstats games app ui)
default_suites=(native sanitize wasm fuzz size browser desktop packaging)
brief_fuzz_seconds=5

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
suite_fuzz() { command_fuzz "$brief_fuzz_seconds"; }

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

# command_fuzz [NAME] [SECONDS]
command_fuzz() {
    local only='' file name options
    if [[ ${1:-0} == *[!0-9]* ]]; then only=$1 && shift; fi
    programs_in tests/fuzz "$only"
    for file in "${files[@]}"; do
        name=$(basename "$file" .cpp)
        build fuzz "fuzz_$name"
        mkdir -p "build/fuzz/corpus/$name"
        options=("-max_total_time=${1:-60}" -timeout=20 -verbosity=0 -print_final_stats=1 -print_funcs=0
            "-artifact_prefix=build/fuzz/$name-" "build/fuzz/corpus/$name")
        if [[ -d tests/fuzz/seeds/$name ]]; then options+=("tests/fuzz/seeds/$name"); fi
        if [[ -f tests/fuzz/$name.dict ]]; then options+=("-dict=tests/fuzz/$name.dict"); fi
        say "Fuzzing $name for ${1:-60} s"
        "build/fuzz/fuzz_$name" "${options[@]}" 2>&1 | sed '/^###### Recommended/,/^###### End/d'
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
