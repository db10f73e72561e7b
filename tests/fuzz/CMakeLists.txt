add_custom_target(fuzzers)

# parlour_add_fuzzer(NAME LINK ...): a libFuzzer program from NAME.cpp. Other builds compile it without linking.
function(parlour_add_fuzzer name)
    if(PARLOUR_FUZZ)
        parlour_add_program(${name} SOURCES ${name}.cpp ${ARGN})
        target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    else()
        parlour_add_library(${name} SOURCES ${name}.cpp ${ARGN})
    endif()
    add_dependencies(fuzzers ${name})
endfunction()

parlour_add_subfolders()
