# Times mean nothing under a sanitizer, and some are taken with calls that Windows lacks.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize" OR WIN32)
    return()
endif()

parlour_add_subfolders()
