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

# Most of the time that compiling and linting take goes into Qt's and LLVM's headers. This reads them once
# for each library, and so names must differ even between the files of one.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
include(Layers)
add_subdirectory(instrument)
add_subdirectory(interpreter)
add_subdirectory(helper)

# A toolchain of any other LLVM compiles the runner and the helper for itself.
foreach(part compat helper instrument interpreter core/support/Random.h)
  cmake_path(GET part PARENT_PATH folder)
  set(copy ${CULPRIT_PRIVATE_DIR}/source/${folder})
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/${copy})
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${part} ${PROJECT_BINARY_DIR}/${CULPRIT_PRIVATE_DIR}/source/${part} SYMBOLIC)
  if(IS_DIRECTORY ${PROJECT_SOURCE_DIR}/${part})
    install(DIRECTORY ${part} DESTINATION ${copy})
  else()
    install(FILES ${part} DESTINATION ${copy})
  endif()
endforeach()

# Only from here on, because the bytes of the probes and the runner are the toolchain's cache key.
if(CULPRIT_SANITIZE)
  add_compile_options(-fsanitize=${CULPRIT_SANITIZE} -fno-sanitize-recover=all -gline-tables-only
                      -fno-omit-frame-pointer -O1)
  add_link_options(-fsanitize=${CULPRIT_SANITIZE})
endif()
add_subdirectory(core)
add_dependencies(culprit_core culprit-ir culprit-probes culprit-runner)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(packaging)

if(CULPRIT_SANITIZE MATCHES thread)
  add_library(culprit_clone_as_fork OBJECT tests/support/CloneAsFork.cpp)
  target_link_libraries(culprit_core INTERFACE $<TARGET_OBJECTS:culprit_clone_as_fork>)
  add_dependencies(culprit_core culprit_clone_as_fork)
endif()
# The helper runs the programs under test in a fork of itself, which a sanitizer's runtime would change.
if(CULPRIT_SANITIZE MATCHES undefined)
  foreach(target culprit-interpreter culprit-ir)
    target_compile_options(${target} PRIVATE -O1 -fsanitize=undefined -fsanitize-trap=undefined
                                             -fno-sanitize=function,vptr -D_GLIBCXX_ASSERTIONS)
  endforeach()
endif()

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
