parlour_add_library(parlour_formats_hangman LINK parlour_formats_common parlour_language_hangman)

# Debian's CMake package for libzip fails unless its three command-line tools are installed too.
find_path(PARLOUR_ZIP_HEADERS zip.h REQUIRED)
find_library(PARLOUR_ZIP_LIBRARY zip REQUIRED)
add_library(parlour_zip INTERFACE)
target_include_directories(parlour_zip SYSTEM INTERFACE ${PARLOUR_ZIP_HEADERS})
target_link_libraries(parlour_zip INTERFACE ${PARLOUR_ZIP_LIBRARY})

find_package(ICU REQUIRED COMPONENTS uc)
target_link_libraries(parlour_formats_hangman PRIVATE parlour_zip ICU::uc)

file(GLOB lists CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/hangman/words/*/*.txt)
qt_add_resources(parlour_formats_hangman hangman_words PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${lists})
