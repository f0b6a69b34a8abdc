# Builds the bundled games, and is installed for everyone else's.

# parlor_assets(TARGET FROM TO) keeps a copy of a folder in the build tree.
function(parlor_assets target from to)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${from}" "${from}/*")
    set(copies "")
    foreach(file IN LISTS files)
        add_custom_command(OUTPUT "${to}/${file}" DEPENDS "${from}/${file}" VERBATIM
            COMMAND "${CMAKE_COMMAND}" -E copy "${from}/${file}" "${to}/${file}")
        list(APPEND copies "${to}/${file}")
    endforeach()
    add_custom_target(${target}_assets DEPENDS ${copies})
    add_dependencies(${target} ${target}_assets)
endfunction()

# parlor_translations(TARGET DOMAIN FROM TO) compiles each FROM/LANGUAGE.po into TO/locale/.
function(parlor_translations target domain from to)
    find_program(PARLOR_MSGFMT msgfmt REQUIRED)
    file(GLOB files CONFIGURE_DEPENDS "${from}/*.po")
    set(catalogues "")
    foreach(file IN LISTS files)
        get_filename_component(language "${file}" NAME_WE)
        set(folder "${to}/locale/${language}/LC_MESSAGES")
        add_custom_command(OUTPUT "${folder}/${domain}.mo" DEPENDS "${file}" VERBATIM
            COMMAND "${CMAKE_COMMAND}" -E make_directory "${folder}"
            COMMAND "${PARLOR_MSGFMT}" --check-format -o "${folder}/${domain}.mo" "${file}")
        list(APPEND catalogues "${folder}/${domain}.mo")
    endforeach()
    add_custom_target(${target}_translations DEPENDS ${catalogues})
    add_dependencies(${target} ${target}_translations)
endfunction()

# parlor_add_plugin(ID SOURCES FILE... [ASSETS FOLDER] [FOLDER OUTPUT]) builds ID.so against the
# public headers alone, with its assets, and the translations of po/ if there are any, in ID/
# beside it. Its code is also the object library ID_code, for tests and compiler flags.
# It is installed unless it has a FOLDER of its own.
function(parlor_add_plugin id)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "ASSETS;FOLDER" "SOURCES")
    if(NOT arg_SOURCES OR arg_UNPARSED_ARGUMENTS)
        message(FATAL_ERROR "Usage: parlor_add_plugin(ID SOURCES FILE... [ASSETS FOLDER])")
    endif()
    set(folder "${PROJECT_BINARY_DIR}")
    if(arg_FOLDER)
        set(folder "${arg_FOLDER}")
    elseif(PARLOR_PLUGIN_FOLDER)
        set(folder "${PARLOR_PLUGIN_FOLDER}")
    endif()
    # CMake keeps these names for itself.
    string(REGEX REPLACE
        "^(all|clean|depend|help|(pre)?install|package(_source)?|test|(edit|rebuild)_cache)$"
        "\\1_plugin" target "${id}")

    add_library(${id}_code OBJECT ${arg_SOURCES})
    target_include_directories(${id}_code PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
    target_link_libraries(${id}_code PUBLIC Parlor::headers -lm)
    target_compile_features(${id}_code PUBLIC c_std_17)
    set_target_properties(${id}_code PROPERTIES
        C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON)
    if(COMMAND parlor_warnings)
        parlor_warnings(${id}_code)
    endif()

    add_library(${target} MODULE)
    target_link_libraries(${target} PRIVATE ${id}_code)
    set_target_properties(${target} PROPERTIES
        PREFIX "" OUTPUT_NAME ${id} LIBRARY_OUTPUT_DIRECTORY "${folder}")
    # A sanitizer's functions are in the program that loads the plugin.
    if(NOT PARLOR_SANITIZERS AND NOT CMAKE_C_FLAGS MATCHES "-fsanitize")
        target_link_options(${target} PRIVATE LINKER:--no-undefined)
    endif()
    if(NOT arg_FOLDER)
        install(TARGETS ${target} LIBRARY DESTINATION lib/parlor/plugins)
    endif()

    file(GLOB translations CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/po/*.po")
    if(translations)
        parlor_translations(${target} ${id} "${CMAKE_CURRENT_SOURCE_DIR}/po" "${folder}/${id}")
        if(NOT arg_FOLDER)
            install(DIRECTORY "${folder}/${id}/locale" DESTINATION lib/parlor/plugins/${id})
        endif()
    endif()

    if(arg_ASSETS)
        get_filename_component(assets "${arg_ASSETS}" ABSOLUTE)
        parlor_assets(${target} "${assets}" "${folder}/${id}")
        if(NOT arg_FOLDER)
            install(DIRECTORY "${assets}/" DESTINATION lib/parlor/plugins/${id})
        endif()
    endif()
endfunction()
