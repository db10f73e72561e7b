parlour_add_library(parlour_cli_common
    SOURCES command_line.cpp command_line.h console.cpp console.h
    LINK parlour_formats_common)
