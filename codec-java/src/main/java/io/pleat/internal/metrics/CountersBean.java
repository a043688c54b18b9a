package io.pleat.internal.metrics;

import io.pleat.internal.log.Log;
import java.lang.management.ManagementFactory;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.management.Attribute;
import javax.management.AttributeList;
import javax.management.AttributeNotFoundException;
import javax.management.DynamicMBean;
import javax.management.InstanceAlreadyExistsException;
import javax.management.JMException;
import javax.management.MBeanAttributeInfo;
import javax.management.MBeanInfo;
import javax.management.ObjectName;
import javax.management.ReflectionException;

/**
 * Shows {@link Counters} over JMX, as {@code io.pleat:type=Counters,loader=N}. Each class loader
 * that has Pleat takes the lowest N that is free, from 1, and gives it up when it is collected.
 */
public final class CountersBean {
  private static final AtomicBoolean SETTLED = new AtomicBoolean();

  private CountersBean() {}

  /** Registers the bean, unless that has been tried or ruled out. A failure is only a warning. */
  public static void registerOnce() {
    if (SETTLED.get() || SETTLED.getAndSet(true)) {
      return;
    }
    try {
      Bean.register();
    } catch (IllegalStateException | SecurityException | LinkageError e) {
      // A runtime can be built without the module java.management.
      Log.warnOnce("Pleat cannot show its counters over JMX: " + e);
    }
  }

  /** Spares a short-lived process the time that JMX takes to start. */
  public static void neverRegister() {
    SETTLED.set(true);
  }

  private static final class Bean implements DynamicMBean {
    private static final WeakBean SHOWN = new WeakBean(new Bean());

    static void register() {
      for (int loader = 1; ; loader++) {
        try {
          ObjectName name = new ObjectName("io.pleat:type=Counters,loader=" + loader);
          SHOWN.register(ManagementFactory.getPlatformMBeanServer(), name);
          return;
        } catch (InstanceAlreadyExistsException e) {
          // Another class loader has this number.
        } catch (JMException | ReflectiveOperationException e) {
          throw new IllegalStateException(e);
        }
      }
    }

    @Override
    public MBeanInfo getMBeanInfo() {
      MBeanAttributeInfo[] attributes =
          Counters.names().stream()
              .map(name -> new MBeanAttributeInfo(name, "long", name, true, false, false))
              .toArray(MBeanAttributeInfo[]::new);
      return new MBeanInfo(
          Counters.class.getName(), "What Pleat's engines have done", attributes, null, null, null);
    }

    @Override
    public Object getAttribute(String name) throws AttributeNotFoundException {
      if (!Counters.names().contains(name)) {
        throw new AttributeNotFoundException(name);
      }
      return Counters.get(name);
    }

    @Override
    public AttributeList getAttributes(String[] names) {
      Map<String, Long> values = Counters.snapshot();
      AttributeList attributes = new AttributeList();
      for (String name : names) {
        if (values.containsKey(name)) {
          attributes.add(new Attribute(name, values.get(name)));
        }
      }
      return attributes;
    }

    @Override
    public void setAttribute(Attribute attribute) throws AttributeNotFoundException {
      throw new AttributeNotFoundException(attribute.getName() + " is read-only");
    }

    @Override
    public AttributeList setAttributes(AttributeList attributes) {
      return new AttributeList();
    }

    @Override
    public Object invoke(String operation, Object[] arguments, String[] signature)
        throws ReflectionException {
      throw new ReflectionException(new NoSuchMethodException(operation));
    }
  }
}
