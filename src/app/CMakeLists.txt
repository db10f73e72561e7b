parlour_add_library(parlour_launcher WIDGETS
    SOURCES games.cpp games.h launcher.cpp launcher.h
    LINK parlour_widgets_home parlour_translations)
foreach(game connect4 hangman mlstone)
    if(EXISTS ${PROJECT_SOURCE_DIR}/src/widgets/${game}/window.h)
        target_link_libraries(parlour_launcher PUBLIC parlour_widgets_${game})
        target_compile_definitions(parlour_launcher PRIVATE HAVE_${game})
    endif()
endforeach()

parlour_add_program(parlour WIDGETS SOURCES main.cpp LINK parlour_launcher)
target_compile_definitions(parlour PRIVATE PARLOUR_VERSION="${PROJECT_VERSION}")
