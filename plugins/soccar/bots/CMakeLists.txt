target_sources(soccar_code PRIVATE
    aerial.c approach.c attitude.c driving.c forecast.c fuel.c levels.c manoeuvres.c route.c
    shots.c strike.c tactics.c team.c)
