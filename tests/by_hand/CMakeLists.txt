ndotl_add_test(ladder LIBRARIES ndotl_by_hand ndotl_verify LABELS library)

# QEMU 7 reads all eight lanes of an x86 masked load, which no real processor does.
if(TARGET test_ladder AND CMAKE_CROSSCOMPILING AND CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
  target_compile_definitions(test_ladder PRIVATE MASKED_LOADS_OVERRUN)
endif()
