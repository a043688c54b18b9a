# shellcheck shell=bash
# The formatters, and the linters that need no build. Source it after setup.sh.

LINTERS=$PLEAT_ROOT/.cache/linters

# Puts them first on the PATH.
linters_setup() {
  fetch_once "the linters" "$LINTERS" "$(pins linters.txt)" install_linters
  PATH=$LINTERS/bin:$PATH
  require_command shellcheck shellcheck
}

install_linters() {
  pip_install "$@"
  # The wheel's own launcher works only from a folder that Python searches.
  ln -sf ../clang_format/data/bin/clang-format "$1/bin"
}

# for_sources LANGUAGE COMMAND...: runs the command on every file in c++, python or shell.
for_sources() (
  cd "$PLEAT_ROOT" || exit
  case $1 in
  c++) find codec-native/{bench,src,test} \( -name '*.c' -o -name '*.cc' -o -name '*.h' \) -print0 ;;
  python) find . \( -name .cache -o -name target \) -prune -o -name '*.py' -print0 ;;
  shell) grep -rlZE '^(#!/usr/bin/env bash|# shellcheck shell=)' scripts tests/testkit/bin .ci ;;
  esac | xargs -0 "${@:2}"
)

linters_check() {
  for_sources shell shellcheck --external-sources
  for_sources python ruff check --quiet
  for_sources python ruff format --quiet --diff
  for_sources c++ clang-format --dry-run --Werror
}
