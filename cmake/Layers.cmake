# Makes a static library of each folder, in order. A layer can use only `below` and the layers before it.
# `name` becomes a library that stands for them all.
function(culprit_add_layers name below)
  foreach(folder IN LISTS ARGN)
    set(layer ${name}_${folder})
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_library(${layer} STATIC ${sources})
    target_link_libraries(${layer} PUBLIC ${below})
    target_precompile_headers(${layer} REUSE_FROM ${name}_headers)

    # A program links every layer, so it would not notice one that calls upwards. This link does.
    add_library(${layer}_alone MODULE $<TARGET_OBJECTS:${layer}>)
    set_target_properties(${layer}_alone PROPERTIES LINKER_LANGUAGE CXX AUTOMOC OFF)
    target_link_libraries(${layer}_alone PRIVATE ${below})
    if(NOT CULPRIT_SANITIZE)
      target_link_options(${layer}_alone PRIVATE -Wl,--no-undefined)
    endif()
    set(below ${layer})
  endforeach()
  add_library(${name} INTERFACE)
  target_link_libraries(${name} INTERFACE ${below})
endfunction()

# A library that only holds precompiled headers, for others to reuse.
function(culprit_add_headers name)
  cmake_parse_arguments(PARSE_ARGV 1 "" "" "" "LIBRARIES;HEADERS")
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
  add_library(${name} STATIC ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  set_target_properties(${name} PROPERTIES EXPORT_COMPILE_COMMANDS OFF AUTOMOC OFF)
  target_link_libraries(${name} PUBLIC ${_LIBRARIES})
  target_precompile_headers(${name} PRIVATE ${_HEADERS})
endfunction()
