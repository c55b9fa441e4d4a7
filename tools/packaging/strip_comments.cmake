# CPack runs this on the files that it is about to pack. Comments are a fifth of the scripts' packed size.
file(GLOB_RECURSE scripts ${CPACK_TEMPORARY_DIRECTORY}/*.lua)
list(FILTER scripts INCLUDE REGEX "/games/picket/scripts/")
execute_process(COMMAND lua ${CMAKE_CURRENT_LIST_DIR}/strip_comments.lua ${scripts} COMMAND_ERROR_IS_FATAL ANY)
