# A plug-in, so that parlour starts without Qt TextToSpeech, and can be built without it.
find_package(Qt6 6.4 QUIET OPTIONAL_COMPONENTS TextToSpeech)
if(NOT TARGET Qt6::TextToSpeech)
    message(NOTICE "Qt TextToSpeech was not found, so Parlour will say no words aloud.")
    return()
endif()

parlour_add_plugin(speech SOURCES qt_speech_engine.cpp LINK Qt6::TextToSpeech)
