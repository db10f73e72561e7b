parlour_add_library(parlour_widgets_hangman WIDGETS
    SOURCES balloon_picture.cpp gallows_picture.cpp keyboard.cpp keyboard.h landscape.cpp list_editor.cpp list_editor.h
        new_game_dialog.cpp new_game_dialog.h riddle_view.cpp riddle_view.h scene.cpp scene.h tile.cpp tile.h
        tile_group.cpp tile_group.h window.cpp window.h wording.cpp
    LINK parlour_models_hangman parlour_widgets_common)
