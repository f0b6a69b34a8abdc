parlor_module(physics SOURCES bullet.cpp)
parlor_packages(parlor_physics PRIVATE bullet)
# The public headers are C, whose compound literals C++ has only as an extension.
set_source_files_properties(bullet.cpp PROPERTIES COMPILE_OPTIONS -Wno-pedantic)
