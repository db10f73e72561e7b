parlour_add_library(parlour_widgets_common WIDGETS
    SOURCES file_commands.cpp file_commands.h file_dialogs.cpp file_dialogs.h game_window.cpp game_window.h
        help_dialogs.cpp help_dialogs.h icons.cpp icons.h main_window.cpp main_window.h notice_bar.cpp notice_bar.h
        painting.cpp painting.h plain_text.cpp plain_text.h preferences_dialog.cpp preferences_dialog.h screen_fit.cpp
        screen_fit.h statistics_dialog.cpp statistics_dialog.h status_banner.cpp status_banner.h theme.cpp theme.h
    LINK parlour_models_common Qt6::Svg)

set(folder ${PROJECT_SOURCE_DIR}/resources/common)
file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*)
qt_add_resources(parlour_widgets_common common PREFIX / BASE ${folder} FILES ${files})
