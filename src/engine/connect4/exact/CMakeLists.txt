parlour_add_engine(parlour_connect4_exact LINK parlour_engine_connect4)
# Vectors are passed only between inline functions, so it does not matter that older processors pass them otherwise.
target_compile_options(parlour_connect4_exact PUBLIC -Wno-psabi)

# The search counts on the compiler to turn its loops over moves into vector code, in every build type.
set_source_files_properties(probe.cpp PROPERTIES COMPILE_OPTIONS -O3)
