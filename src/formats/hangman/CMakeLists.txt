parlour_add_library(parlour_formats_hangman
    SOURCES alphabets.cpp built_in_lists.cpp entries.cpp kvtml.cpp list_file.cpp row_reader.cpp saved_game.cpp
        text_list.cpp word_list.cpp
    LINK parlour_engine_hangman parlour_formats_common)

file(GLOB lists CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/hangman/words/*/*.txt)
qt_add_resources(parlour_formats_hangman hangman_words PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${lists})
