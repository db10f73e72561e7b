parlour_add_engine(parlour_engine_connect4
    SOURCES depth_search.cpp line.cpp position.cpp rating.cpp worth.cpp
    LINK parlour_engine_common)

parlour_add_subfolders()
