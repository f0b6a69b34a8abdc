parlor_module(queue
    SOURCES dispatcher.c engagement.c parcel.c reports.c worker.c
    USES cluster tournament)
