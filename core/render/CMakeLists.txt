parlor_module(render
    SOURCES atlas.c bloom.c canvas.c compositor.c images.c meshes.c passes.c photo.c programs.c
            shapes.c strokes.c targets.c text.c
    USES base
    PACKAGES epoxy cglm pangocairo librsvg-2.0)
parlor_assets(parlor_render "${CMAKE_CURRENT_SOURCE_DIR}/../assets" "${PROJECT_BINARY_DIR}/share/parlor")
