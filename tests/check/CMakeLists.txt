if(CMAKE_CROSSCOMPILING OR NOT TARGET ndotl_cli)
  return()
endif()

ndotl_add_test(check_mistakes LIBRARIES ndotl_check)

# These run a compiler many times, so each is run once, natively.
foreach(name right_answers wrong_answers command)
  ndotl_add_test(check_${name} SOURCES attempt.c LIBRARIES ndotl_check LABELS slow)
  target_compile_definitions(test_check_${name} PRIVATE _XOPEN_SOURCE=700 _DARWIN_C_SOURCE
    ANSWERS="${CMAKE_CURRENT_SOURCE_DIR}/answers")
endforeach()

target_compile_definitions(test_check_command PRIVATE NDOTL="$<TARGET_FILE:ndotl_cli>")
add_dependencies(test_check_command ndotl_cli)
