parlour_add_engine(parlour_repertoire_maker
    SOURCES chooser.cpp game_graph.cpp plan_hunter.cpp
    LINK parlour_connect4_repertoire)

add_executable(parlour-make-repertoire make_repertoire.cpp)
target_link_libraries(parlour-make-repertoire PRIVATE parlour_repertoire_maker)
