cmake_minimum_required(VERSION 3.21)
project(Parlor VERSION 0.1.0 LANGUAGES C CXX)

option(PARLOR_TESTS "Build the tests" OFF)
option(PARLOR_FUZZ "Build the fuzzers in place of the tests; needs clang" OFF)
option(PARLOR_STRICT "Treat warnings in the source as errors" OFF)
set(PARLOR_SANITIZERS "" CACHE STRING "Sanitizers to build with, as for -fsanitize")

include(cmake/Compiler.cmake)
include(cmake/ParlorPlugin.cmake)
include(cmake/Targets.cmake)

set(PARLOR_PLUGIN_FOLDER "${PROJECT_BINARY_DIR}/lib/parlor/plugins")
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME server)

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

add_subdirectory(core)
add_subdirectory(plugins)
add_subdirectory(launcher)
add_subdirectory(templates)
add_subdirectory(packaging)

if(PARLOR_FUZZ)
    enable_testing()
    add_subdirectory(tests/fuzz)
elseif(PARLOR_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
