include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# The rules library, for find_package(tavli).
set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/tavli)
set_target_properties(tavli_rules PROPERTIES EXPORT_NAME rules)
install(TARGETS tavli_rules EXPORT tavli-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/tavli TYPE INCLUDE)
install(EXPORT tavli-targets NAMESPACE tavli:: DESTINATION ${config_folder})
write_basic_package_version_file(tavli-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES tavli-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/tavli-config-version.cmake
        DESTINATION ${config_folder})
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC RENAME copyright)

if(NOT TAVLI_PROGRAM)
  return()
endif()

# A library from outside the system's folders, such as conda's fmt, must still be found.
set_target_properties(tavli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS tavli)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC)
install(FILES ${PROJECT_SOURCE_DIR}/README.md TYPE DOC OPTIONAL)
if(NOT CMAKE_CROSSCOMPILING)
  set(generated ${PROJECT_BINARY_DIR}/src/app/tavli)
  set(share ${CMAKE_INSTALL_DATADIR})
  install(FILES ${generated}.man DESTINATION ${CMAKE_INSTALL_MANDIR}/man6 RENAME tavli.6)
  install(FILES ${generated}.bash DESTINATION ${share}/bash-completion/completions RENAME tavli)
  install(FILES ${generated}.zsh DESTINATION ${share}/zsh/site-functions RENAME _tavli)
  install(FILES ${generated}.fish DESTINATION ${share}/fish/vendor_completions.d)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Tavli authors")
set(CPACK_PACKAGE_DESCRIPTION "Greek draughts and the Greek race game Fevga, for two people at one
keyboard or against the computer, in English and Greek.")
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/debian.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Only a program that links the rules library needs fmt's headers.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS libfmt-dev)
include(CPack)
