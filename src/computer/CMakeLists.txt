add_subdirectory(dama)
add_subdirectory(fevga)
