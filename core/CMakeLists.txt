add_library(parlor_headers INTERFACE)
target_include_directories(parlor_headers INTERFACE include)

foreach(module base net plugin match bots store table physics audio window render ui stage)
    add_subdirectory(${module})
endforeach()
