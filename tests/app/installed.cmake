# Installs the build in a scratch folder, runs the program there, and builds the examples of
# docs/library.md against it. Needs SOURCE, BUILD, SCRATCH, GENERATOR, COMPILER, FLAGS and FMT.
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

# The first block in that language after the heading.
function(read_block heading language)
  file(READ ${SOURCE}/docs/library.md page)
  string(REGEX MATCH "## ${heading}\n.*" section "${page}")
  string(REGEX MATCH "```${language}\n([^`]+)```" block "${section}")
  if(NOT block)
    message(FATAL_ERROR "No ${language} block after ${heading}")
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

read_block("Linking it" cmake)
file(WRITE ${SCRATCH}/example/CMakeLists.txt "${cmake}")
foreach(heading "Example" "Games with variations")
  read_block("${heading}" cpp)
  read_block("${heading}" text)
  file(WRITE ${SCRATCH}/example/example.cpp "${cpp}")
  run(${CMAKE_COMMAND} -S example -B example/build -G "${GENERATOR}" -DCMAKE_PREFIX_PATH=${prefix}
      -DCMAKE_CXX_COMPILER=${COMPILER} "-DCMAKE_CXX_FLAGS=${FLAGS}" -Dfmt_DIR=${FMT})
  run(${CMAKE_COMMAND} --build example/build --clean-first)
  run(example/build/example)
  expect("${output}" "${text}")
endforeach()
file(REMOVE_RECURSE ${SCRATCH})
