parlor_module(server
    SOURCES bout.c chat.c guests.c inside.c lobby.c matchmaker.c members.c metrics.c quotas.c
            rooms.c scribe.c server.c ticks.c turns.c updates.c
            cup.c cup_board.c cup_pairings.c cup_results.c
            cluster.c patrol.c seeking.c tenure.c
    USES bots cluster net netcode protocol rating routes store)

# It serves openapi.json, which is copied with the other assets.
add_dependencies(parlor_server parlor_render_assets)
