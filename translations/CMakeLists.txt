# `.ci/translations --update` brings the catalogues in line with the sources.
set(compiled)
foreach(language de en es fr)
    set(catalogue ${CMAKE_CURRENT_SOURCE_DIR}/parlour_${language}.ts)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/parlour_${language}.qm)
    add_custom_command(OUTPUT ${output} DEPENDS ${catalogue} COMMAND Qt6::lrelease -silent ${catalogue} -qm ${output})
    list(APPEND compiled ${output})
endforeach()

parlour_add_library(parlour_translations SOURCES ${PROJECT_BINARY_DIR}/precompiled.cpp)
qt_add_resources(parlour_translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
