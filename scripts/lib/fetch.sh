# shellcheck shell=bash
# Fetches what scripts/pins lists, and accepts only files with the hashes given there. setup.sh
# sources it.

# pins FILE [SET]: prints a list without its comments, or the hashes and paths of one set in it.
pins() {
  if (($# == 1)); then
    grep -v '^#' "$PLEAT_ROOT/scripts/pins/$1"
  else
    sed -En "s/^([^# ]*,)?$2(,[^ ]*)? //p" "$PLEAT_ROOT/scripts/pins/$1"
  fi
}

# fetch_once WHAT FOLDER PINS FUNCTION: calls FUNCTION FOLDER PINS on an empty folder, unless the
# folder was completed from the same pins.
fetch_once() {
  local stamp=$2/requirements.txt
  [[ ! -f $stamp || $(<"$stamp") != "$3" ]] || return 0
  echo "Fetching $1" >&2
  rm -rf "$2"
  mkdir -p "$2"
  "$4" "$2" "$3"
  echo "$3" >"$stamp"
}

# pip_install FOLDER REQUIREMENTS
pip_install() {
  require_command python3 python3
  python3 -m pip --version >/dev/null 2>&1 || require_packages python3-pip
  PIP_ROOT_USER_ACTION=ignore python3 -m pip install --quiet --disable-pip-version-check \
    --no-compile --only-binary :all: --require-hashes --requirement <(echo "$2") --target "$1" ||
    die "could not fetch from PyPI: $(grep -o '^[^ ]*==[^ ]*' <<<"$2" | xargs)"
}

can_use_conda() {
  [[ $(uname -m) == x86_64 ]] && command -v micromamba >/dev/null
}

# conda_install FOLDER PINS: names each file, so that nothing is left for the solver to choose.
conda_install() {
  require_command jq jq
  local channel hash path list=$1/packages.txt
  channel=$(micromamba config list --all --json | jq -r .channel_alias)/conda-forge
  echo @EXPLICIT >"$list"
  while read -r hash path; do echo "$channel/$path#$hash"; done <<<"$2" >>"$list"
  micromamba create --yes --root-prefix "$1/downloads" --prefix "$1/env" --file "$list" &>"$1/log" ||
    die "could not fetch the packages in $list: $(tail -n 20 "$1/log")"
  rm -rf "$1/downloads"
}

debian_mirror() {
  grep -qsx ID=debian /etc/os-release || return
  # shellcheck disable=SC2016  # $(REPO_URI) is apt's placeholder.
  grep -m 1 '/debian/$' <<<"$(apt-get indextargets --no-release-info --format '$(REPO_URI)')"
}

can_use_debian_packages() {
  [[ $(uname -m) == x86_64 ]] && debian_mirror >/dev/null
}

# debian_download FOLDER HASH PATH: from the folder PLEAT_SOURCES, or else the machine's mirror.
debian_download() {
  local file=$1/${3##*/} source
  source=$(debian_mirror)pool/main/${3//+/%2b}
  if [[ -n ${PLEAT_SOURCES:-} && -f $PLEAT_SOURCES/${3##*/} ]]; then
    source=copy:$(realpath "$PLEAT_SOURCES/${3##*/}")
  fi
  /usr/lib/apt/apt-helper -qq -o "APT::Sandbox::User=$(id -un)" -o Acquire::Retries=3 \
    download-file "$source" "$file.part" "SHA256:$2" >&2 && mv "$file.part" "$file" && return
  rm -f "$file".part*
  return 1
}

# debian_unpack FOLDER PINS: unpacks packages, and installs none.
debian_unpack() {
  local hash path
  mkdir -p "$1"
  while read -r hash path; do
    debian_download "$1" "$hash" "$path" || die "could not fetch ${path##*/} with the SHA-256 $hash.
Debian's mirrors drop a version once it is replaced. Take the file from Debian's snapshot archive
and name its folder in PLEAT_SOURCES, or pin the current version in scripts/pins/debian.txt."
    dpkg --extract "$1/${path##*/}" "$1"
    rm "$1/${path##*/}"
  done <<<"$2"
}
