parlour_add_library(parlour_connect4_book SOURCES book_resource.cpp LINK parlour_connect4_exact)
# Uncompressed, so that the book is searched where it lies in the program.
qt_add_resources(parlour_connect4_book connect4_book
    PREFIX /connect4
    BASE ${PROJECT_SOURCE_DIR}/resources/connect4
    FILES ${PROJECT_SOURCE_DIR}/resources/connect4/opening.book
    OPTIONS --no-compress)
