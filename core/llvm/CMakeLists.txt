# Everything here is compiled against LLVM and runs in a process of its own; none of it uses Qt.
find_package(LLVM 19.1 REQUIRED CONFIG HINTS /usr/lib/llvm-19/lib/cmake/llvm)
find_library(SECCOMP_LIBRARY seccomp REQUIRED)
include_directories(SYSTEM ${LLVM_INCLUDE_DIRS})

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${CULPRIT_PRIVATE_DIR})
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})

# Its bytes are part of the toolchain's cache key, so it is stripped and ignores the build type.
add_library(culprit-probes MODULE probes/Gates.cpp probes/ProbePass.cpp)
target_compile_options(culprit-probes PRIVATE -O2 -g0 -DNDEBUG)
target_link_options(culprit-probes PRIVATE -s)

file(GLOB runner_sources CONFIGURE_DEPENDS runner/*.cpp)
add_library(culprit-runner STATIC ${runner_sources})
target_compile_options(culprit-runner PRIVATE -fno-exceptions -fno-pie -Wno-excessive-regsave)
set_target_properties(culprit-runner PROPERTIES POSITION_INDEPENDENT_CODE OFF)

file(GLOB_RECURSE helper_sources CONFIGURE_DEPENDS helper/*.cpp)
add_executable(culprit-ir ${helper_sources})
target_link_libraries(culprit-ir PRIVATE LLVM ${SECCOMP_LIBRARY})
target_precompile_headers(culprit-ir PRIVATE <llvm/ADT/APFloat.h> <llvm/IR/IRBuilder.h> <llvm/IR/IntrinsicInst.h>
                          <llvm/IR/Module.h> <llvm/Support/JSON.h>)

# A toolchain of any other LLVM compiles the runner and the helper for itself.
foreach(part core/llvm core/support/Random.h)
  cmake_path(GET part PARENT_PATH folder)
  file(MAKE_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/source/${folder})
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${part} ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/source/${part} SYMBOLIC)
endforeach()
install(DIRECTORY ./ DESTINATION ${CULPRIT_PRIVATE_DIR}/source/core/llvm)
install(FILES ../support/Random.h DESTINATION ${CULPRIT_PRIVATE_DIR}/source/core/support)

install(TARGETS culprit-ir DESTINATION ${CULPRIT_PRIVATE_DIR})
# As files, which are never stripped, so that an installed copy shares its toolchains with the build tree.
install(FILES $<TARGET_FILE:culprit-probes> $<TARGET_FILE:culprit-runner> DESTINATION ${CULPRIT_PRIVATE_DIR})
