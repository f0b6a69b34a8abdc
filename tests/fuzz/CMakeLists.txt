# parlor_fuzz(NAME LIBRARY...) makes NAME.c, which is written against fuzz.h, a libFuzzer program
# and the test fuzz_NAME. The other presets only compile it, for the warnings and the linters.
set(PARLOR_FUZZ_SECONDS 3 CACHE STRING "How long each fuzzer runs as a test")

add_library(fuzz_harness OBJECT fuzz.c)
target_link_libraries(fuzz_harness PUBLIC parlor_base)
parlor_warnings(fuzz_harness)
add_custom_target(fuzzers)

function(parlor_fuzz name)
    if(PARLOR_FUZZ)
        add_executable(fuzz_${name} ${name}.c)
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
        set_target_properties(fuzz_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY .)
        add_dependencies(fuzzers fuzz_${name})
        add_test(NAME fuzz_${name} COMMAND fuzz_${name} -max_total_time=${PARLOR_FUZZ_SECONDS}
                 -timeout=20 -artifact_prefix=${name}- corpus/${name})
        set_tests_properties(fuzz_${name} PROPERTIES
            ENVIRONMENT "PARLOR_BUILD=${PROJECT_BINARY_DIR};G_SLICE=always-malloc")
    else()
        add_library(fuzz_${name} OBJECT ${name}.c)
    endif()
    target_link_libraries(fuzz_${name} PRIVATE fuzz_harness ${ARGN})
    parlor_warnings(fuzz_${name})
endfunction()

parlor_fuzz(addresses parlor_net)
parlor_fuzz(frames parlor_net)
parlor_fuzz(requests parlor_net)
parlor_fuzz(responses parlor_net)
parlor_fuzz(parameters parlor_routes san_juan_code)

parlor_fuzz(inputs parlor_netcode)
parlor_fuzz(snapshots parlor_netcode)
parlor_fuzz(soccar_states parlor_netcode soccar_code)
add_dependencies(fuzzers soccar)

parlor_fuzz(bonsai_cards parlor_match)
parlor_fuzz(invitations parlor_client)
parlor_fuzz(news parlor_client parlor_server)
parlor_fuzz(rooms parlor_server)
parlor_fuzz(views parlor_client)
foreach(function adopt respond upgrade send close address)
    target_link_options(fuzz_rooms PRIVATE LINKER:--wrap=parlor_peer_${function})
endforeach()
add_dependencies(fuzzers liars_dice san_juan bonsai)
