package io.pleat.internal.metrics;

import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleProxies;
import java.lang.invoke.MethodHandles;
import java.lang.ref.Cleaner;
import java.lang.ref.WeakReference;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import javax.management.DynamicMBean;
import javax.management.JMException;
import javax.management.MBeanServer;
import javax.management.ObjectName;

/**
 * Shows a bean over JMX only for as long as somebody else holds it.
 *
 * <p>The server lives as long as the JVM. Any object of Pleat's classes that it held, a lambda too,
 * would keep Pleat's class loader and native library from being unloaded. So the server gets a
 * stand-in that is made only of the JDK's classes: a proxy, method handles and a weak reference.
 */
final class WeakBean implements InvocationHandler {
  private final DynamicMBean bean;

  WeakBean(DynamicMBean bean) {
    this.bean = bean;
  }

  /** Registers a stand-in, which is unregistered once this object has been collected. */
  void register(MBeanServer server, ObjectName name)
      throws JMException, ReflectiveOperationException {
    MethodHandles.Lookup lookup = MethodHandles.publicLookup();
    MethodHandle get =
        lookup
            .bind(new WeakReference<>(this), "get", methodType(Object.class))
            .asType(methodType(InvocationHandler.class));
    MethodHandle invoke =
        lookup.findVirtual(
            InvocationHandler.class,
            "invoke",
            methodType(Object.class, Object.class, Method.class, Object[].class));
    MethodHandle unregister =
        lookup
            .findVirtual(
                MBeanServer.class, "unregisterMBean", methodType(void.class, ObjectName.class))
            .bindTo(server)
            .bindTo(name);

    InvocationHandler forwarder =
        implement(InvocationHandler.class, MethodHandles.collectArguments(invoke, 0, get));
    Class<?>[] types = {DynamicMBean.class};
    server.registerMBean(Proxy.newProxyInstance(null, types, forwarder), name);
    Cleaner.create().register(this, implement(Runnable.class, unregister));
  }

  // Before JDK 22, the class of the result goes into the thread's context class loader.
  private static <T> T implement(Class<T> type, MethodHandle method) {
    Thread thread = Thread.currentThread();
    ClassLoader context = thread.getContextClassLoader();
    thread.setContextClassLoader(ClassLoader.getPlatformClassLoader());
    try {
      return MethodHandleProxies.asInterfaceInstance(type, method);
    } finally {
      thread.setContextClassLoader(context);
    }
  }

  @Override
  public Object invoke(Object standIn, Method method, Object[] arguments) throws Throwable {
    // The proxy's class keeps that object, and on JDK 11 that object would keep its last caller.
    Method own = method.getDeclaringClass().getMethod(method.getName(), method.getParameterTypes());
    try {
      return own.invoke(bean, arguments);
    } catch (InvocationTargetException e) {
      throw e.getTargetException();
    }
  }
}
