if(WIN32)
    set(system windows)
else()
    set(system unix)
endif()
parlour_add_library(parlour_programs_connect4
    SOURCES process_group.h process_group_${system}.cpp program.cpp program.h trial.cpp trial.h trial_report.cpp trial_report.h
    LINK parlour_connect4_coach parlour_records_connect4)
