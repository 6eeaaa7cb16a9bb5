# shellcheck shell=bash
# Getting the tools, and building with them. All output goes to standard error.

need_build_tools() {
    have c++ || install_system "a C++20 compiler" g++
    have ninja || install_system Ninja ninja-build
    have cmake || install_system "CMake 3.25 or newer" cmake
    new_enough 3.25 cmake || die "please install CMake 3.25 or newer"
}

need_node() {
    new_enough 20.19 node || die "please install Node.js 20.19 or newer, with npm"
}

# configure PRESET: creates the build folder, or brings it up to date.
configure() {
    local ccache
    if [[ -f build/$1/build.ninja ]]; then
        quietly ninja -C "build/$1" build.ninja
        return
    fi
    need_build_tools
    # The compiler cache only saves time, so do without it where it cannot be had.
    ccache=$(provide ccache 2>/dev/null) || ccache=
    say "Configuring build/$1"
    PATH=${ccache:+$ccache/bin:}$PATH cmake --preset "$1" --log-level=WARNING >&2 </dev/null
}

# build PRESET [TARGET...]
build() {
    [[ -f build/$1/build.ninja ]] || configure "$1"
    ninja -C "build/$1" -j "${VZORCE_JOBS:-$(getconf _NPROCESSORS_ONLN)}" "${@:2}" >&2 </dev/null
}
