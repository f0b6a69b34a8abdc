parlor_module(netcode
    SOURCES authority.c bits.c event_ledger.c lead.c link.c messages.c pilots.c prediction.c
            referee.c smoothing.c timeline.c wire.c
    USES table)
