add_subdirectory(commands)

add_executable(parlor-server server_main.c)
target_link_libraries(parlor-server PRIVATE parlor_commands)
parlor_warnings(parlor-server)
