parlor_module(client
    SOURCES autoplayer.c companion.c connection.c invitation.c mirror.c news.c owner.c roster.c session.c
            tickets.c
    USES net netcode protocol table)
