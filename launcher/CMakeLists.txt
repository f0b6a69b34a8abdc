add_subdirectory(context)
add_subdirectory(authoring)
add_subdirectory(bench)
add_subdirectory(terminal)
add_subdirectory(commands)
add_subdirectory(screens)

add_executable(parlor main.c)
target_link_libraries(parlor PRIVATE parlor_screens)
parlor_warnings(parlor)

add_executable(parlor-server server_main.c)
target_link_libraries(parlor-server PRIVATE parlor_commands)
parlor_warnings(parlor-server)

add_dependencies(parlor_commands parlor-sandbox)
