# shellcheck shell=bash
# Getting the tools, and building with them. All output goes to standard error.

jobs=${VZORCE_JOBS:-$(getconf _NPROCESSORS_ONLN)}

need_build_tools() {
    have c++ || install_system "a C++20 compiler" g++
    have ninja || install_system Ninja ninja-build
    have cmake || install_system "CMake 3.25 or newer" cmake
    new_enough 3.25 cmake || die "please install CMake 3.25 or newer"
    # For the source packages that tools/provide takes from Debian.
    if have apt-get && ! have xz; then install_system xz xz-utils; fi
}

need_node() { { new_enough 20.19 node && have npm; } || die "please install Node.js 20.19 or newer, with npm"; }

# Links node_modules to the copy that all checkouts share, unless `npm ci` has made one here.
need_npm_packages() {
    local packages
    need_node
    if [[ -L node_modules || ! -e node_modules ]]; then
        packages=$(provide npm)
        [[ node_modules -ef $packages/node_modules ]] || ln -sfn "$packages/node_modules" node_modules
    fi
}

need_emscripten() {
    local folder
    need_node
    folder=$(provide emscripten)
    emscripten=$folder/emscripten
    if [[ -x $folder/conda/bin/python3 ]]; then export EMSDK_PYTHON=$folder/conda/bin/python3; fi
}

# search_again PRESET PATTERN: has the build configured anew if CMake failed to find one of those things.
search_again() {
    if grep -qsE "^($2):.*NOTFOUND" "build/$1/CMakeCache.txt"; then rm -f "build/$1/build.ninja"; fi
}

has_window() { have pkg-config && pkg-config --exists sdl2 glesv2; }

# need_window PRESET
need_window() {
    has_window || install_system "SDL2 and OpenGL ES" libsdl2-dev libgles-dev libgl1-mesa-dri pkg-config
    search_again "$1" 'SDL2_DIR|VZORCE_GLES'
}

# Other systems make no Debian package.
need_debian_packager() {
    have apt-get || return 0
    { have dpkg-shlibdeps && have file; } || install_system "Debian's packaging tools" dpkg-dev file
    search_again native 'VZORCE_SHLIBDEPS|VZORCE_FILE'
}

need_chromium() {
    [[ -n ${CHROMIUM:-} ]] || have chromium || have chromium-browser || have google-chrome ||
        install_system Chromium chromium chromium-headless-shell
}

need_firefox() { [[ -n ${FIREFOX:-} ]] || have firefox || have firefox-esr || install_system Firefox firefox-esr; }

need_webkit() {
    [[ -n ${WEBKIT_DRIVER:-} ]] || have WebKitWebDriver || install_system "WebKit's driver" webkit2gtk-driver
}

need_virtual_display() {
    { have Xvfb && have xdotool && have xclip && have xprop; } ||
        install_system "Xvfb, xdotool, xclip and xprop" xvfb xdotool xclip x11-utils
}

configure() {
    local ccache
    need_build_tools
    # The compiler cache only saves time, so do without it where it cannot be had.
    ccache=$(provide ccache 2>/dev/null) || ccache=
    say "Configuring build/$1"
    PATH=${ccache:+$ccache/bin:}$PATH cmake --preset "$1" --log-level=WARNING >/dev/null
}

# build PRESET [TARGET...]
build() {
    if [[ $1 == web ]]; then need_emscripten; fi
    if [[ $* == web || "$* " == web*" site "* ]]; then need_npm_packages; fi
    mkdir -p "build/$1"
    {
        # Two commands at once would otherwise write the same files.
        if have flock; then flock 8; fi
        [[ -f build/$1/build.ninja ]] || configure "$1"
        (cd "build/$1" && ninja -j "$jobs" "${@:2}")
    } >&2 </dev/null 8>"build/$1/.lock"
}

build_site() { build web site; }

build_desktop() {
    need_window native
    build native vzorce vzorce-eval
}

build_dist() {
    build_site
    rm -rf dist
    mkdir dist
    cp -R build/web/site dist/web
    cp build/web/vzorce.html dist
    # In a subshell, as a refusal to install ends the shell.
    if (need_window native) && has_window; then
        build native desktop_packages
        cp build/native/packages/vzorce* dist
    else
        say "The site is in dist/. The desktop packages are left out, as they need SDL2 and OpenGL ES."
    fi
}

# programs_in FOLDER [NAME]: prints the names of the folder's programs, or just that one.
programs_in() {
    local file found=false
    for file in "$1"/*.cpp "$1"/*.js; do
        if [[ -f $file && (-z ${2:-} || ${file%.*} == "$1/$2") ]]; then
            basename "${file%.*}"
            found=true
        fi
    done
    $found || die "$1 has no program${2:+" called $2"}"
}
