parlor_module(script
    SOURCES actions.c channel.c confinement.c counsel.c frame.c heap.c library.c machine.c
            order.c sample.c serving.c sketch.c tables.c turn.c
    USES bots PACKAGES lua5.4 libseccomp)

add_executable(parlor-sandbox main.c)
target_link_libraries(parlor-sandbox PRIVATE parlor_script)
parlor_warnings(parlor-sandbox)
set_target_properties(parlor-sandbox PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib/parlor")
if(PARLOR_SANITIZERS)
    target_compile_definitions(parlor_script PRIVATE PARLOR_SANITIZED)
endif()
