# shellcheck shell=bash
# The test suites. prepare_NAME installs and builds what a suite needs, and check_NAME runs it.

doctest_suites=(core ogame battle grepolis hexstats games app ui)
# `native` is left out, as `sanitize` is the same build and the same tests with more checks.
default_suites=(sanitize wasm fuzz size browser desktop packaging)
brief_fuzz_runs=100

# build_doctests PRESET [SUITE]
build_doctests() {
    if [[ $1 != web && ${2:-ui} == ui ]]; then need_window "$1"; fi
    if (($# == 1)); then build "$1" suites; else build "$1" "test_$2"; fi
}

# run_doctests PRESET [SUITE [DOCTEST_OPTION...]]
run_doctests() {
    if (($# == 1)); then
        ctest --preset "$1" --parallel "$jobs" --no-tests=error
    elif [[ $1 == web ]]; then
        node "build/web/test_$2.js" "${@:3}"
    else
        "build/$1/test_$2" "${@:3}"
    fi
}

# node_tests FOLDER [TEST_FILE...] [NODE_OPTION...]: the given files, or else the folder's.
node_tests() {
    local argument options=(--test --test-reporter=spec "--test-concurrency=$jobs") files=()
    for argument in "${@:2}"; do
        if [[ $argument == *.test.js ]]; then files+=("$argument"); else options+=("$argument"); fi
    done
    ((${#files[@]})) || files=("$1"/*.test.js)
    node "${options[@]}" "${files[@]}"
}

prepare_native() { build_doctests dev "$@"; }
check_native() { run_doctests dev "$@"; }

prepare_sanitize() { build_doctests sanitize "$@"; }
check_sanitize() { UBSAN_OPTIONS=print_stacktrace=1 run_doctests sanitize "$@"; }

prepare_wasm() { build_doctests web "$@"; }
check_wasm() { run_doctests web "$@"; }

prepare_fuzz() {
    local name targets=()
    for name in $(programs_in tests/fuzz); do targets+=("fuzz_$name"); done
    build fuzz "${targets[@]}"
}
# From the seeds alone and with a fixed seed, so that the outcome does not hang on luck or on the machine's speed.
check_fuzz() {
    local name
    rm -rf build/fuzz/brief
    for name in $(programs_in tests/fuzz); do
        fuzz_one "$name" "build/fuzz/brief/$name" -seed=1 "-runs=$brief_fuzz_runs"
    done
}

prepare_size() {
    need_chromium
    build_site
}
check_size() { node tools/site/size.js build/web/site; }

prepare_browser() {
    need_chromium
    need_firefox
    if [[ $OSTYPE == linux* ]]; then
        need_webkit
        need_virtual_display # For WebKit, and for Firefox's WebGL
    fi
    build_site
    build native vzorce-eval
}
check_browser() { node_tests tests/browser "$@"; }

prepare_desktop() {
    need_virtual_display
    need_npm_packages
    build_desktop
}
check_desktop() { node_tests tests/desktop "$@"; }

prepare_packaging() {
    need_chromium
    need_virtual_display
    need_debian_packager
    need_window native
    build_dist
    build web vzorce-eval
    build native describe
}
check_packaging() { node_tests tests/packaging "$@"; }

# Installs and builds everything anew, which is too slow for every commit.
prepare_clone() {
    need_chromium
    need_npm_packages
}
check_clone() { node_tests tests/packaging/clone "$@"; }

# run_suite NAME [OPTION...]
run_suite() {
    "prepare_$1" "${@:2}"
    "check_$1" "${@:2}"
}

# One build at a time, as each fills all cores and may have a question to ask.
run_everything() {
    local name ready=()
    start_steps
    for name in "${default_suites[@]}"; do
        step "$name" "prepare_$name"
        if has_passed "$name"; then ready+=("$name"); fi
    done
    side_by_side ${ready[@]+"${ready[@]}"} "${linters[@]}"
    summarise "${default_suites[@]}" "${linters[@]}"
}

command_test() {
    if (($# == 0)); then
        run_everything
    elif [[ " ${doctest_suites[*]} " == *" $1 "* ]]; then
        run_suite native "$@"
    elif [[ " native ${default_suites[*]} clone " == *" $1 "* ]]; then
        run_suite "$@"
    elif [[ $1 == lint ]]; then
        command_lint "${@:2}"
    else
        die "no suite called '$1'; there are: ${doctest_suites[*]} native ${default_suites[*]} lint clone"
    fi
}
