if(NOT PARLOUR_TESTS)
    return()
endif()

parlour_add_engine(parlour_tools
    SOURCES book_journal.cpp book_plan.cpp network_trainer.cpp proof_samples.cpp
    LINK parlour_connect4_exact)
# Reordering sums lets the trainer use vector instructions.
set_source_files_properties(network_trainer.cpp PROPERTIES COMPILE_OPTIONS "-O3;-ffast-math")

add_executable(parlour-make-book make_book.cpp)
target_link_libraries(parlour-make-book PRIVATE parlour_tools)

add_executable(parlour-train-ordering train_ordering.cpp)
target_link_libraries(parlour-train-ordering PRIVATE parlour_tools)

add_subdirectory(repertoire)
add_subdirectory(sounds)
