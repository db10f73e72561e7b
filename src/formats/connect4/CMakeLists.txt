parlour_add_library(parlour_formats_connect4
    SOURCES annotations.cpp board_file.cpp board_line.cpp data_forms.cpp grid.cpp grid_reader.cpp move_string.cpp
    LINK parlour_engine_connect4 parlour_formats_common)

include(book.cmake)
