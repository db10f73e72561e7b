find_package(SQLite3 3.37 REQUIRED)

parlour_add_library(parlour_library LINK parlour_play)
target_link_libraries(parlour_library PRIVATE SQLite::SQLite3)

parlour_add_subfolders()
