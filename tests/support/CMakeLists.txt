parlour_add_library(parlour_test_support LINK parlour_cli_common parlour_models_common $<$<PLATFORM_ID:Windows>:ntdll>)
target_compile_definitions(parlour_test_support PRIVATE PARLOUR_SAMPLES="${PROJECT_SOURCE_DIR}/tests/samples")

parlour_add_subfolders()
