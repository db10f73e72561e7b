parlour_add_library(parlour_formats_mlstone
    SOURCES
        codes.cpp codes.h bindings.cpp bindings.h commands.cpp commands.h game_reader.cpp game_reader.h
        game_writer.cpp game_writer.h file_limits.cpp file_limits.h lisp_parser.cpp lisp_parser.h
        sml_lexer.cpp sml_lexer.h sml_parser.cpp sml_parser.h source.h state_reader.cpp state_reader.h
        wording.cpp wording.h
    LINK parlour_engine_mlstone parlour_formats_common)
