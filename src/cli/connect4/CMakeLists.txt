parlour_add_library(parlour_cli_connect4
    SOURCES adviser.cpp batch.cpp command.cpp terminal_game.cpp
    LINK parlour_cli_common parlour_connect4_book parlour_connect4_coach parlour_formats_connect4)
