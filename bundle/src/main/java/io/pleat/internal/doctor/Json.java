package io.pleat.internal.doctor;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A JSON object, built a member at a time. Its text is ASCII, so any console's charset will do. */
final class Json {
  private final List<String> members = new ArrayList<>();

  Json add(String name, String text) {
    return addMember(name, quote(text));
  }

  Json add(String name, boolean flag) {
    return addMember(name, String.valueOf(flag));
  }

  Json add(String name, Json object) {
    return addMember(name, object.toString());
  }

  Json add(String name, List<Json> objects) {
    return addMember(
        name, objects.stream().map(Json::toString).collect(joining(",\n", "[\n", "\n]")));
  }

  private Json addMember(String name, String value) {
    members.add(quote(name) + ": " + value);
    return this;
  }

  private static String quote(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < ' ' || c > '~') {
        quoted.append(String.format(Locale.ROOT, "\\u%04x", (int) c));
      } else {
        quoted.append(c == '"' || c == '\\' ? "\\" : "").append(c);
      }
    }
    return quoted.append('"').toString();
  }

  @Override
  public String toString() {
    return "{" + String.join(", ", members) + "}";
  }
}
