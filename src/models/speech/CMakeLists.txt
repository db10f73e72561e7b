# A plug-in, so that parlour starts without Qt TextToSpeech, and can be built without it.
find_package(Qt6 6.4 QUIET OPTIONAL_COMPONENTS TextToSpeech)
if(NOT TARGET Qt6::TextToSpeech)
    message(NOTICE "Qt TextToSpeech was not found, so Parlour will say no words aloud.")
    return()
endif()

add_library(parlour_speech MODULE qt_speech_engine.cpp)
target_link_libraries(parlour_speech PRIVATE Qt6::TextToSpeech)
set_target_properties(parlour_speech PROPERTIES PREFIX "" OUTPUT_NAME speech CXX_VISIBILITY_PRESET hidden
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/parlour)
add_dependencies(parlour parlour_speech)

install(TARGETS parlour_speech LIBRARY DESTINATION lib/parlour)
