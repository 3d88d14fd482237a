find_library(QSCINTILLA_LIBRARY qscintilla2_qt6 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(culprit_ui STATIC ${sources})
set_target_properties(culprit_ui PROPERTIES AUTOMOC ON)
target_link_libraries(culprit_ui PUBLIC culprit_core Qt6::Widgets Qt6::Charts Qt6::Svg ${QSCINTILLA_LIBRARY})
target_precompile_headers(culprit_ui PRIVATE <QtWidgets> <algorithm> <ranges> <stop_token>)

file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(culprit_ui TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(culprit_ui translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
