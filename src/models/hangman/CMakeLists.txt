parlour_add_library(parlour_models_hangman LINK parlour_records_hangman parlour_models_common)

file(GLOB common CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/hangman/common/*.txt)
qt_add_resources(parlour_models_hangman hangman_common PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${common})
