add_subdirectory(liars_dice)
add_subdirectory(soccar)
