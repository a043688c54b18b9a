package io.pleat.internal.cli;

import io.pleat.internal.frame.PleatFraming;
import io.pleat.internal.settings.Choices;
import io.pleat.internal.settings.Settings;
import io.pleat.internal.stream.Framing;
import picocli.CommandLine.TypeConversionException;

/** The values of {@code --format}. */
enum Format {
  PLEAT {
    @Override
    Framing framing(Settings settings) {
      return new PleatFraming(settings);
    }
  };

  abstract Framing framing(Settings settings);

  static Format parse(String text) {
    try {
      return Choices.parse(Format.class, "it", text);
    } catch (IllegalArgumentException e) {
      throw new TypeConversionException(e.getMessage());
    }
  }
}
