add_library(parlour_engine_connect4 STATIC position.cpp)
target_include_directories(parlour_engine_connect4 PUBLIC ${PROJECT_SOURCE_DIR}/src)

if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/exact/CMakeLists.txt)
    add_subdirectory(exact)
endif()
