parlour_add_library(parlour_models_mlstone
    SOURCES
        balance_test.cpp balance_test.h deal_model.cpp deal_model.h log_model.cpp log_model.h model.cpp model.h
        setup.cpp setup.h
    LINK parlour_formats_mlstone parlour_models_common)
