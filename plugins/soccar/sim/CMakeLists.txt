target_sources(soccar_code PRIVATE
    air.c arena.c ball.c car.c car_contacts.c pads.c rays.c solver.c wall_contacts.c wheels.c
    world.c)
