parlour_add_test(test_connect4_programs LINK parlour_cli_connect4)
target_compile_definitions(test_connect4_programs PRIVATE PARLOUR_CLI="$<TARGET_FILE:parlour-cli>")
add_dependencies(test_connect4_programs parlour-cli)
