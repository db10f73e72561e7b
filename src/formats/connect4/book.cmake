add_library(parlour_connect4_book STATIC ${CMAKE_CURRENT_LIST_DIR}/book_resource.cpp)
target_link_libraries(parlour_connect4_book PUBLIC parlour_connect4_exact PRIVATE Qt6::Core)
