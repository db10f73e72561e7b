cmake_minimum_required(VERSION 3.25)
project(Parlour VERSION 1.0.0 DESCRIPTION "Connect Four, Hangman and MLStone" LANGUAGES CXX)

option(PARLOUR_TESTS "Build the tests, benchmarks and tools" ON)
option(PARLOUR_FUZZ "Build the libFuzzer targets (needs Clang)" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets Svg LinguistTools)
find_package(Threads REQUIRED)
include(GNUInstallDirs)
include(src/targets.cmake)

add_subdirectory(src)
if(PARLOUR_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
