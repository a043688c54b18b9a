package io.pleat.internal.pleat;

import io.pleat.internal.settings.Settings;
import io.pleat.internal.stream.ResourceContract;
import io.pleat.internal.stream.Subject;

final class PleatResourceTest extends ResourceContract {
  PleatResourceTest() {
    super(new Subject(new PleatFraming(Settings.fromSystemProperties())));
  }

  @Override
  protected boolean isQuick() {
    return true;
  }
}
