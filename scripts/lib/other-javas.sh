# shellcheck shell=bash
# Fetches the Javas that the tests start beside the one that runs them. Source it after setup.sh.

# Tests look for a version in JAVA11_HOME or the like, and then under /usr/lib/jvm.
other_javas_setup() {
  local version variable folder
  for version in 11 25; do
    variable=JAVA${version}_HOME folder=$PLEAT_ROOT/.cache/java$version
    if [[ -n ${!variable:-} ]] || grep -qs "^JAVA_VERSION=\"$version" /usr/lib/jvm/*/release; then
      continue
    elif can_use_conda; then
      fetch_once "Java $version" "$folder" "$(pins conda.txt "java$version")" conda_install
      export "$variable=$folder/env/lib/jvm"
    else
      echo "Skipping the tests on Java $version: set $variable, or on x86-64 install micromamba"
    fi
  done

  if can_use_debian_packages; then
    require_command qemu-aarch64 qemu-user
    # The root of a system. bundle's EmulatedIT looks here.
    fetch_once "Java for AArch64" "$PLEAT_ROOT/.cache/arm64" "$(pins debian.txt arm-java)" unpack_arm_java
  else
    echo "Skipping Java under QEMU: it is fetched only on Debian on x86-64"
  fi
}

unpack_arm_java() {
  debian_unpack "$@"
  # Its links to /etc would lead out of the folder.
  local link
  find "$1" -type l -lname '/*' | while read -r link; do
    ln -sfnr "$1$(readlink "$link")" "$link"
  done
}
