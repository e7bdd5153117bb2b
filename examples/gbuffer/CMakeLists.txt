# A project of its own, to copy. It uses an installed ndotl, or with -DNDOTL_GIT_URL=... builds one.
cmake_minimum_required(VERSION 3.21)
project(gbuffer LANGUAGES C)

if(NDOTL_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(ndotl GIT_REPOSITORY "${NDOTL_GIT_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(ndotl)
else()
  find_package(ndotl 0.1 REQUIRED)
endif()

add_executable(gbuffer gbuffer.c)
target_link_libraries(gbuffer PRIVATE ndotl::ndotl)
