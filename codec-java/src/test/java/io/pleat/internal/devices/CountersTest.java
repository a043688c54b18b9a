package io.pleat.internal.devices;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.pleat.internal.buffer.Region;
import io.pleat.internal.gzip.DeflateCodec;
import io.pleat.internal.loader.Probe;
import io.pleat.internal.metrics.Counters;
import io.pleat.internal.settings.DeflateLevel;
import io.pleat.internal.settings.Settings;
import io.pleat.internal.stream.Sample;
import java.lang.management.ManagementFactory;
import java.net.URLClassLoader;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import javax.management.Attribute;
import javax.management.AttributeNotFoundException;
import javax.management.JMException;
import javax.management.MBeanAttributeInfo;
import javax.management.MBeanServer;
import javax.management.ObjectName;
import org.junit.jupiter.api.Test;

final class CountersTest {
  private static final MBeanServer SERVER = ManagementFactory.getPlatformMBeanServer();

  private final DeflateCodec codec =
      DeflateCodec.of(Settings.from(Map.of("pleat.engine", "software"), ""), DeflateLevel.DEFAULT);

  @Test
  void jmxShowsTheBlocksTheBytesAndTheTimeOfAnEngine() throws Exception {
    byte[] raw = Sample.TEXT.bytes(50_000);
    Region data = Region.of(new byte[DeflateCodec.maxCompressedSize(raw.length)]);
    Map<String, Long> before = overJmx();

    long size = codec.compress(Region.of(raw), data, /* last= */ true);
    codec.decompress(data, Region.of(raw));
    codec.decompress(data, Region.of(raw));

    Map<String, Long> rises = overJmx();
    rises.replaceAll((name, value) -> value - before.get(name));
    rises.remove("frame.java.compress.blocks");
    rises.values().removeIf(rise -> rise == 0);
    assertThat(rises.remove("deflate.software.compress.nanos")).isPositive();
    assertThat(rises.remove("deflate.software.decompress.nanos")).isPositive();
    assertThat(rises)
        .isEqualTo(
            Map.of(
                "deflate.software.compress.blocks", 1L,
                "deflate.software.compress.rawBytes", 50_000L,
                "deflate.software.compress.compressedBytes", size,
                "deflate.software.decompress.blocks", 2L,
                "deflate.software.decompress.rawBytes", 100_000L,
                "deflate.software.decompress.compressedBytes", 2 * size));
  }

  @Test
  void countersCannotBeSetAndAnUnknownOneIsNamed() throws JMException {
    ObjectName bean = ownBean();
    Attribute zero = new Attribute("fallback.iaa.busy", 0L);

    assertThrows(AttributeNotFoundException.class, () -> SERVER.setAttribute(bean, zero));
    assertThat(assertThrows(JMException.class, () -> SERVER.getAttribute(bean, "fallback.gpu")))
        .hasMessage("fallback.gpu");
  }

  @Test
  void aSecondClassLoaderGetsABeanOfItsOwn() throws Exception {
    Set<ObjectName> before = beans();
    try (URLClassLoader loader = Probe.freshLoader()) {
      Class.forName(Counters.class.getName(), /* initialize= */ true, loader);
      Set<ObjectName> added = beans();
      added.removeAll(before);

      assertThat(added).hasSize(1);
      ObjectName bean = added.iterator().next();
      assertThat(SERVER.getAttribute(bean, "deflate.software.compress.blocks")).isEqualTo(0L);
      SERVER.unregisterMBean(bean);
    }
  }

  private static Map<String, Long> overJmx() throws JMException {
    ObjectName bean = ownBean();
    Map<String, Long> values = new HashMap<>();
    for (MBeanAttributeInfo info : SERVER.getMBeanInfo(bean).getAttributes()) {
      values.put(info.getName(), (Long) SERVER.getAttribute(bean, info.getName()));
    }
    return values;
  }

  private static ObjectName ownBean() throws JMException {
    // Only this class loader's bean follows its counters.
    Counters.JAVA_PLEAT.add(Counters.Direction.COMPRESS, 1, 0, 0);
    String name = "frame.java.compress.blocks";
    for (ObjectName bean : beans()) {
      if (SERVER.getAttribute(bean, name).equals(Counters.get(name))) {
        return bean;
      }
    }
    throw new AssertionError("making a codec has registered no bean");
  }

  private static Set<ObjectName> beans() throws JMException {
    return SERVER.queryNames(new ObjectName("io.pleat:type=Counters,loader=*"), null);
  }
}
