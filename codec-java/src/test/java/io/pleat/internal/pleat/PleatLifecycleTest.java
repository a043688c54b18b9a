package io.pleat.internal.pleat;

import io.pleat.internal.settings.Settings;
import io.pleat.internal.stream.LifecycleContract;
import io.pleat.internal.stream.Subject;

final class PleatLifecycleTest extends LifecycleContract {
  PleatLifecycleTest() {
    super(new Subject(new PleatFraming(Settings.fromSystemProperties())));
  }
}
