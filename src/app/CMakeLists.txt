parlour_add_library(parlour_launcher WIDGETS
    SOURCES games.cpp games.h launcher.cpp launcher.h window_place.cpp window_place.h
    LINK parlour_widgets_connect4 parlour_widgets_hangman parlour_widgets_home parlour_widgets_mlstone
        parlour_library_release parlour_translations)

if(WIN32)
    set(system windows)
else()
    set(system unix)
endif()
parlour_add_program(parlour WIDGETS SOURCES main.cpp stop_requests.h stop_requests_${system}.cpp LINK parlour_launcher)
target_compile_definitions(parlour PRIVATE PARLOUR_VERSION="${PROJECT_VERSION}")
add_dependencies(parlour parlour_sound)
