parlor_module(cluster
    SOURCES bus.c bus_options.c directory.c jetstream.c journal.c lease.c
    USES protocol
    PACKAGES libnats)
