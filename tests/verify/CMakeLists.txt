ndotl_add_test(compare LIBRARIES ndotl_verify LABELS library)
ndotl_add_test(equivalence LIBRARIES ndotl_verify LABELS library)
set_tests_properties(equivalence PROPERTIES COST 60) # the longest under QEMU, so it starts first
ndotl_add_test(cpu_choice LABELS library)
ndotl_add_test(planted_faults LIBRARIES ndotl_verify)

# scripts/test compares what this prints on x86 and on arm64.
add_executable(exact_digests exact_digests.c)
target_link_libraries(exact_digests PRIVATE ndotl_verify)
set_target_properties(exact_digests PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
