parlour_add_library(parlour_widgets_connect4 WIDGETS
    SOURCES board_export.cpp board_painter.cpp board_scene.cpp board_view.cpp commentary.cpp move_delegate.cpp
        pieces.cpp players_dialog.cpp review_graph.cpp side_panel.cpp window.cpp
    LINK parlour_models_connect4 parlour_widgets_common)

set(folder ${PROJECT_SOURCE_DIR}/resources/connect4)
file(GLOB examples CONFIGURE_DEPENDS ${folder}/examples/*)
qt_add_resources(parlour_widgets_connect4 connect4_examples PREFIX /connect4 BASE ${folder} FILES ${examples})
qt_add_resources(parlour_widgets_connect4 connect4_icons PREFIX / BASE ${folder} FILES ${folder}/icons/puzzle.svg)
