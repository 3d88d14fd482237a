add_subdirectory(llvm)

file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
add_library(culprit_core STATIC ${sources})
target_link_libraries(culprit_core PUBLIC Qt6::Core Qt6::Sql PRIVATE zstd z)
target_compile_definitions(culprit_core PUBLIC CULPRIT_VERSION="${PROJECT_VERSION}"
                           PRIVATE CULPRIT_PRIVATE_DIR="${CULPRIT_PRIVATE_DIR}")
target_precompile_headers(culprit_core PRIVATE <QtCore> <algorithm> <random> <ranges> <thread>)
add_dependencies(culprit_core culprit-ir culprit-probes culprit-runner)

set(resource_dir ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${resource_dir}/*)
qt_add_resources(culprit_core resources PREFIX / BASE ${resource_dir} FILES ${resources})
