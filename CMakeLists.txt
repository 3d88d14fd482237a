cmake_minimum_required(VERSION 3.25)

if(NOT DEFINED CMAKE_CXX_COMPILER AND NOT DEFINED ENV{CXX})
  set(CMAKE_C_COMPILER clang-19)
  set(CMAKE_CXX_COMPILER clang++-19)
endif()
set(CMAKE_BUILD_TYPE Release CACHE STRING "The type of build")
project(Culprit VERSION 0.3.0 LANGUAGES C CXX)
if(NOT CMAKE_CXX_COMPILER_ID STREQUAL Clang)
  message(FATAL_ERROR "Culprit's runner needs clang. Configure with: cmake --preset default --fresh")
endif()

option(BUILD_TESTING "Build the tests and benchmarks" ON)
set(CULPRIT_SANITIZE "" CACHE STRING "A value for -fsanitize, such as address,undefined")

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
# A search path that CMake can rewrite on installation ends in an empty entry, which means the working folder.
set(CMAKE_SKIP_RPATH ON)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Sql Widgets Charts Svg Test LinguistTools)

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(packaging)

# The probes and the runner are left alone, because their bytes are the toolchain's cache key.
if(CULPRIT_SANITIZE)
  target_compile_options(culprit_core PUBLIC -fsanitize=${CULPRIT_SANITIZE} -fno-sanitize-recover=all
                                             -gline-tables-only -fno-omit-frame-pointer PRIVATE -O1)
  target_compile_options(culprit_ui PRIVATE -O1)
  target_link_options(culprit_core PUBLIC -fsanitize=${CULPRIT_SANITIZE})
endif()
if(CULPRIT_SANITIZE MATCHES thread)
  target_sources(culprit_core INTERFACE ${PROJECT_SOURCE_DIR}/tests/support/CloneAsFork.cpp)
endif()
# The helper runs the programs under test in a fork of itself, which a sanitizer's runtime would change.
if(CULPRIT_SANITIZE MATCHES undefined)
  target_compile_options(culprit-ir PRIVATE -O1 -fsanitize=undefined -fsanitize-trap=undefined
                                            -fno-sanitize=function,vptr -D_GLIBCXX_ASSERTIONS)
endif()

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
