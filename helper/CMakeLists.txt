include(LlvmPrograms)
find_library(SECCOMP_LIBRARY seccomp REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(culprit-ir ${sources})
target_link_libraries(culprit-ir PRIVATE culprit-interpreter ${SECCOMP_LIBRARY})
target_precompile_headers(culprit-ir PRIVATE ${llvm_headers})

# The large folders have words of their own, such as Value and Place, so each is compiled apart from the rest.
set_target_properties(culprit-ir PROPERTIES UNITY_BUILD_MODE GROUP)
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP rest)
foreach(folder audit mutate refine)
  file(GLOB group CONFIGURE_DEPENDS ${folder}/*.cpp)
  set_source_files_properties(${group} PROPERTIES UNITY_GROUP ${folder})
endforeach()

install(TARGETS culprit-ir DESTINATION ${CULPRIT_PRIVATE_DIR})
