parlor_module(base
    SOURCES clock.c columns.c error.c files.c language.c translations.c paths.c words.c worker.c
    PACKAGES glib-2.0)
target_link_libraries(parlor_base PUBLIC Threads::Threads m)
target_compile_definitions(parlor_base PUBLIC _GNU_SOURCE PARLOR_VERSION="${PROJECT_VERSION}")
parlor_translations(parlor_base parlor "${CMAKE_CURRENT_SOURCE_DIR}/../po" "${PROJECT_BINARY_DIR}/share/parlor")
