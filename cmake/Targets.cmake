# parlor_packages(TARGET PUBLIC|PRIVATE NAME...) links libraries by their pkg-config names.
function(parlor_packages target scope)
    foreach(package IN LISTS ARGN)
        string(MAKE_C_IDENTIFIER "${package}" name)
        pkg_check_modules(${name} REQUIRED QUIET IMPORTED_TARGET GLOBAL ${package})
        target_link_libraries(${target} ${scope} PkgConfig::${name})
    endforeach()
endfunction()

# parlor_module(NAME SOURCES ... USES ... PACKAGES ...) makes this folder the library parlor_NAME.
# Its headers are included as "NAME/file.h", through a link that only its users can see, so an
# include against the direction of USES does not compile.
function(parlor_module name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES;PACKAGES")
    set(headers "${PROJECT_BINARY_DIR}/modules/${name}")
    file(MAKE_DIRECTORY "${headers}")
    file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}" "${headers}/${name}" SYMBOLIC)
    list(TRANSFORM arg_USES PREPEND parlor_)
    add_library(parlor_${name} STATIC ${arg_SOURCES})
    target_include_directories(parlor_${name} PUBLIC "${headers}")
    target_link_libraries(parlor_${name} PUBLIC parlor_headers ${arg_USES})
    parlor_packages(parlor_${name} PUBLIC ${arg_PACKAGES})
    parlor_warnings(parlor_${name})
endfunction()

# parlor_add_trainer(ID SOURCES ...) builds trainers/ID_train, which scripts/train runs, with the
# plugin's code. Playing does not need it, so only a build with the tests makes it unasked.
function(parlor_add_trainer id)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES")
    add_executable(${id}_train ${arg_SOURCES})
    target_link_libraries(${id}_train PRIVATE ${id}_code Threads::Threads)
    parlor_warnings(${id}_train)
    set_target_properties(${id}_train PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/trainers"
        EXCLUDE_FROM_ALL $<NOT:$<BOOL:${PARLOR_TESTS}>>)
endfunction()
