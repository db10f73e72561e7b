parlour_add_library(parlour_formats_hangman LINK parlour_formats_common parlour_language_hangman)

find_package(QuaZip-Qt6 REQUIRED)
target_link_libraries(parlour_formats_hangman PRIVATE QuaZip::QuaZip)

file(GLOB lists CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/hangman/words/*/*.txt)
qt_add_resources(parlour_formats_hangman hangman_words PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${lists})
