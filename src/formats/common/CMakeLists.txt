parlour_add_library(parlour_formats_common
    SOURCES file_kind.cpp file_kind.h language.cpp language.h parsed.h
        printable.cpp printable.h problem.cpp problem.h text_decoder.cpp text_decoder.h text_file.cpp
        text_file.h
    LINK parlour_engine_common)
