# What is installed besides the games, and the Debian packages. The programs find their files
# relative to themselves, so the folders under the prefix are fixed and the prefix can be moved.
include(CMakePackageConfigHelpers)

# The build folder is laid out like a prefix, so plugins can be built against it too.
set(package "${PROJECT_BINARY_DIR}/lib/cmake/Parlor")
configure_file(ParlorConfig.cmake "${package}/ParlorConfig.cmake" COPYONLY)
configure_file(../cmake/ParlorPlugin.cmake "${package}/ParlorPlugin.cmake" COPYONLY)
write_basic_package_version_file("${package}/ParlorConfigVersion.cmake"
    COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
configure_file(parlor.pc.in "${PROJECT_BINARY_DIR}/lib/pkgconfig/parlor.pc" @ONLY)
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/core/include" "${PROJECT_BINARY_DIR}/include" SYMBOLIC)

set(manual "${CMAKE_CURRENT_BINARY_DIR}/parlor.1")
add_custom_command(OUTPUT "${manual}" DEPENDS parlor-server VERBATIM
    COMMAND parlor-server --manual > "${manual}")
add_custom_target(manual ALL DEPENDS "${manual}")

# The default component, `server`, is all that needs no window.
install(TARGETS parlor-server DESTINATION bin)
install(TARGETS parlor-sandbox DESTINATION lib/parlor)
install(DIRECTORY ../core/assets/ DESTINATION share/parlor)
install(DIRECTORY "${PROJECT_BINARY_DIR}/share/parlor/locale" DESTINATION share/parlor)
install(FILES ../deploy/parlor-server.service DESTINATION lib/systemd/system)
install(FILES ../README.md ../LICENSE DESTINATION share/doc/parlor)
install(DIRECTORY ../docs ../deploy DESTINATION share/doc/parlor)
install(CODE "set(guides_source [[${PROJECT_SOURCE_DIR}/docs]])")
install(SCRIPT relink.cmake)
install(FILES completion/parlor.zsh DESTINATION share/zsh/site-functions RENAME _parlor)
# Under /usr, Debian's zsh looks only here.
install(FILES completion/parlor.zsh DESTINATION share/zsh/vendor-completions RENAME _parlor)

install(TARGETS parlor DESTINATION bin COMPONENT window)
install(FILES parlor.desktop DESTINATION share/applications COMPONENT window)
install(FILES parlor.svg DESTINATION share/icons/hicolor/scalable/apps COMPONENT window)

install(DIRECTORY ../core/include/parlor DESTINATION include COMPONENT dev)
install(DIRECTORY "${package}" DESTINATION lib/cmake COMPONENT dev)
install(FILES "${PROJECT_BINARY_DIR}/lib/pkgconfig/parlor.pc" DESTINATION lib/pkgconfig
    COMPONENT dev)
install(FILES ../LICENSE DESTINATION share/doc/parlor-dev RENAME copyright COMPONENT dev)

function(install_companions program component)
    install(FILES "${manual}" DESTINATION share/man/man1 RENAME ${program}.1 COMPONENT ${component})
    install(FILES completion/parlor.bash DESTINATION share/bash-completion/completions
        RENAME ${program} COMPONENT ${component})
    install(FILES completion/parlor.fish DESTINATION share/fish/vendor_completions.d
        RENAME ${program}.fish COMPONENT ${component})
    install(FILES ../LICENSE DESTINATION share/doc/${program} RENAME copyright
        COMPONENT ${component})
endfunction()
install_companions(parlor-server server)
install_companions(parlor window)

set(CPACK_GENERATOR DEB)
# The project has no address. scripts/package names whoever sets DEBEMAIL.
set(CPACK_PACKAGE_CONTACT "The Parlor contributors <root@localhost>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Games against bots or friends, and a kit for more")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_SOURCE_IGNORE_FILES /build/ /[.]git/)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

set(CPACK_DEBIAN_SERVER_PACKAGE_NAME parlor-server)
set(CPACK_DEBIAN_SERVER_DESCRIPTION
    "The games, the server, every command that needs no window, and the guides.")
set(CPACK_DEBIAN_SERVER_PACKAGE_DEPENDS ca-certificates)
set(CPACK_DEBIAN_SERVER_PACKAGE_SUGGESTS "parlor, parlor-dev")

set(CPACK_DEBIAN_DEV_PACKAGE_NAME parlor-dev)
set(CPACK_DEBIAN_DEV_DESCRIPTION "The plugin kit: headers, a CMake package and two games to start from.")
set(CPACK_DEBIAN_DEV_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_DEV_PACKAGE_SHLIBDEPS OFF)
set(CPACK_DEBIAN_DEV_PACKAGE_DEPENDS
    "parlor-server (= ${PROJECT_VERSION}), cmake (>= 3.21), make, gcc | c-compiler, libc6-dev")
set(CPACK_DEBIAN_DEV_PACKAGE_SUGGESTS "parlor, gdb, gettext, pkg-config")

set(CPACK_DEBIAN_WINDOW_PACKAGE_NAME parlor)
set(CPACK_DEBIAN_WINDOW_DESCRIPTION "The launcher, which plays the games in a window.")
# OpenGL and the font are found at run time, which dpkg-shlibdeps cannot see.
set(CPACK_DEBIAN_WINDOW_PACKAGE_DEPENDS
    "parlor-server (= ${PROJECT_VERSION}), libgl1, libegl1, fonts-inter, fonts-wqy-microhei")
include(CPack)
