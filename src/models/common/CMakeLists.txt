parlour_add_library(parlour_models_common LINK parlour_network)
target_compile_definitions(parlour_models_common PRIVATE
    PARLOUR_PLUGINS="${PARLOUR_PLUGINS}" PARLOUR_PLUGIN_SUFFIX="${CMAKE_SHARED_MODULE_SUFFIX}")
