add_library(soccar_sim STATIC
    sim/air.c sim/arena.c sim/ball.c sim/car.c sim/car_contacts.c sim/pads.c sim/rays.c
    sim/solver.c sim/wall_contacts.c sim/wheels.c sim/world.c)
target_include_directories(soccar_sim PUBLIC .)
target_link_libraries(soccar_sim PUBLIC parlor_headers m)
parlor_warnings(soccar_sim)
