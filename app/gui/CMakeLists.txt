add_executable(culprit-gui main.cpp)
target_link_libraries(culprit-gui PRIVATE culprit_ui)
install(TARGETS culprit-gui)
