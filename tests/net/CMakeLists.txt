# The server and the client that the tests in this folder drive.
foreach(program echo call)
    add_executable(net_${program} ${program}.c)
    target_link_libraries(net_${program} PRIVATE parlor_net)
    set_target_properties(net_${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY .)
    parlor_warnings(net_${program})
endforeach()
