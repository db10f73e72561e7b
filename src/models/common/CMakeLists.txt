parlour_add_library(parlour_models_common
    SOURCES autosave.cpp autosave.h game_document.cpp game_document.h game_model.cpp game_model.h kept_files.cpp
        kept_files.h preferences.cpp preferences.h recent_files.cpp recent_files.h search_thread.cpp search_thread.h
        statistics.cpp statistics.h stored_json.cpp stored_json.h
    LINK parlour_formats_common)
