# shellcheck shell=bash
# Sourced first by every script: stops at the first error, and installs what is missing.

set -euo pipefail

PLEAT_ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

# shellcheck source=scripts/lib/fetch.sh
source "$PLEAT_ROOT/scripts/lib/fetch.sh"

# die MESSAGE
die() {
  echo "${0##*/}: $*" >&2
  exit 1
}

# step MESSAGE: says what comes next, and how long the script has run.
step() {
  printf '\n==> [%d:%02d] %s\n' $((SECONDS / 60)) $((SECONDS % 60)) "$*" >&2
}

# require_packages PACKAGE...: installs those Debian packages that are missing. Other systems name
# their packages differently, so there it can only say what the next command will need.
require_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "Without apt-get, you must install your system's equivalent of: $*" >&2
    return
  fi
  local package missing=()
  for package in "$@"; do
    if [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) != installed* ]]; then
      missing+=("$package")
    fi
  done
  ((${#missing[@]} > 0)) || return 0

  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
  if ((EUID != 0)); then
    command -v sudo >/dev/null || die "as root, run: apt-get install ${missing[*]}"
    apt=(sudo "${apt[@]}")
  fi
  step "Installing ${missing[*]}"
  # One broken third-party source fails the update, yet need not stop the installation.
  "${apt[@]}" update >&2 || true
  "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >/dev/null ||
    die "could not install ${missing[*]}"
}

# require_command COMMAND PACKAGE: installs the package unless the command is already there.
require_command() {
  require_commands "$1:$2"
}

# require_commands COMMAND[:PACKAGE]...: the same for several, so that one message names them all.
require_commands() {
  local pair missing=()
  for pair in "$@"; do
    command -v "${pair%:*}" >/dev/null || missing+=("${pair#*:}")
  done
  ((${#missing[@]} == 0)) || require_packages "${missing[@]}"
  for pair in "$@"; do
    command -v "${pair%:*}" >/dev/null || die "${pair%:*} is not on the PATH; install ${pair#*:}"
  done
}

# require_java VERSION: Maven, and a JDK of at least that version. JAVA_HOME chooses the JDK.
require_java() {
  if [[ -n ${JAVA_HOME:-} ]]; then
    [[ -x $JAVA_HOME/bin/javac ]] || die "JAVA_HOME ($JAVA_HOME) is not a JDK; correct or unset it"
    PATH=$JAVA_HOME/bin:$PATH
  fi
  require_commands javac:default-jdk-headless mvn:maven
  local found
  found=$(javac -version 2>&1 | sed -n 's/^javac \([0-9]*\).*/\1/p')
  ((found >= $1)) || die "this needs JDK $1 or later; install one and set JAVA_HOME to it"
}

# maven ARGUMENT...: runs Maven on the reactor, from any folder.
maven() {
  (cd "$PLEAT_ROOT" && mvn --batch-mode --no-transfer-progress "$@")
}
