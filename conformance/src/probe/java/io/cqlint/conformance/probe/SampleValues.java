package io.cqlint.conformance.probe;

import static io.cqlint.conformance.probe.Reflection.call;
import static io.cqlint.conformance.probe.Reflection.field;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Makes a value for a bind marker, in the native protocol's encoding. */
final class SampleValues {
    private SampleValues() {}

    static byte[] of(Object type) throws Throwable {
        switch (type.getClass().getSimpleName()) {
            case "ReversedType":
                return of(field(type, "baseType"));
            case "ListType":
            case "SetType":
                return sequence(true, Collections.singletonList(call(type, "getElementsType")));
            case "MapType":
                return sequence(true, Arrays.asList(call(type, "getKeysType"), call(type, "getValuesType")));
            case "TupleType":
            case "UserType":
                return sequence(false, (List<?>) call(type, "allTypes"));
            case "VectorType":
                return repeated(of(field(type, "elementType")), (Integer) field(type, "dimension"));
            case "CounterColumnType":
                return new byte[Long.BYTES];
            case "BooleanType":
                return new byte[] {1};
            case "BytesType":
            case "InetAddressType":
                return new byte[] {127, 0, 0, 1};
            case "DurationType":
                return parsed(type, "2m");
            case "UUIDType":
            case "TimeUUIDType":
                return parsed(type, "50554d6e-29bb-11e5-b345-feff819cdc9f");
            default:
                return parsed(type, "2");
        }
    }

    private static byte[] parsed(Object type, String text) throws Throwable {
        ByteBuffer value = ((ByteBuffer) call(type, "fromString", text)).duplicate();
        byte[] bytes = new byte[value.remaining()];
        value.get(bytes);
        return bytes;
    }

    /** A collection of one element, or the fields of a tuple. */
    private static byte[] sequence(boolean counted, List<?> types) throws Throwable {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        if (counted) {
            out.writeInt(1);
        }
        for (Object type : types) {
            byte[] part = of(type);
            out.writeInt(part.length);
            out.write(part);
        }
        return bytes.toByteArray();
    }

    private static byte[] repeated(byte[] element, int times) {
        ByteBuffer all = ByteBuffer.allocate(element.length * times);
        while (all.hasRemaining()) {
            all.put(element);
        }
        return all.array();
    }
}
