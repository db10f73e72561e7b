parlour_add_library(parlour_language_hangman LINK parlour_engine_hangman parlour_language_common)

find_package(ICU REQUIRED COMPONENTS uc i18n)
target_link_libraries(parlour_language_hangman PRIVATE ICU::uc ICU::i18n)
