# Run by cpack on the files that it is about to pack, to follow Debian's conventions.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()
set(share ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)
if(EXISTS ${share}/man/man6/tavli.6)
  execute_process(COMMAND gzip -9n ${share}/man/man6/tavli.6 COMMAND_ERROR_IS_FATAL ANY)
  file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
endif()
