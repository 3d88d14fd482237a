culprit_add_headers(culprit_core_headers LIBRARIES Qt6::Core Qt6::Sql zstd z
                    HEADERS <QtCore> <algorithm> <random> <ranges> <thread>)
target_compile_definitions(culprit_core_headers PUBLIC CULPRIT_VERSION="${PROJECT_VERSION}"
                                                       CULPRIT_PRIVATE_DIR="${CULPRIT_PRIVATE_DIR}")

culprit_add_layers(culprit_core culprit_core_headers
  support model json export store ir toolchain oracle ctos input audit programs isolate reduce rank search tools
  report
  investigation autosave fix bench triage inspect hunt)

set(resource_dir ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${resource_dir}/*)
file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
set(CMAKE_UNITY_BUILD OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS OFF)
add_library(culprit_resources OBJECT)
target_link_libraries(culprit_resources PRIVATE Qt6::Core)
qt_add_resources(culprit_resources resources PREFIX / BASE ${resource_dir} FILES ${resources})
qt_add_lrelease(culprit_resources TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(culprit_resources translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
                 FILES ${compiled})
target_link_libraries(culprit_core INTERFACE $<TARGET_OBJECTS:culprit_resources>)
add_dependencies(culprit_core culprit_resources)
