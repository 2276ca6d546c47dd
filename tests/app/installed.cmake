# Installs the build in a scratch folder, runs the program there, and builds the examples of
# docs/library.md against it and from source.
# Needs SOURCE, BUILD, SCRATCH, GENERATOR, COMPILER, FLAGS and FMT.
function(run)
  execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${SCRATCH} OUTPUT_VARIABLE output
                  COMMAND_ERROR_IS_FATAL ANY)
  set(output "${output}" PARENT_SCOPE)
endfunction()

function(expect actual expected)
  if(NOT actual STREQUAL expected)
    message(FATAL_ERROR "Expected:\n${expected}\nGot:\n${actual}")
  endif()
endfunction()

# The first block in that language after those words.
function(read_block words language)
  file(READ ${SOURCE}/docs/library.md page)
  string(REGEX MATCH "${words}.*" section "${page}")
  string(REGEX MATCH "```${language}\n([^`]+)```" block "${section}")
  if(NOT block)
    message(FATAL_ERROR "No ${language} block after ${words}")
  endif()
  set(${language} "${CMAKE_MATCH_1}" PARENT_SCOPE)
endfunction()

file(REMOVE_RECURSE ${SCRATCH})
file(MAKE_DIRECTORY ${SCRATCH})
set(prefix ${SCRATCH}/prefix)
# Naming the component keeps the manifest of a real installation from being overwritten.
run(${CMAKE_COMMAND} --install ${BUILD} --prefix ${prefix} --component Unspecified)

run(${prefix}/bin/tavli best fevga --roll 6-5 --level 3)
string(REGEX MATCH "\t.*" reached "${output}")
expect("${reached}" "\tB:W24x14,13:B24x15\n")

function(expect_completion typed expected)
  file(WRITE ${SCRATCH}/complete.bash "source '${prefix}/share/bash-completion/completions/tavli'
    COMP_WORDS=(tavli ${typed})
    COMP_CWORD=$((\${#COMP_WORDS[@]} - 1))
    _tavli
    echo -n \"\${COMPREPLY[*]}\"")
  run(bash complete.bash)
  expect("${output}" "${expected}")
endfunction()
expect_completion("fe" "fevga")
expect_completion("fevga --se" "--seed")
expect_completion("dama --rules greek-" "greek-forward")
expect_completion("dama --rules greek,k" "greek,king=anywhere greek,king=step")
expect_completion("--lang el moves d" "dama")
expect_completion("open pre" "prefix")
# These are cut into words as bash cuts them.
expect_completion("dama --rules greek,king = a" "anywhere")
expect_completion("dama --rules = greek,king =" "anywhere step")
expect_completion("dama --size =" "8 10")
expect_completion("dama --black computer : g" "gentle")
expect_completion("review --effort ''" "0 1 2")
file(TOUCH "${SCRATCH}/10:30.pdn")
expect_completion("open 10 :" "30.pdn")
file(TOUCH "${SCRATCH}/game[1].pdn" "${SCRATCH}/game1.pdn")
expect_completion("open 'game['" "game[1].pdn")

# Builds both examples with that CMakeLists.txt, and any more options for CMake.
function(expect_examples folder lists)
  file(WRITE ${SCRATCH}/${folder}/CMakeLists.txt "${lists}")
  foreach(heading "Example" "Games with variations")
    read_block("## ${heading}\n" cpp)
    read_block("## ${heading}\n" text)
    file(WRITE ${SCRATCH}/${folder}/example.cpp "${cpp}")
    # Some makes go by whole seconds.
    file(GLOB_RECURSE objects ${SCRATCH}/${folder}/build/example.cpp.o)
    file(REMOVE ${objects} ${SCRATCH}/${folder}/build/example)
    run(${CMAKE_COMMAND} -S ${folder} -B ${folder}/build -G "${GENERATOR}" -Dfmt_DIR=${FMT}
        -DCMAKE_CXX_COMPILER=${COMPILER} "-DCMAKE_CXX_FLAGS=${FLAGS}" ${ARGN})
    run(${CMAKE_COMMAND} --build ${folder}/build --parallel 2)
    run(${folder}/build/example)
    expect("${output}" "${text}")
  endforeach()
endfunction()

read_block("## Linking it\n" cmake)
set(lists "${cmake}")
expect_examples(found "${lists}" -DCMAKE_PREFIX_PATH=${prefix})
# Inside another project each source is compiled alone, which shows an include that is missing.
read_block("as part of your project" cmake)
string(REGEX REPLACE "find_package[^\n]*" "${cmake}" lists "${lists}")
expect_examples(fetched "${lists}" -DFETCHCONTENT_SOURCE_DIR_TAVLI=${SOURCE})
file(REMOVE_RECURSE ${SCRATCH})
