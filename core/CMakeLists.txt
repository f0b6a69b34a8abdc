add_library(parlor_headers INTERFACE)
target_include_directories(parlor_headers INTERFACE include)

foreach(module base plugin match bots script rating store table tournament
               net netcode protocol routes server client
               physics audio window render ui stage)
    add_subdirectory(${module})
endforeach()
