parlour_add_library(parlour_cli_mlstone
    SOURCES command.cpp command.h terminal_game.cpp terminal_game.h text_table.cpp text_table.h
    LINK parlour_cli_common parlour_formats_mlstone)
