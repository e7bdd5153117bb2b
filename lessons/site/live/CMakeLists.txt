# live.wasm: the library as any other project would embed it, behind the few calls of a live view.
cmake_minimum_required(VERSION 3.21)
project(ndotl_live LANGUAGES C)

set(CMAKE_BUILD_TYPE Release)
set(NDOTL_OPENMP OFF CACHE BOOL "")
add_subdirectory(../../.. ndotl EXCLUDE_FROM_ALL)

add_executable(live catalogue.c probe.c scene.c)
set_target_properties(live PROPERTIES SUFFIX .wasm)
target_compile_options(live PRIVATE -std=c11 -Wall -Wextra -Wno-unused-parameter -ffp-contract=off)
target_link_libraries(live PRIVATE ndotl::ndotl)

# Shading keeps its blocks of pixels on the stack, which by default has only 64 KB.
target_link_options(live PRIVATE
  -mexec-model=reactor -Wl,--strip-all,--stack-first,-z,stack-size=2097152)
