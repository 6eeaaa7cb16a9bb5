# shellcheck shell=bash
# The ways to get a dependency. Each fills the folder that is its first argument, or fails.
# Callers try one after another with ||, which switches off `set -e`: hence the chains of &&.

# What the routes that were tried found missing, one route to an element.
missing=()

# require PROGRAM...: fails, and notes the programs, unless all of them are installed.
require() {
    local program absent=
    for program in "$@"; do have "$program" || absent+="${absent:+ and }$program"; done
    [[ -z $absent ]] || lacks "$absent"
}

# lacks WHAT: notes it, and fails.
lacks() {
    [[ " ${missing[*]-} " == *" $1 "* ]] || missing+=("$1")
    return 1
}

# What to do after all routes have failed.
advice() {
    local choices
    if ((${#missing[@]})); then
        printf -v choices '%s, or ' "${missing[@]}"
        printf 'Install %s, and try again. ' "${choices%, or }"
    fi
    printf 'docs/building.md says where it comes from, and how to use a copy of your own.'
}

# from_conda FOLDER [OPTION...] PACKAGE=VERSION...
from_conda() {
    require micromamba && rm -rf "$1" &&
        quietly micromamba create --yes --quiet --override-channels --channel conda-forge --prefix "$@"
}

# from_git FOLDER GITHUB_REPOSITORY TAG
from_git() {
    require git && rm -rf "$1" &&
        quietly git clone --depth 1 --branch "$3" "https://github.com/$2.git" "$1"
}

# from_zip FOLDER URL
from_zip() {
    require curl unzip && rm -rf "$1" && mkdir -p "$1" &&
        curl -fsSL -o "$1/download.zip" "$2" && unzip -q "$1/download.zip" -d "$1"
}

# from_pip FOLDER PACKAGE==VERSION...
from_pip() {
    { new_enough 3.11 python3 && python3 -c 'import ensurepip, venv' 2>/dev/null; } ||
        lacks "Python 3.11 or newer with venv (Debian's python3-venv)" || return 1
    rm -rf "$1" && quietly python3 -m venv "$1" && quietly "$1/bin/pip" install "${@:2}"
}

# from_installed FOLDER MINIMUM_VERSION PROGRAM...: links to the machine's own programs.
from_installed() {
    local program
    rm -rf "$1" && mkdir -p "$1/bin" || return 1
    for program in "${@:3}"; do
        new_enough "$2" "$program" || lacks "$program $2 or newer" || return 1
        ln -s "$(command -v "$program")" "$1/bin/$program" || return 1
    done
}

# private_apt SUITE ARGUMENT...: apt-get on one suite of this machine's Debian mirror, with lists of its own.
# It needs no root and leaves the system's apt set-up alone.
private_apt() {
    local suite=$1 state=$VZORCE_CACHE/apt/$1 keyring=/usr/share/keyrings/debian-archive-keyring.gpg mirror
    shift
    have apt-get && [[ -f $keyring ]] || return 1
    local apt=(apt-get "-oDir::Etc::SourceList=$state/sources.list" -oDir::Etc::SourceParts=/dev/null
        "-oDir::State::Lists=$state/lists" "-oDir::Cache=$state/cache")
    if [[ -z $(find "$state/updated" -mtime -1 2>/dev/null) ]]; then
        # shellcheck disable=SC2016  # apt expands $(REPO_URI) itself
        mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep '/debian/$' | sed -n 1p)
        [[ -n $mirror ]] && mkdir -p "$state/lists/partial" "$state/cache/archives/partial" &&
            printf "%s [signed-by=$keyring] %s $suite main\n" deb "$mirror" deb-src "$mirror" \
                >"$state/sources.list" &&
            quietly "${apt[@]}" update && touch "$state/updated" || return 1
    fi
    quietly "${apt[@]}" "$@"
}

# from_debian_source FOLDER SUITE PACKAGE SHA256: the upstream archive inside a Debian source package.
from_debian_source() (
    rm -rf "$1" && mkdir -p "$1/.download" && cd "$1/.download" &&
        private_apt "$2" source --download-only --tar-only --only-source "$3" || exit 1
    archive=$(find . -name '*.orig.tar.*' ! -name '*.asc')
    if [[ $(sha256sum <"$archive") != "$4 "* ]]; then
        say "Debian $2 now has ${archive#./}, which is not the pinned version"
        exit 1
    fi
    # Most archives keep their files in one folder.
    top_names=$(tar -tf "$archive" | cut -d/ -f1 | sort -u | wc -l)
    tar -xf "$archive" "--strip-components=$((top_names == 1))" -C .. && cd .. && rm -rf .download
)

# from_debian_package FOLDER SUITE PACKAGE VERSION: the files of a binary package, unpacked and not installed.
from_debian_package() (
    rm -rf "$1" && mkdir -p "$1" && cd "$1" && private_apt "$2" download "$3" || exit 1
    package=$(find . -name '*.deb')
    if [[ $package != "./$3_$4"[-+~]* ]]; then
        say "Debian $2 now has ${package#./}, which is not the pinned version"
        exit 1
    fi
    dpkg-deb --extract "$package" . && rm "$package"
)
