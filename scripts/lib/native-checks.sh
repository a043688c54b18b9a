# shellcheck shell=bash
# Lints and tests codec-native. Source it after setup.sh and native.sh.

# The major version of the sanitizers' Clang in scripts/pins/conda.txt.
NATIVE_LLVM=22

# shellcheck source=scripts/lib/bochs.sh
source "$PLEAT_ROOT/scripts/lib/bochs.sh"

# Puts a Clang with the sanitizers and libFuzzer on the PATH, as Zig's has none of them. clang-tidy
# comes with it, because no other build of it can read that Clang's precompiled headers.
native_sanitizers_setup() {
  local folder=$PLEAT_ROOT/.cache/clang
  # Clang uses its linker and its C++ library.
  require_command g++ g++
  if can_use_conda; then
    fetch_once "Clang" "$folder" "$(pins conda.txt clang)" conda_install
    PATH=$folder/env/bin:$PATH
  else
    echo "Using the system's Clang $NATIVE_LLVM: the pinned one needs micromamba and x86-64"
    require_packages clang{,-tidy}"-$NATIVE_LLVM" "libclang-rt-$NATIVE_LLVM-dev" "llvm-$NATIVE_LLVM"
  fi
  ASAN_SYMBOLIZER_PATH=$(command -v "llvm-symbolizer-$NATIVE_LLVM") ||
    die "llvm-symbolizer-$NATIVE_LLVM is not on the PATH; install micromamba or LLVM $NATIVE_LLVM"
  export ASAN_SYMBOLIZER_PATH
}

# native_configure_sanitizers FOLDER SANITIZERS: it follows native_sanitizers_setup.
native_configure_sanitizers() {
  local folder=$NATIVE_CACHE/$1 compiler
  compiler=$("clang-$NATIVE_LLVM" --version)
  # CMake would keep the compiler that the folder was made with.
  [[ -f $folder/compiler && $(<"$folder/compiler") == "$compiler" ]] || rm -rf "$folder"
  CC=clang-$NATIVE_LLVM CXX=clang++-$NATIVE_LLVM native_configure "$1" -DPLEAT_TESTS=ON \
    "-DPLEAT_SANITIZE=$2"
  echo "$compiler" >"$folder/compiler"
}

# It follows native_test, whose precompiled headers save it much of its time.
native_lint() {
  local folder=$NATIVE_CACHE/tidy
  mkdir -p "$folder"
  # A file that is compiled for several instruction sets is checked for the last, the highest.
  jq --arg root "$PLEAT_ROOT/codec-native/" \
    'map(select(.file | startswith($root))) | group_by(.file) | map(last)' \
    "$NATIVE_CACHE/sanitize/compile_commands.json" >"$folder/compile_commands.json"
  jq --join-output '.[] | .file + "\u0000"' "$folder/compile_commands.json" |
    xargs -0 -n 1 -P "$(nproc)" "clang-tidy-$NATIVE_LLVM" --quiet -p "$folder" >"$folder/log" 2>&1 || {
    grep -v -e 'warnings\? generated' -e '^$' "$folder/log"
    return 1
  }
}

native_test() {
  native_configure_sanitizers sanitize address,undefined
  native_build sanitize tests
  ctest --test-dir "$NATIVE_CACHE/sanitize" --parallel "$(nproc)" --output-on-failure
}

# Links a small library soundly, and then with each mistake that the build's check must notice.
native_test_instruction_check() (
  local source=$PLEAT_ROOT/codec-native/test/mixed_instructions.cc mistake objects
  local compile=("$PLEAT_ROOT/.cache/zig/bin/c++" -target x86_64-linux-gnu -O2 -fPIC -nostdlib
    -fvisibility=hidden)
  mkdir -p "$NATIVE_CACHE/mixed"
  cd "$NATIVE_CACHE/mixed" || exit
  for mistake in NONE LINK_ORDER DIRECT_CALL INITIALIZER AVX512; do
    "${compile[@]}" "-D$mistake" -c "$source" -o baseline.o
    "${compile[@]}" "-D$mistake" -mavx2 -c "$source" -o avx2.o
    objects=(baseline.o avx2.o)
    [[ $mistake != LINK_ORDER ]] || objects=(avx2.o baseline.o)
    "${compile[@]}" -shared "${objects[@]}" -o library.so
    if native_check_instructions library.so library.so 2>log; then
      [[ $mistake == NONE ]] || die "the check of instructions misses the mistake $mistake"
    elif [[ $mistake == NONE ]] || ! grep -q 'would crash on an older CPU' log; then
      die "the check of instructions is broken: $(<log)"
    fi
  done
)

# The devices that the Java tests load.
native_build_stand_ins() {
  native_configure_zig "$(uname -m)" "$(uname -m)" -DPLEAT_TESTS=ON
  native_build "$(uname -m)" stand_ins
  ln -sfn "$(uname -m)/stand-ins" "$NATIVE_CACHE/stand-ins"
}

native_test_threads() {
  native_configure_sanitizers thread thread
  native_build thread codec_test device_test
  "$NATIVE_CACHE/thread/test/codec_test" --gtest_brief=1 --gtest_filter='Pool.*:Counters.*'
  "$NATIVE_CACHE/thread/test/devices/device_test" --gtest_brief=1 --gtest_filter='-*Vendor*'
}

# The code that ships, on the oldest and the newest CPUs of each architecture.
native_test_emulated() {
  require_packages qemu-user libc6-{amd64,arm64}-cross
  local architecture program
  for architecture in "${NATIVE_ARCHITECTURES[@]}"; do
    native_configure_zig "$architecture" "$architecture" -DPLEAT_TESTS=ON
    native_build "$architecture" tests
  done

  # Nothing past SSE3. See pleat_per_isa in cmake/Isas.cmake.
  for program in codec_test baseline_test; do
    native_emulate x86_64 qemu64 "$program"
  done
  # The first has no LSE atomics.
  native_emulate aarch64 cortex-a53 codec_test --gtest_filter='Pool.*:Counters.*:Deflate.*:*Encoding*'
  for program in codec_test baseline_test neon_test; do
    native_emulate aarch64 neoverse-n1 "$program"
  done
  ctest --test-dir "$NATIVE_CACHE/$(uname -m)" --parallel "$(nproc)" --output-on-failure
  native_test_avx512
}

# native_emulate ARCHITECTURE CPU PROGRAM ARGUMENT...
native_emulate() {
  local libraries=/usr/$1-linux-gnu
  echo "$3 on an emulated $2"
  "qemu-$1" -cpu "$2" -L "$libraries" -E "LD_LIBRARY_PATH=$libraries/lib" \
    "$NATIVE_CACHE/$1/test/$3" --gtest_brief=1 "${@:4}"
}

# QEMU has no AVX-512.
native_test_avx512() {
  if grep -qw avx512_vbmi2 /proc/cpuinfo; then return; fi
  if [[ $(uname -m) != x86_64 ]]; then
    echo "Skipping the AVX-512 kernels: the kernel that Bochs boots is fetched only on x86-64"
    return
  fi
  local log=$NATIVE_CACHE/bochs.log
  run_in_bochs "$NATIVE_CACHE/x86_64/test/codec_test" \
    --gtest_color=no '--gtest_filter=Isa.*:*ColumnKernels*/2' >"$log"
  # The panic cuts the program's last lines short, but gives its exit status.
  grep '\[       OK \].*/2' "$log" && grep -q 'kill init! exitcode=0x00000000' "$log" && return
  tail -n 100 "$log"
  die "the AVX-512 kernels failed under Bochs"
}
