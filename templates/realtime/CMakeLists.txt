cmake_minimum_required(VERSION 3.21)
project(my_game LANGUAGES C)

# Bots that search need the speed, and gdb the symbols.
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE RelWithDebInfo)
endif()
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)

# The hint is the Parlor that wrote this file. CMAKE_PREFIX_PATH picks another.
find_package(Parlor 0.1 REQUIRED HINTS "@PREFIX@")
parlor_add_plugin(my_game ASSETS assets SOURCES plugin.c rules.c fields.c bot.c scene.c debris.c)

enable_testing()
add_executable(test-rules test.c)
target_link_libraries(test-rules PRIVATE my_game_code)
add_test(NAME rules COMMAND test-rules)
add_test(NAME check COMMAND "${Parlor_PROGRAM}" check my_game.so)
