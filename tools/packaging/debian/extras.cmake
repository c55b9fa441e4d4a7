# CPack reads this before it makes each package. It adds what Debian expects to the .deb alone.
if(NOT CPACK_GENERATOR STREQUAL DEB)
  return()
endif()

set(extras ${CPACK_PACKAGE_DIRECTORY}/debian)
set(doc ${extras}/share/doc/picket)
execute_process(COMMAND date -R OUTPUT_VARIABLE today OUTPUT_STRIP_TRAILING_WHITESPACE)
configure_file(${CMAKE_CURRENT_LIST_DIR}/changelog.in ${doc}/changelog)
execute_process(COMMAND gzip -9nf ${doc}/changelog)
configure_file(${CMAKE_CURRENT_LIST_DIR}/copyright ${doc}/copyright COPYONLY)
configure_file(${CMAKE_CURRENT_LIST_DIR}/lintian-overrides ${extras}/share/lintian/overrides/picket COPYONLY)
file(CREATE_LINK ../../games/picket/docs ${doc}/manual SYMBOLIC)
set(CPACK_INSTALLED_DIRECTORIES ${extras} usr)
