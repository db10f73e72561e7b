find_package(SQLite3 3.37 REQUIRED)

parlour_add_library(parlour_library LINK parlour_play)
# CMake has renamed the target, and kept these.
target_include_directories(parlour_library SYSTEM PRIVATE ${SQLite3_INCLUDE_DIRS})
target_link_libraries(parlour_library PRIVATE ${SQLite3_LIBRARIES})

parlour_add_subfolders()
