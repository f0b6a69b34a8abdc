parlor_add_plugin(soccar
    ASSETS assets
    SOURCES plugin.c help.c
            garage/garage.c garage/look.c
            models/arena.c models/car.c models/car_drawing.c models/lines.c
            models/plan.c models/props.c models/stadium.c models/trimmings.c
            rules/credits.c rules/fields.c rules/online.c rules/position.c rules/rules.c
            rules/words.c
            scene/banners.c scene/camera.c scene/controls.c scene/debris.c scene/effects.c
            scene/film.c scene/gauge.c scene/hud.c scene/lens.c scene/lessons.c scene/markers.c
            scene/podium.c scene/scene.c scene/scoreboard.c scene/sounds.c scene/world.c)
add_subdirectory(sim)
add_subdirectory(bots)
