package io.cqlint.conformance.probe;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/** Reaches Cassandra's classes by name, so that one build of the probe serves every version. */
final class Reflection {
    private Reflection() {}

    static Class<?> type(String name) throws ClassNotFoundException {
        return Class.forName("org.apache.cassandra." + name);
    }

    static Object constant(String type, String name) throws ReflectiveOperationException {
        return type(type).getField(name).get(null);
    }

    static Object field(Object owner, String name) throws ReflectiveOperationException {
        return owner.getClass().getField(name).get(owner);
    }

    /** Calls a public method, a static one if the receiver is a class, and throws what it throws. */
    static Object call(Object receiver, String name, Object... arguments) throws Throwable {
        Class<?> owner = receiver instanceof Class ? (Class<?>) receiver : receiver.getClass();
        for (Method method : owner.getMethods()) {
            if (method.getName().equals(name) && accepts(method.getParameterTypes(), arguments)) {
                try {
                    method.setAccessible(true);
                    return method.invoke(receiver, arguments);
                } catch (InvocationTargetException e) {
                    throw e.getCause();
                }
            }
        }
        throw new NoSuchMethodException(owner.getName() + "." + name);
    }

    private static boolean accepts(Class<?>[] parameters, Object[] arguments) {
        if (parameters.length != arguments.length) {
            return false;
        }
        for (int i = 0; i < parameters.length; i++) {
            if (arguments[i] != null && !parameters[i].isPrimitive() && !parameters[i].isInstance(arguments[i])) {
                return false;
            }
        }
        return true;
    }
}
