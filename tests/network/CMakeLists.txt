parlour_add_library(parlour_test_relay SOURCES relay.cpp relay.h LINK parlour_network)
parlour_add_test(test_meeting LINK parlour_test_relay)

parlour_add_test(test_two_processes LINK parlour_test_relay parlour_records_hangman parlour_records_mlstone)
target_compile_definitions(test_two_processes PRIVATE PARLOUR_CLI="$<TARGET_FILE:parlour-cli>")
add_dependencies(test_two_processes parlour-cli)
