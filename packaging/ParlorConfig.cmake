# find_package(Parlor) gives:
#
#   parlor_add_plugin()  see ParlorPlugin.cmake
#   Parlor::headers      the plugin interface
#   Parlor_PROGRAM       parlor-server, which has every command that needs no window
#   Parlor_PREFIX        where Parlor is; a plugin is installed there unless it names another prefix
if(CMAKE_VERSION VERSION_LESS 3.21)
    message(FATAL_ERROR "Parlor needs CMake 3.21 or later")
endif()
cmake_policy(VERSION 3.21)

# /lib may be a link to /usr/lib.
file(REAL_PATH "${CMAKE_CURRENT_LIST_DIR}" Parlor_PREFIX)
get_filename_component(Parlor_PREFIX "${Parlor_PREFIX}/../../.." ABSOLUTE)
set(Parlor_PROGRAM "${Parlor_PREFIX}/bin/parlor-server")

if(NOT TARGET Parlor::headers)
    add_library(Parlor::headers INTERFACE IMPORTED)
    target_include_directories(Parlor::headers INTERFACE "${Parlor_PREFIX}/include")
    # No fused multiply-add: rules give the same bits in every build.
    target_compile_options(Parlor::headers INTERFACE -ffp-contract=off)
endif()

if(CMAKE_INSTALL_PREFIX_INITIALIZED_TO_DEFAULT)
    set_property(CACHE CMAKE_INSTALL_PREFIX PROPERTY VALUE "${Parlor_PREFIX}")
endif()

include("${CMAKE_CURRENT_LIST_DIR}/ParlorPlugin.cmake")
