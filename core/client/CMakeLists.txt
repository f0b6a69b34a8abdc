parlor_module(client
    SOURCES connection.c invitation.c mirror.c news.c roster.c session.c tickets.c
    USES net netcode protocol table)
