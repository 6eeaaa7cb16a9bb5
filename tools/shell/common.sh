# shellcheck shell=bash
# What ./run and tools/provide share. The scripts keep to bash 3.2, the one that macOS ships.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd -P)
export VZORCE_CACHE=${VZORCE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/vzorce}

# Progress goes to standard error: standard output belongs to the command that was asked for.
say() { printf '==> %s\n' "$*" >&2; }

die() {
    printf 'error: %s\n' "$*" >&2
    exit 1
}

have() { command -v "$1" >/dev/null 2>&1; }

# new_enough MINIMUM PROGRAM: is the program installed, in at least that version?
new_enough() {
    local version
    have "$2" || return 1
    version=$("$2" --version 2>/dev/null | grep -oE '[0-9]+(\.[0-9]+)+' | sed -n 1p)
    [[ $(printf '%s\n' "$1" "$version" | sort -V | sed -n 1p) == "$1" ]]
}

# quietly COMMAND...: shows the command's output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) || {
        printf '%s\n' "$output" >&2
        return 1
    }
}

# provide NAME: prints the folder of a pinned dependency.
provide() { "$root/tools/provide" "$1"; }

# install_system WHAT PACKAGE...: installs Debian packages, asking first if that takes sudo.
install_system() {
    local what=$1 answer apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
    shift
    have apt-get || die "please install $what (Debian's packages: $*)"
    if ((EUID != 0)); then
        [[ -t 0 && -t 2 ]] || die "please install $what: sudo apt-get install $*"
        read -r -p "Vzorce needs $what. Run 'sudo apt-get install $*'? [y/N] " answer
        [[ $answer == [yY]* ]] || die "please install $what"
        sudo -v
        apt=(sudo "${apt[@]}")
    fi
    say "Installing $what"
    # An unrelated source that is out of reach fails the update; the install shows whether that mattered.
    quietly "${apt[@]}" update </dev/null || true
    quietly "${apt[@]}" install -y --no-install-recommends "$@" </dev/null
}
