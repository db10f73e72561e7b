find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
include_directories(${CMAKE_CURRENT_SOURCE_DIR})
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
# In a unity build g++ takes a test for a header, and warns of its local types.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
if(PARLOUR_LLD)
    add_link_options(-fuse-ld=lld)
endif()

# parlour_add_test(NAME [WIDGETS] [SOURCES ...] LINK ...): a Qt Test program from NAME.cpp. It needs no display.
function(parlour_add_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES")
    parlour_add_program(${name} ${arg_UNPARSED_ARGUMENTS} SOURCES ${name}.cpp ${arg_SOURCES})
    target_link_libraries(${name} PRIVATE Qt6::Test)
    # A test spends its time in the libraries, so optimising it only makes the build longer. At this level g++ cannot
    # tell whether an optional holds a value, and warns of sound code.
    target_compile_options(${name} PRIVATE
        $<$<CONFIG:Release>:-Og> $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-Wno-maybe-uninitialized>)
    if(NOT PARLOUR_ENGINE_TESTS_ONLY)
        target_link_libraries(${name} PRIVATE parlour_test_support)
    endif()
    add_test(NAME ${name} COMMAND ${name})
    set(home ${CMAKE_CURRENT_BINARY_DIR}/${name}-home)
    set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT
        "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;XDG_DATA_HOME=${home};XDG_CONFIG_HOME=${home}")
    if(WIN32)
        # Without a display Qt finds no fonts, and without a console it reports to the debugger.
        set_property(TEST ${name} APPEND PROPERTY ENVIRONMENT QT_QPA_FONTDIR=C:/Windows/Fonts
            QT_ASSUME_STDERR_HAS_CONSOLE=1)
    endif()
endfunction()

parlour_add_subfolders()
