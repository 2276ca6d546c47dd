# Finds what the build lacks and installs it. Sourced by ./run and .ci/run.

# Homebrew cannot be had without Apple's compiler, which is the one that is used there.
# need          apt            dnf                  pacman       brew
package_table='
compiler        g++,make       gcc-c++,make         gcc,make     make
cmake           cmake          cmake                cmake        cmake
ncurses         libncurses-dev ncurses-devel        ncurses      ncurses
fmt             libfmt-dev     fmt-devel            fmt          fmt
catch2          catch2         catch-devel          catch2       catch2
tmux            tmux           tmux                 tmux         tmux
zsh             zsh            zsh                  zsh          zsh
fish            fish           fish                 fish         fish
x11             xvfb,xdotool,x11-apps,xterm,kitty,libgl1-mesa-dri,fonts-dejavu-core,python3
clang-format    clang-format   clang-tools-extra    clang        clang-format
clang-tidy      clang-tidy     clang-tools-extra    clang        llvm
'

has_command() { command -v "$1" >/dev/null; }

has_header() {
  local flags=() prefix prefixes
  IFS=: read -ra prefixes <<<"${CMAKE_PREFIX_PATH:-}:/opt/homebrew:/usr/local"
  for prefix in "${prefixes[@]}"; do flags+=("-I$prefix/include"); done
  printf '#if !__has_include(<%s>)\n#error\n#endif\n' "$1" |
    "${CXX:-c++}" "${flags[@]}" -E -x c++ - >/dev/null 2>&1
}

is_present() {
  case $1 in
    compiler) has_command "${CXX:-c++}" && has_command make ;;
    ncurses) has_header curses.h || has_header ncursesw/curses.h ;;
    fmt) has_header fmt/format.h ;;
    catch2) has_header catch2/catch.hpp || has_header catch2/catch_test_macros.hpp ;;
    # Its packages are known for apt alone. Elsewhere the tests that need it are skipped.
    x11) ! has_command apt-get || command -v Xvfb xdotool xwd xterm kitty | wc -l | grep -qx 5 ;;
    *) has_command "$1" ;;
  esac
}

# Prints the command that installs the given needs, or fails if no package manager is known.
install_command() {
  local sudo='' command column need
  [[ $EUID -eq 0 ]] || sudo='sudo '
  if has_command apt-get; then
    command="${sudo}apt-get update && ${sudo}apt-get install -y" column=2
  elif has_command dnf; then
    command="${sudo}dnf install -y" column=3
  elif has_command pacman; then
    command="${sudo}pacman -S --needed --noconfirm" column=4
  elif has_command brew; then
    command='brew install' column=5
  else
    return 1
  fi
  for need; do
    command+=" $(awk -v need="$need" -v column="$column" \
      '$1 == need { gsub(",", " ", $column); print $column }' <<<"$package_table")"
  done
  echo "$command"
}

install_missing() {
  local missing=() need command answer
  for need; do is_present "$need" || missing+=("$need"); done
  [[ ${#missing[@]} -gt 0 ]] || return 0

  echo "Tavli needs: ${missing[*]}" >&2
  if ! command=$(install_command "${missing[@]}"); then
    echo "There is no apt, dnf, pacman or Homebrew here. Install them, then run this again." >&2
    exit 1
  fi
  echo "  $command" >&2
  if [[ -t 0 ]]; then
    # The output may be going to a log, so the question goes to the terminal itself.
    [[ -t 2 ]] || echo "  $command" >&0
    read -rp "Run this command now? [Y/n] " answer 2>&0
    if [[ -n $answer && $answer != [Yy]* ]]; then
      echo "Nothing was installed." >&2
      exit 1
    fi
  fi
  DEBIAN_FRONTEND=noninteractive bash -c "$command" >&2 </dev/null
}
