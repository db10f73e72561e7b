parlour_add_library(parlour_widgets_common WIDGETS LINK parlour_models_common Qt6::Svg)

set(folder ${PROJECT_SOURCE_DIR}/resources/common)
file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*)
qt_add_resources(parlour_widgets_common common PREFIX / BASE ${folder} FILES ${files})

set(folder ${PROJECT_SOURCE_DIR}/docs/manual)
file(GLOB files CONFIGURE_DEPENDS ${folder}/*.md)
qt_add_resources(parlour_widgets_common manual PREFIX /manual BASE ${folder} FILES ${files})
