parlour_add_program(scripted_solver SOURCES scripted_solver.cpp LINK Qt6::Network)

parlour_add_test(test_connect4_programs LINK parlour_cli_connect4)
target_compile_definitions(test_connect4_programs PRIVATE PARLOUR_CLI="$<TARGET_FILE:parlour-cli>")
add_dependencies(test_connect4_programs parlour-cli scripted_solver)
