# shellcheck shell=bash
# Checks the layers of codec-native/src. Source it after setup.sh.

# Lowest first.
NATIVE_LAYERS="base devices codecs scan encodings layouts format jni"

# native_layer_faults FOLDER prints each include under FOLDER that breaks a rule.
native_layer_faults() (
  cd "$1" || exit
  # Each line is a file, and the path that it includes. Libraries' headers have no folder.
  includes=$(grep -rE '^ *# *include *("[^"]*/|<jni\.h>)' -- * |
    sed -E 's/: *# *include *["<]([^">]*).*/ \1/')

  awk -v layers="$NATIVE_LAYERS" '
    BEGIN { for (i = split(layers, names); i > 0; --i) rank[names[i]] = i }
    function layer(path) { return path == "jni.h" ? "jni" : substr(path, 1, index(path, "/") - 1) }
    { from = layer($1); to = layer($2); fault = $1 " includes " $2 }
    !(from in rank) || !(to in rank) || $2 ~ /\.\./ { print fault ", and one is in no layer"; next }
    rank[to] > rank[from] { print fault ", which is in a higher layer" }
    to == "devices" && from != "devices" && from != "jni" { print fault ", not base/route.h" }
  ' <<<"$includes"

  # tsort names the members of a cycle on its standard error.
  { sed -E 's#/[^/ ]*( |$)#\1#g' <<<"$includes" | tsort >/dev/null || true; } 2>&1 |
    sed -E 's/^tsort: .*loop.*/These folders include one another:/; s/^tsort: /  /'
)

native_check_layers() {
  local faults copy file header
  faults=$(native_layer_faults "$PLEAT_ROOT/codec-native/src")
  [[ -z $faults ]] || die "the C++ breaks the layers of docs/internals/architecture.md:"$'\n'"$faults"

  # The check must notice one breach of each rule.
  while read -r file header; do
    copy=$(mktemp -d)
    cp -r "$PLEAT_ROOT/codec-native/src/." "$copy"
    echo "#include $header" >>"$copy/$file"
    faults=$(native_layer_faults "$copy")
    rm -r "$copy"
    [[ -n $faults ]] || die "the check of the layers lets $file include $header"
  done <<'END'
scan/runs.h "format/version.h"
codecs/general_codec.h "devices/engines.h"
encodings/state/arena.h "encodings/numbers/column.h"
base/bytes.h "../jni/region.h"
format/version.h <jni.h>
END
}
