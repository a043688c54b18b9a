# shellcheck shell=bash
# Fetches Intel's QPL and QATzip, which the tests run on their software paths. Nothing of theirs
# goes into the product. Source it after setup.sh.

# It holds include/ and lib/. The tests in codec-native and codec-java look here.
DEVICES_FOLDER=$PLEAT_ROOT/.cache/native/vendors

# devices_relink_qpl ARCHIVE LIBRARY: Debian's own libqpl.so needs glibc 2.38, for two functions.
devices_relink_qpl() {
  g++ -shared -fPIC -o "$2" -Wl,-soname,libqpl.so.1,-z,noexecstack,--no-undefined \
    -Wl,--whole-archive "$1" -Wl,--no-whole-archive -Wl,--wrap=__isoc23_strto{l,ll} -x c - <<'C'
long strtol(const char*, char**, int);
long __wrap___isoc23_strtol(const char* s, char** end, int base) { return strtol(s, end, base); }
long __wrap___isoc23_strtoll(const char* s, char** end, int base) { return strtol(s, end, base); }
C
}

devices_setup() {
  if ! can_use_debian_packages; then
    echo "Skipping the tests against QPL and QATzip: they are fetched only on Debian on x86-64"
    return
  fi
  require_packages g++ libnuma1 liblz4-1 zlib1g
  fetch_once "QPL and QATzip" "$DEVICES_FOLDER" "$(pins debian.txt vendors)" devices_unpack
}

devices_unpack() {
  local root=$1/packages
  local libraries=$root/usr/lib/x86_64-linux-gnu
  debian_unpack "$root" "$2"
  mkdir "$1/lib"
  mv "$root/usr/include" "$1"
  cp --dereference "$libraries"/lib{qatzip.so.3,qat.so.4,usdm.so.0} "$1/lib"
  devices_relink_qpl "$libraries/libqpl.a" "$1/lib/libqpl.so.1"
  rm -r "$root"
}
