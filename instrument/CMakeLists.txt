include(LlvmPrograms)
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
set(CMAKE_UNITY_BUILD OFF)

# Its bytes are part of the toolchain's cache key, so it is stripped and ignores the build type.
add_library(culprit-probes MODULE probes/Gates.cpp probes/ProbePass.cpp)
target_compile_options(culprit-probes PRIVATE -O2 -g0 -DNDEBUG)
target_link_options(culprit-probes PRIVATE -s)

file(GLOB runner_sources CONFIGURE_DEPENDS runner/*.cpp)
add_library(culprit-runner STATIC ${runner_sources})
target_compile_options(culprit-runner PRIVATE -fno-exceptions -fno-pie -Wno-excessive-regsave)
set_target_properties(culprit-runner PROPERTIES POSITION_INDEPENDENT_CODE OFF)

# As files, which are never stripped, so that an installed copy shares its toolchains with the build tree.
install(FILES $<TARGET_FILE:culprit-probes> $<TARGET_FILE:culprit-runner> DESTINATION ${CULPRIT_PRIVATE_DIR})
