package io.pleat.hosttests;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import javax.management.JMException;
import javax.management.MBeanAttributeInfo;
import javax.management.MBeanServer;
import javax.management.ObjectName;

/** Reads Pleat's counters in this JVM as a monitoring agent would. */
final class JmxCounters {
  private JmxCounters() {}

  /** The names of those that have counted anything since the JVM started. */
  static List<String> thatAreNotZero() throws IOException {
    MBeanServer server = ManagementFactory.getPlatformMBeanServer();
    List<String> names = new ArrayList<>();
    try {
      for (ObjectName bean : server.queryNames(new ObjectName("io.pleat:type=Counters,*"), null)) {
        for (MBeanAttributeInfo counter : server.getMBeanInfo(bean).getAttributes()) {
          if ((Long) server.getAttribute(bean, counter.getName()) != 0) {
            names.add(counter.getName());
          }
        }
      }
    } catch (JMException e) {
      throw new IOException(e);
    }
    return names;
  }
}
