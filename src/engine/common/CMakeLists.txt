parlour_add_engine(parlour_engine_common SOURCES history.h random.cpp random.h result.h)
