parlour_add_test(test_launcher WIDGETS LINK parlour_cli_games parlour_launcher parlour_window_test_support)
parlour_add_test(test_friends WIDGETS LINK parlour_launcher parlour_window_test_support)

parlour_add_program(endless_player WIDGETS SOURCES endless_player.cpp LINK parlour_launcher parlour_window_test_support)
parlour_add_test(test_kills LINK parlour_models_common)
add_dependencies(test_kills endless_player)

# It sends signals.
if(UNIX)
    parlour_add_test(test_stopping LINK parlour_library)
    add_dependencies(test_stopping parlour)
    target_compile_definitions(test_stopping PRIVATE PARLOUR_PROGRAM="$<TARGET_FILE:parlour>")
endif()
