parlor_module(bots
    SOURCES bot.c driver.c playout.c review.c types.c pool.c search.c search_node.c search_tree.c
            child.c console.c tether.c outside.c outsider.c program_tether.c script_files.c
            script_tether.c
    USES match)
