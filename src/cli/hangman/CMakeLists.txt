parlour_add_library(parlour_cli_hangman
    SOURCES command.cpp terminal_game.cpp
    LINK parlour_cli_common parlour_formats_hangman)
