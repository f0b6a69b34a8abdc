add_library(parlor_headers INTERFACE)
target_include_directories(parlor_headers INTERFACE include)
add_library(Parlor::headers ALIAS parlor_headers)

foreach(module base plugin match check bots script rating store table profile tournament
               net netcode protocol cluster queue routes server client
               physics audio window render ui stage)
    add_subdirectory(${module})
endforeach()
