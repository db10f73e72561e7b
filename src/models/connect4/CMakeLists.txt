parlour_add_library(parlour_models_connect4
    SOURCES analyst.cpp game.cpp model.cpp move_list_model.cpp reviewer.cpp searcher.cpp trainer.cpp wording.cpp
    LINK parlour_connect4_book parlour_connect4_coach parlour_formats_connect4 parlour_models_common)
