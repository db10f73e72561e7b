# A plug-in, so that parlour starts without Qt Multimedia, and can be built without it.
find_package(Qt6 6.4 QUIET OPTIONAL_COMPONENTS Multimedia)
if(NOT TARGET Qt6::Multimedia)
    message(NOTICE "Qt Multimedia was not found, so Parlour will play no sounds.")
    return()
endif()

parlour_add_plugin(sound SOURCES mixer.cpp mixer.h sink_speaker.cpp LINK Qt6::Multimedia)

set(folder ${PROJECT_SOURCE_DIR}/resources/sounds)
file(GLOB files CONFIGURE_DEPENDS ${folder}/*.wav)
qt_add_resources(parlour_sound sounds PREFIX /sounds BASE ${folder} FILES ${files})
