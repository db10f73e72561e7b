parlour_add_library(parlour_widgets_mlstone WIDGETS LINK parlour_models_mlstone parlour_widgets_common)

set(folder ${PROJECT_SOURCE_DIR}/resources/mlstone/pictures)
file(GLOB pictures CONFIGURE_DEPENDS ${folder}/*.svg)
qt_add_resources(parlour_widgets_mlstone card_pictures PREFIX /cards BASE ${folder} FILES ${pictures})

set(folder ${PROJECT_SOURCE_DIR}/resources/mlstone/faces)
file(GLOB faces CONFIGURE_DEPENDS ${folder}/*.svg)
qt_add_resources(parlour_widgets_mlstone faces PREFIX /faces BASE ${folder} FILES ${faces})
