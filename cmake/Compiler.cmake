set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

# No fused multiply-add: rules give the same bits in every build.
add_compile_options(-ffp-contract=off)
# Nothing reads errno after a square root, which can then be one instruction.
add_compile_options(-fno-math-errno)

if(PARLOR_SANITIZERS)
    add_compile_options(-fsanitize=${PARLOR_SANITIZERS} -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${PARLOR_SANITIZERS})
endif()

function(parlor_warnings target)
    target_compile_options(${target} PRIVATE
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wundef -Wvla -Wformat=2
        # Zero is the default of every member, and translated formats are not literals.
        -Wno-missing-field-initializers -Wno-format-nonliteral
        $<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes -Wmissing-prototypes>
        $<$<BOOL:${PARLOR_STRICT}>:-Werror>)
endfunction()
