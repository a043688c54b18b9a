# shellcheck shell=bash
# Sets up and builds codec-native. Source it after setup.sh.

NATIVE_CACHE=$PLEAT_ROOT/.cache/native
# shellcheck disable=SC2034  # The scripts that source this read it.
NATIVE_ARCHITECTURES=(x86_64 aarch64)
NATIVE_OBJDUMP=objdump:binutils
[[ $(uname -m) == x86_64 ]] || NATIVE_OBJDUMP=x86_64-linux-gnu-objdump:binutils-x86-64-linux-gnu

# Puts Debian's copies of the third-party tarballs where cmake/ThirdParty.cmake looks first. It
# downloads from the makers any that it does not find.
native_fetch_from_debian() {
  local folder=$NATIVE_CACHE/sources hash path
  [[ -d $folder ]] || echo "Fetching the sources of the libraries that are linked in"
  mkdir -p "$folder"
  while read -r hash path; do
    [[ -f $folder/${path##*/} ]] || debian_download "$folder" "$hash" "$path" ||
      echo "Debian's mirror lacks ${path##*/}, so it will come from its makers"
  done < <(pins debian.txt sources)
}

# Writes the programs that cmake/Zig.cmake names.
native_install_zig() {
  local tool
  pip_install "$1/wheel" "$2"
  mkdir "$1/bin"
  for tool in cc c++ ar ranlib; do
    cat >"$1/bin/$tool" <<END
#!/bin/sh
export ZIG_GLOBAL_CACHE_DIR="\${0%/*}/../cache" ZIG_LOCAL_CACHE_DIR="\${0%/*}/../cache"
exec "\${0%/*}/../wheel/ziglang/zig" $tool "\$@"
END
    chmod +x "$1/bin/$tool"
  done
}

native_setup() {
  [[ $(uname -s) == Linux ]] || die "the jar is built on Linux, and then runs on any system"
  require_commands cmake ninja:ninja-build nasm patch python3 "$NATIVE_OBJDUMP"
  fetch_once "the compiler" "$PLEAT_ROOT/.cache/zig" "$(pins zig.txt)" native_install_zig
  if [[ -z ${PLEAT_SOURCES:-} ]] && debian_mirror >/dev/null; then native_fetch_from_debian; fi
}

# native_configure FOLDER CMAKE_OPTION...
native_configure() {
  local folder=$NATIVE_CACHE/$1 javac
  shift
  javac=$(realpath "$(command -v javac)")
  # A user's flags could tie the library to this machine.
  env -u CFLAGS -u CXXFLAGS -u ASMFLAGS -u ASM_NASMFLAGS -u LDFLAGS -u CMAKE_BUILD_TYPE \
    cmake -S "$PLEAT_ROOT/codec-native" -B "$folder" -G Ninja --log-level=WARNING -Wno-dev \
    --no-warn-unused-cli -DJAVA_HOME="${JAVA_HOME:-${javac%/bin/javac}}" "$@" >/dev/null
}

# native_configure_zig FOLDER ARCHITECTURE CMAKE_OPTION...: with the compiler of what ships.
native_configure_zig() {
  native_configure "$1" --toolchain cmake/Zig.cmake "-DPLEAT_ARCH=$2" "${@:3}"
}

# native_build FOLDER TARGET...
native_build() {
  NINJA_STATUS='[%f/%t] ' cmake --build "$NATIVE_CACHE/$1" --parallel "$(nproc)" --target "${@:2}" |
    native_show_progress "$1"
}

# Passes on the compilers' messages, and makes one line of each quarter of a long build's steps.
native_show_progress() {
  local line finished steps shown=0
  while IFS= read -r line; do
    if [[ $line =~ ^\[([0-9]+)/([0-9]+)\]\  ]]; then
      finished=${BASH_REMATCH[1]} steps=${BASH_REMATCH[2]}
      if ((steps >= 40 && 4 * finished / steps > shown)); then
        shown=$((4 * finished / steps))
        echo "Compiling C++ ($1): $finished of $steps steps"
      fi
    elif [[ $line != 'ninja: no work to do.' && $line != '-- '* ]]; then
      printf '%s\n' "$line"
    fi
  done
}

# native_check_instructions LIBRARY LIBRARY_WITH_SYMBOLS: both are for x86-64.
native_check_instructions() {
  python3 "$PLEAT_ROOT/scripts/lib/check_instructions.py" "${NATIVE_OBJDUMP%:*}" "$@"
}
