parlour_add_engine(parlour_connect4_exact LINK parlour_engine_connect4)
# Vectors are passed only between inline functions, so it does not matter that older processors pass them otherwise.
target_compile_options(parlour_connect4_exact PUBLIC -Wno-psabi)

if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # g++ aligns Windows' stack to 16 bytes only, yet moves wider vectors to and from it as if they were aligned.
    target_compile_options(parlour_connect4_exact PRIVATE -Wa,-muse-unaligned-vector-move)
endif()

# The search counts on the compiler to turn its loops over moves into vector code, in every build type.
set_source_files_properties(probe.cpp PROPERTIES COMPILE_OPTIONS -O3)
