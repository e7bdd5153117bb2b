include(CheckLanguage)
check_language(CXX)
if(CMAKE_CROSSCOMPILING OR NOT CMAKE_CXX_COMPILER)
  message(STATUS "ndotl: leaving out ndotl-bench, which needs a native C++ compiler (g++)")
  return()
endif()
enable_language(CXX)

find_package(benchmark QUIET)
if(NOT benchmark_FOUND)
  message(STATUS "ndotl: leaving out ndotl-bench, which needs Google Benchmark (libbenchmark-dev)")
  return()
endif()
foreach(part ndotl_files ndotl_plugin ndotl_verify ndotl_by_hand)
  if(NOT TARGET ${part})
    message(STATUS "ndotl: leaving out ndotl-bench, which needs ${part}")
    return()
  endif()
endforeach()

add_subdirectory(peers)

# Everything but main, so that the tests can reach it.
file(GLOB sources CONFIGURE_DEPENDS measure/*.cpp results/*.cpp)
add_library(ndotl_bench STATIC options.cpp peers/compiled.cpp ${sources})
target_compile_features(ndotl_bench PUBLIC cxx_std_17)
target_include_directories(ndotl_bench PUBLIC .)
target_link_libraries(ndotl_bench
  PUBLIC ndotl ndotl_files ndotl_plugin ndotl_verify ndotl_peers
  PRIVATE ndotl_by_hand benchmark::benchmark)
target_compile_definitions(ndotl_bench PRIVATE
  NDOTL_BUILD="${CMAKE_C_COMPILER_ID} ${CMAKE_C_COMPILER_VERSION}, $<CONFIG>")

file(GLOB opengl_sources CONFIGURE_DEPENDS peers/opengl*.cpp)
if(TARGET ndotl_gl AND opengl_sources)
  target_sources(ndotl_bench PRIVATE ${opengl_sources})
  target_link_libraries(ndotl_bench PRIVATE ndotl_gl)
  target_compile_definitions(ndotl_bench PRIVATE NDOTL_HAS_OPENGL)
endif()

add_executable(ndotl-bench main.cpp)
target_link_libraries(ndotl-bench PRIVATE ndotl_bench)
ndotl_share(bench/charts)
