parlour_add_library(parlour_widgets_home WIDGETS LINK parlour_library_release parlour_models_home parlour_widgets_common)

set(folder ${PROJECT_SOURCE_DIR}/resources/home)
file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*)
qt_add_resources(parlour_widgets_home home PREFIX / BASE ${folder} FILES ${files})
