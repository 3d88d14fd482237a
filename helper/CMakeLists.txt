include(LlvmPrograms)
set(CMAKE_UNITY_BUILD OFF)
find_library(SECCOMP_LIBRARY seccomp REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(culprit-ir ${sources})
target_link_libraries(culprit-ir PRIVATE culprit-interpreter ${SECCOMP_LIBRARY})
target_precompile_headers(culprit-ir PRIVATE ${llvm_headers})
install(TARGETS culprit-ir DESTINATION ${CULPRIT_PRIVATE_DIR})
