add_library(noting_voice MODULE noting_voice.cpp)
target_link_libraries(noting_voice PRIVATE Qt6::Core)

parlour_add_test(test_hangman_answers LINK parlour_models_hangman)
target_compile_definitions(test_hangman_answers PRIVATE NOTING_VOICE="$<TARGET_FILE:noting_voice>")
add_dependencies(test_hangman_answers noting_voice)
