parlour_add_engine(parlour_test_mlstone SOURCES random_games.cpp random_games.h plain_search.cpp plain_search.h
    LINK parlour_engine_mlstone)
parlour_add_test(test_mlstone_rules LINK parlour_test_mlstone)
parlour_add_test(test_mlstone_search LINK parlour_test_mlstone)
