find_library(QSCINTILLA_LIBRARY qscintilla2_qt6 REQUIRED)
culprit_add_headers(culprit_ui_headers LIBRARIES culprit_core Qt6::Widgets Qt6::Charts Qt6::Svg ${QSCINTILLA_LIBRARY}
                    HEADERS <QtWidgets> <algorithm> <ranges> <stop_token>)

set(CMAKE_AUTOMOC ON)
culprit_add_layers(culprit_ui culprit_ui_headers
  work models widgets session panes dialogs library intake toolchain investigation hunt teaching frame window)
