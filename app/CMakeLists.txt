file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(culprit ${cli_sources})
target_link_libraries(culprit PRIVATE culprit_core)
target_precompile_headers(culprit PRIVATE <QtCore>)
install(TARGETS culprit)

add_subdirectory(gui)
