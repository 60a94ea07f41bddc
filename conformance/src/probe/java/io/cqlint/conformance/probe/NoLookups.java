package io.cqlint.conformance.probe;

import java.lang.reflect.Field;
import java.lang.reflect.Proxy;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * Cassandra looks up any text that it is given for an {@code inet}. This keeps generated text off the network, and the
 * answers the same on every machine: only this machine has a name.
 */
final class NoLookups {
    private NoLookups() {}

    /** Must run before the JVM's first lookup. */
    static void install() throws ReflectiveOperationException {
        if (!System.getProperty("java.version").startsWith("1.8")) {
            return; // later JVMs are given jdk.net.hosts.file
        }
        Class<?> service = Class.forName("sun.net.spi.nameservice.NameService");
        List<String> known = Arrays.asList(System.getProperty("probe.hosts").split(" "));
        Object resolver = Proxy.newProxyInstance(null, new Class<?>[] {service}, (proxy, method, arguments) -> {
            if (!known.contains(arguments[0])) {
                throw new UnknownHostException(String.valueOf(arguments[0]));
            }
            return new InetAddress[] {InetAddress.getLoopbackAddress()};
        });
        Field services = InetAddress.class.getDeclaredField("nameServices");
        services.setAccessible(true);
        services.set(null, Collections.singletonList(resolver));
    }
}
