add_subdirectory(bonsai)
add_subdirectory(liars_dice)
add_subdirectory(san_juan)
add_subdirectory(soccar)
