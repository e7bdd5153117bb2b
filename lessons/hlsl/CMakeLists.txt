# The step that translates a shader to GLSL. src/gl applies it to each one in this folder.
find_program(NDOTL_GLSLANG glslangValidator)
find_program(NDOTL_SPIRV_CROSS spirv-cross)
if(NOT NDOTL_GLSLANG OR NOT NDOTL_SPIRV_CROSS)
  message(STATUS "ndotl: leaving out the HLSL, which needs glslang-tools and spirv-cross")
  return()
endif()

# ndotl_embed_hlsl(TARGET NAME SHADER) gives TARGET the variable opengl_shader_NAME, made from
# the file SHADER and the folder pass/ beside it.
function(ndotl_embed_hlsl target name shader)
  set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/pass/translate.cmake")
  set(output "${CMAKE_CURRENT_BINARY_DIR}/glsl/${name}.c")
  cmake_path(GET shader PARENT_PATH folder)
  file(GLOB pass_files "${folder}/pass/*.hlsl")
  add_custom_command(OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" -D "SHADER=${shader}" -D "NAME=${name}"
            -D "OUTPUT=${output}" -D "GLSLANG=${NDOTL_GLSLANG}"
            -D "SPIRV_CROSS=${NDOTL_SPIRV_CROSS}" -P "${script}"
    DEPENDS "${shader}" "${script}" ${pass_files}
    COMMENT "Translating ${name}.hlsl to GLSL"
    VERBATIM)
  target_sources(${target} PRIVATE "${output}")
endfunction()
