# What the scripts share. They all run from the top of the checkout.
# shellcheck shell=bash

cores=$(getconf _NPROCESSORS_ONLN)
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$cores}

# The architecture that this machine can only emulate, as compilers and QEMU name it.
foreign=aarch64
if [[ $(uname -m) != x86_64 ]]; then
    foreign=x86_64
fi

step() {
    printf '\n== %s (at %d s)\n' "$1" "$SECONDS"
}

# configure FOLDER [CMAKE OPTION...]. A folder that exists keeps its own generator.
configure() {
    CMAKE_GENERATOR=Ninja cmake -S . -B "$@"
}

# The same for the foreign architecture, where only the library and its tests are built.
configure_foreign() {
    scripts/foreign-cmocka "$foreign" "build/cmocka-$foreign"
    configure "$@" --toolchain "$PWD/cmake/$foreign-linux-gnu.cmake" \
        -DCMAKE_FIND_ROOT_PATH="$PWD/build/cmocka-$foreign" -DNDOTL_TOOLS=OFF -DNDOTL_BENCH=OFF
}

# run_tests FOLDER [CTEST OPTION...]
run_tests() {
    ctest --test-dir "$@" --parallel "$cores" --output-on-failure --no-tests=error
}

# The programs of the tests that need only the library, and so can run on any emulated CPU.
library_tests() {
    ctest --test-dir "$1" -N -L library | sed -n 's/^ *Test *#[0-9]*: /test_/p'
}

build_library_tests() {
    library_tests "$1" | xargs cmake --build "$1" --target exact_digests
}

# run_stages "EVERY STAGE" [CHOSEN...] calls the chosen functions, or else all of them.
run_stages() {
    local stage chosen=("${@:2}")
    (($# > 1)) || read -ra chosen <<<"$1"
    for stage in "${chosen[@]}"; do
        if [[ " $1 " != *" $stage "* ]]; then
            echo "$0: unknown stage '$stage'; there are: $1" >&2
            exit 2
        fi
        "$stage"
    done
    step "Passed: ${chosen[*]}"
}
