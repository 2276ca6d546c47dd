# What users of a release depend on. These tests and their files never change: a later release only
# adds files of its own. They know the public headers and the built program, and nothing else.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
tavli_tests(released SOURCES ${sources} LIBRARIES tavli::rules)
target_compile_definitions(released_tests PRIVATE TAVLI_PATH="${program}")
add_dependencies(released_tests tavli)
