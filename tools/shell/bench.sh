# shellcheck shell=bash
# The benchmarks.

# command_bench [NAME] [--native | --wasm] [OPTION...]
command_bench() {
    local only='' platform='' names name
    if [[ ${1:--} != -* ]]; then only=$1 && shift; fi
    if [[ ${1:-} == --native || ${1:-} == --wasm ]]; then platform=$1 && shift; fi
    names=$(programs_in tests/bench "$only")
    for name in $names; do
        if [[ -f tests/bench/$name.js ]]; then
            need_chromium
            run_suite size
            say "$name"
            node "tests/bench/$name.js" "$@"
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
