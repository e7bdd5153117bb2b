set(support stage.c recorder.c)
ndotl_add_test(render_meshes SOURCES ${support} LABELS library)
ndotl_add_test(render_vertices SOURCES ${support} LABELS library)
ndotl_add_test(render_raster SOURCES ${support} LIBRARIES ndotl_verify LABELS library)
ndotl_add_test(render_shadows SOURCES ${support})
ndotl_add_test(render_paths SOURCES ${support})
ndotl_add_test(render_errors SOURCES ${support})

# Apple's linker cannot redirect a function.
if(NOT APPLE)
  ndotl_add_test(render_memory SOURCES ${support})
  target_link_options(test_render_memory PRIVATE
    "LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=aligned_alloc")
endif()
