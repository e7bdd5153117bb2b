# These drive the real program, with the helpers of tests/cli. None asserts anything about a time.
if(NOT TARGET ndotl-bench OR NOT TARGET ndotl_cli)
  return()
endif()

add_library(bench_test_support INTERFACE)
target_link_libraries(bench_test_support INTERFACE cli_test_support)
target_compile_definitions(bench_test_support INTERFACE
  BENCH_PROGRAM="$<TARGET_FILE:ndotl-bench>" STORED="${CMAKE_CURRENT_SOURCE_DIR}/format-1")
add_dependencies(bench_test_support ndotl-bench)

ndotl_add_test(bench_usage LIBRARIES bench_test_support)
ndotl_add_test(bench_folders LIBRARIES bench_test_support)
ndotl_add_test(bench_runs LIBRARIES bench_test_support)
ndotl_add_test(bench_peers LIBRARIES bench_test_support LABELS slow)

foreach(peer GCC CLANG ISPC)
  if(NDOTL_${peer})
    target_compile_definitions(test_bench_peers PRIVATE HAS_${peer})
  endif()
endforeach()
