parlour_add_engine(parlour_connect4_coach
    SOURCES analysis.cpp computer_player.cpp perfect_player.cpp puzzle.cpp reason.cpp review.cpp
    LINK parlour_connect4_exact)
