cmake_minimum_required(VERSION 3.25)
project(Culprit VERSION 0.1.0 LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
add_compile_options(-Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers)
add_link_options(-fuse-ld=lld)
include_directories(${PROJECT_SOURCE_DIR})

# The build tree has the layout of an installed copy, so both find their private parts the same way.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CULPRIT_PRIVATE_DIR libexec/culprit)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Sql Widgets Charts Svg Test LinguistTools)

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)

enable_testing()
add_subdirectory(tests)
