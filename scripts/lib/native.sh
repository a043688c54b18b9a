# shellcheck shell=bash
# Sets up and builds codec-native. Source it after setup.sh.

NATIVE_CACHE=$PLEAT_ROOT/.cache/native
# shellcheck disable=SC2034  # The scripts that source this read it.
NATIVE_ARCHITECTURES=(x86_64 aarch64)
NATIVE_SOURCES=(lz4 libzstd xxhash highway libdeflate libisal googletest zlib)

# Puts Debian's copies of the third-party tarballs where cmake/ThirdParty.cmake looks first. It
# checks them, and downloads from the makers any that it does not find.
native_fetch_from_debian() {
  local apt=$NATIVE_CACHE/apt
  echo "Fetching the sources of the libraries that are linked in"
  debian_download "$apt" source trixie source --download-only --tar-only "${NATIVE_SOURCES[@]}"
  rm -rf "$NATIVE_CACHE/sources"
  mv "$apt/files" "$NATIVE_CACHE/sources"
  rm -r "$apt"
}

# Fetches the compiler that cmake/Zig.cmake names: its makers' wheel, for either architecture.
native_fetch_zig() {
  local folder=$PLEAT_ROOT/.cache/zig tool
  [[ ! -x $folder/bin/ranlib ]] || return 0
  require_command python3 python3
  python3 -m pip --version >/dev/null 2>&1 || require_packages python3-pip
  echo "Fetching the compiler"
  rm -rf "$folder"
  mkdir -p "$folder/bin"
  echo "ziglang==0.14.1" \
    --hash=sha256:6eb9d4d759b292c83810dbee2e9e8e3fbfbf01d864e6e9811bae711fd74e1c2f \
    --hash=sha256:7994b27f3cbfcedea43f9b7552e38b45857bdf0e9a45065474092dd74e7048cf \
    >"$folder/requirements.txt"
  PIP_ROOT_USER_ACTION=ignore python3 -m pip install --quiet --disable-pip-version-check \
    --no-compile --require-hashes --requirement "$folder/requirements.txt" --target "$folder/wheel" ||
    die "could not fetch the package ziglang from PyPI"
  for tool in cc c++ ar ranlib; do
    cat >"$folder/bin/$tool" <<END
#!/bin/sh
export ZIG_GLOBAL_CACHE_DIR="\${0%/*}/../cache" ZIG_LOCAL_CACHE_DIR="\${0%/*}/../cache"
exec "\${0%/*}/../wheel/ziglang/zig" $tool "\$@"
END
    chmod +x "$folder/bin/$tool"
  done
}

native_setup() {
  [[ $(uname -s) == Linux ]] || die "the jar is built on Linux, and then runs on any system"
  require_packages cmake ninja-build nasm patch
  native_fetch_zig
  local fetched=("$NATIVE_CACHE"/sources/*.tar.*)
  if [[ -z ${PLEAT_SOURCES:-} ]] && ((${#fetched[@]} < ${#NATIVE_SOURCES[@]})) &&
    grep -qsx ID=debian /etc/os-release && debian_mirror >/dev/null; then
    native_fetch_from_debian
  fi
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
  cmake --build "$NATIVE_CACHE/$1" --parallel "$(nproc)" --target "${@:2}"
}
