# Two small games with rules only, and a broken build of the first for each mistake.
set(folder "${CMAKE_CURRENT_BINARY_DIR}")
parlor_add_plugin(pebbles FOLDER "${folder}/good" SOURCES pebbles.c)
parlor_add_plugin(tug FOLDER "${folder}/realtime" SOURCES tug.c)
foreach(mistake newer short_table huge_state stray_field bad_id no_symbol)
    parlor_add_plugin(${mistake} FOLDER "${folder}/broken" SOURCES pebbles.c)
    string(TOUPPER "${mistake}" name)
    target_compile_definitions(${mistake}_code PRIVATE MISTAKE=${name})
endforeach()
target_compile_definitions(no_symbol_code PRIVATE parlor_plugin=another_name)

add_library(fake_gamepad MODULE fake_gamepad.c)
set_target_properties(fake_gamepad PROPERTIES PREFIX "" C_VISIBILITY_PRESET default)
parlor_packages(fake_gamepad PRIVATE glfw3)
