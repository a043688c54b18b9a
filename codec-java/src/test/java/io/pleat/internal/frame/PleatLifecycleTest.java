package io.pleat.internal.frame;

import io.pleat.internal.settings.Settings;
import io.pleat.internal.stream.Framing;
import io.pleat.internal.stream.LifecycleContract;

final class PleatLifecycleTest extends LifecycleContract {
  private final Framing framing = new PleatFraming(Settings.fromSystemProperties());

  @Override
  protected Framing framing() {
    return framing;
  }
}
