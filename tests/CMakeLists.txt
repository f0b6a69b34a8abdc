pkg_check_modules(cmocka REQUIRED QUIET IMPORTED_TARGET cmocka)

add_subdirectory(plugins)

# Under the sanitizers the property tests play a part of their games.
set(environment "PARLOR_BUILD=${PROJECT_BINARY_DIR}")
if(PARLOR_SANITIZERS)
    list(APPEND environment PARLOR_SANITIZED=1 G_SLICE=always-malloc)
endif()

function(parlor_test path)
    string(REPLACE "/test_" "_" name "${path}")
    add_executable(test_${name} ${path}.c)
    target_include_directories(test_${name} PRIVATE .)
    target_link_libraries(test_${name} PRIVATE PkgConfig::cmocka parlor_base ${ARGN})
    set_target_properties(test_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY .)
    add_test(NAME ${name} COMMAND test_${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}")
endfunction()

parlor_test(core/test_audio parlor_audio)
parlor_test(core/test_chance parlor_match)
parlor_test(core/test_fields parlor_plugin)
parlor_test(core/test_physics parlor_physics)
parlor_test(core/test_store parlor_table)
parlor_test(core/test_table parlor_table)
parlor_test(liars_dice/test_games parlor_table)
target_include_directories(test_liars_dice_games PRIVATE ../plugins/liars_dice)
parlor_test(liars_dice/test_throw parlor_physics liars_dice_code)
parlor_test(soccar/test_bots soccar_code)
parlor_test(soccar/test_world soccar_code)
parlor_test(soccar/test_traces soccar_code)
target_compile_definitions(test_soccar_traces PRIVATE
    TRACES="${CMAKE_CURRENT_SOURCE_DIR}/soccar/traces")

find_program(PYTEST NAMES pytest-3 pytest REQUIRED)
file(GLOB scripts CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */test_*.py)
if(PARLOR_SANITIZERS)
    # It makes builds of its own, so it would only repeat itself.
    list(REMOVE_ITEM scripts soccar/test_builds.py)
endif()
foreach(script IN LISTS scripts)
    string(REGEX REPLACE "/test_(.*)\\.py" "_\\1" name "${script}")
    add_test(NAME ${name} COMMAND "${PYTEST}" -q -p no:cacheprovider "${script}"
             WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    set(own_environment ${environment} PYTHONDONTWRITEBYTECODE=1)
    if(script MATCHES "^window/")
        # Mesa and fontconfig never free their caches, and the fake gamepad is preloaded.
        list(APPEND own_environment ASAN_OPTIONS=detect_leaks=0:verify_asan_link_order=0)
    endif()
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${own_environment}")
endforeach()
