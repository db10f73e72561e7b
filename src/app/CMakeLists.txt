parlour_add_library(parlour_launcher WIDGETS
    SOURCES games.cpp games.h launcher.cpp launcher.h window_place.cpp window_place.h
    LINK parlour_widgets_connect4 parlour_widgets_hangman parlour_widgets_home parlour_widgets_mlstone
        parlour_library_release parlour_translations)

parlour_add_program(parlour WIDGETS SOURCES main.cpp stop_requests.h stop_requests_unix.cpp stop_requests_windows.cpp
    LINK parlour_launcher)
target_compile_definitions(parlour PRIVATE PARLOUR_VERSION="${PROJECT_VERSION}")
