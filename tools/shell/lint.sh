# shellcheck shell=bash
# The linters. Each takes the files of its own kind.

lint_format() { "$(provide clang-tools)/bin/clang-format" --dry-run --Werror "$@"; }

lint_tidy() {
    need_node
    configure dev
    node tools/lint/tidy.js "$(provide clang-tools)/bin/clang-tidy" build/dev "$@"
}

# project_files PATTERN [PATH...]: sets $files to the project's files under the paths that match the pattern.
project_files() {
    local pattern=$1 file
    shift
    (($#)) || set -- .
    files=()
    while IFS= read -r file; do
        file=${file#"$root"/}
        file=${file#./}
        if [[ $file =~ $pattern ]]; then files+=("$file"); fi
    done < <(find "$@" \( -name .git -o -path ./build -o -path ./dist -o -name node_modules \) -prune -o -type f -print | sort)
}

command_format() {
    project_files '\.(cpp|h)$' "$@"
    ((${#files[@]} == 0)) || "$(provide clang-tools)/bin/clang-format" -i "${files[@]}"
}

command_lint() {
    local status=0
    project_files '^(src|tests)/.*\.(cpp|h)$' "$@"
    ((${#files[@]})) || die "no files to lint"
    lint_format "${files[@]}" || status=1
    lint_tidy "${files[@]}" || status=1
    return $status
}
