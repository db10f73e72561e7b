parlour_add_subfolders()

parlour_add_program(parlour-cli SOURCES main.cpp
    LINK parlour_cli_connect4 parlour_cli_games parlour_cli_hangman parlour_cli_mlstone parlour_cli_practice
    parlour_cli_library parlour_connect4_learning parlour_models_hangman parlour_models_mlstone parlour_translations)
target_compile_definitions(parlour-cli PRIVATE PARLOUR_VERSION="${PROJECT_VERSION}")
