if(NOT PROJECT_IS_TOP_LEVEL OR CMAKE_CROSSCOMPILING OR NOT CMAKE_SYSTEM_NAME STREQUAL "Linux"
   OR CMAKE_C_FLAGS MATCHES "-fsanitize")
  return()
endif()

set(programs "")
foreach(program ndotl_cli ndotl-bench)
  if(TARGET ${program})
    list(APPEND programs $<TARGET_FILE_NAME:${program}>)
  endif()
endforeach()

# Both run CPack in the build folder, so they take turns.
foreach(kind binary source)
  add_test(NAME ${kind}_package COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/test_package" ${kind}
    "${PROJECT_SOURCE_DIR}" "${PROJECT_BINARY_DIR}" ${programs})
  set_tests_properties(${kind}_package PROPERTIES
    LABELS slow RESOURCE_LOCK cpack
    ENVIRONMENT "CC=${CMAKE_C_COMPILER};CMAKE_GENERATOR=${CMAKE_GENERATOR}")
endforeach()
