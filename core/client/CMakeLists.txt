parlor_module(client
    SOURCES autoplayer.c companion.c connection.c invitation.c keeper.c mirror.c news.c owner.c
            refusals.c roster.c session.c tickets.c
    USES net netcode profile protocol table)
