# shellcheck shell=bash
# The formatters and linters. Each check_NAME takes files and folders, and picks those of its own kind.

linters=(format tidy eslint tsc shellcheck)

cpp_files='^(src|tests)/.*\.(cpp|h)$'
browser_cpp_files='^src/platform/browser/'
script_files='\.(js|ts)$'
shell_files='^(run|\.ci/run|tools/provide|.*\.sh)$'

# pick PATTERN [PATH...]: sets $files to the files under the paths that match; fails if there are none.
pick() {
    local pattern=$1 file
    shift
    (($#)) || set -- .
    files=()
    while IFS= read -r file; do
        file=${file#"$root"/}
        file=${file#./}
        if [[ $file =~ $pattern ]]; then files+=("$file"); fi
    done < <(find "$@" \( -name .git -o -path ./build -o -path ./dist -o -name node_modules \) -prune \
        -o -type f -print | sort)
    ((${#files[@]}))
}

# npm_tool PROGRAM ARGUMENT...
npm_tool() {
    need_npm_packages
    "node_modules/.bin/$1" "${@:2}"
}

# provided DEPENDENCY PROGRAM ARGUMENT...
provided() {
    local folder
    folder=$(provide "$1")
    "$folder/bin/$2" "${@:3}"
}

check_format() {
    if pick "$cpp_files" "$@"; then provided clang-tools clang-format --dry-run --Werror --ferror-limit=1 "${files[@]}"; fi
    if pick "$script_files" "$@"; then npm_tool prettier --log-level=warn --check "${files[@]}"; fi
}

# tidy PRESET FILE... [-- COMPILER_FLAG...]
tidy() {
    local folder
    folder=$(provide clang-tools)
    quietly build "$1" build.ninja
    node tools/lint/tidy.js "$folder/bin/clang-tidy" "build/$1" "${@:2}"
}

check_tidy() {
    local file native=() browser=() sysroot
    pick "$cpp_files" "$@" || return 0
    need_node
    for file in "${files[@]}"; do
        if [[ $file =~ $browser_cpp_files ]]; then browser+=("$file"); else native+=("$file"); fi
    done
    if ((${#native[@]})); then
        need_window dev
        tidy dev "${native[@]}"
    fi
    if ((${#browser[@]})); then
        need_emscripten
        sysroot=$("$emscripten/em-config" CACHE)/sysroot
        tidy web "${browser[@]}" -- --target=wasm32-unknown-emscripten "--sysroot=$sysroot" \
            "-isystem$sysroot/include/compat" -Wno-dollar-in-identifier-extension
    fi
}

check_eslint() {
    if pick '\.js$' "$@"; then npm_tool eslint --max-warnings=0 "${files[@]}"; fi
}

check_tsc() {
    if pick '^web/.*\.(js|ts)$' "$@"; then
        npm_tool tsc --project tsconfig.json
        npm_tool tsc --project tools/lint/tsconfig.service_worker.json
    fi
    if pick '^tools/.*\.js$' "$@"; then npm_tool tsc --project tools/tsconfig.json; fi
}

check_shellcheck() {
    if pick "$shell_files" "$@"; then provided shellcheck shellcheck --external-sources --check-sourced run tools/provide .ci/run; fi
}

need_paths() {
    local path
    for path in "$@"; do [[ -e $path ]] || die "no such file or folder: $path"; done
}

command_lint() {
    local linter
    need_paths "$@"
    start_steps
    for linter in "${linters[@]}"; do step "$linter" "check_$linter" "$@"; done
    summarise "${linters[@]}"
}

command_format() {
    need_paths "$@"
    if pick "$cpp_files" "$@"; then provided clang-tools clang-format -i "${files[@]}"; fi
    if pick "$script_files" "$@"; then npm_tool prettier --log-level=warn --write "${files[@]}"; fi
}
