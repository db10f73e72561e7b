parlour_add_library(parlour_models_hangman
    SOURCES list_library.cpp list_table_model.cpp list_table_model.h model.cpp model.h rounds.cpp vocabulary.cpp
        word_check.cpp
    LINK parlour_formats_hangman parlour_models_common)
