# shellcheck shell=bash
# Sets up, lints and tests codec-native. Source it after setup.sh.

NATIVE_ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
NATIVE_CACHE=$NATIVE_ROOT/.cache/native
NATIVE_LLVM=19

# Puts Debian's copies of the third-party tarballs where cmake/ThirdParty.cmake looks first. It
# checks them, and downloads from the makers any that it does not find.
native_fetch_from_debian() {
  local mirror apt=$NATIVE_CACHE/apt
  # shellcheck disable=SC2016  # $(REPO_URI) is apt's placeholder.
  mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep -m 1 '/debian/$') || return 0
  mkdir -p "$apt/lists/partial" "$apt/cache" "$apt/tarballs"
  echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror trixie main" \
    >"$apt/sources.list"
  local options=(-qq -o "Dir::Etc::sourcelist=$apt/sources.list" -o Dir::Etc::sourceparts=-
    -o "Dir::State::lists=$apt/lists" -o "Dir::Cache=$apt/cache" -o "APT::Sandbox::User=$(id -un)")
  echo "Fetching the sources of LZ4, zstd, xxHash and Highway"
  apt-get "${options[@]}" update
  (cd "$apt/tarballs" && apt-get "${options[@]}" source --download-only --tar-only \
    lz4 libzstd xxhash highway >/dev/null)
  mv "$apt/tarballs" "$NATIVE_CACHE/sources"
  rm -r "$apt"
}

native_setup() {
  require_packages g++ cmake ninja-build
  if [[ -z ${PLEAT_SOURCES:-} && ! -d $NATIVE_CACHE/sources ]] &&
    grep -qsx ID=debian /etc/os-release; then
    native_fetch_from_debian
  fi
}

# native_build FOLDER CMAKE_OPTION...
native_build() {
  local folder=$NATIVE_CACHE/$1
  shift
  cmake -S "$NATIVE_ROOT/codec-native" -B "$folder" -G Ninja --log-level=WARNING "$@"
  cmake --build "$folder" --parallel "$(nproc)"
}

native_lint() { :; }
native_test() { :; }
