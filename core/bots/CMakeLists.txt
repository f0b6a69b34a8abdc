parlor_module(bots
    SOURCES bot.c driver.c playout.c search.c types.c
            child.c console.c link.c outside.c outsider.c program_link.c script_files.c
            script_link.c
    USES match)
