# Run at installation. The guides link to files in the source tree: this points those links at the
# installed copies, and leaves plain text where there is none.
file(GLOB guides RELATIVE "${guides_source}" "${guides_source}/*.md")
foreach(guide IN LISTS guides)
    file(READ "${guides_source}/${guide}" text)
    string(REGEX REPLACE "\\]\\(\\.\\./plugins/([a-z_]+)/assets" "](../../../../lib/parlor/plugins/\\1"
        text "${text}")
    string(REPLACE "](../core/assets" "](../../../parlor" text "${text}")
    string(REPLACE "](../core/include" "](../../../../include" text "${text}")
    string(REGEX REPLACE "\\[([^][]+)\\]\\(\\.\\./(core|launcher|plugins|scripts|templates|tests)[^)]*\\)"
        "\\1" text "${text}")
    file(WRITE "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/share/doc/parlor/docs/${guide}" "${text}")
endforeach()
