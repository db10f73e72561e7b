parlour_add_subfolders()
