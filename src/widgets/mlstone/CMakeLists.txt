parlour_add_library(parlour_widgets_mlstone WIDGETS
    SOURCES
        card_name.cpp card_name.h card_painter.cpp card_painter.h card_preview.cpp card_preview.h
        cost_chart.cpp cost_chart.h
        deal_delegate.cpp deal_delegate.h deal_editor.cpp deal_editor.h deal_header.cpp deal_header.h
        emblems.cpp emblems.h face.cpp face.h
        log_delegate.cpp log_delegate.h new_game_dialog.cpp new_game_dialog.h overlay.cpp overlay.h piece.cpp piece.h
        row.cpp row.h shapes.cpp shapes.h table.cpp table.h table_backdrop.cpp table_backdrop.h
        table_input.cpp table_input.h window.cpp window.h
    LINK parlour_models_mlstone parlour_widgets_common)
