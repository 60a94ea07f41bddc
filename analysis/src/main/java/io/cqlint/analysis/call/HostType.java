package io.cqlint.analysis.call;

import java.util.List;

/**
 * A type of the program's language, or an accessor such as {@code getInt} that stands for one.
 *
 * @param name as the driver's {@link Acceptance} spells it
 * @param shown as messages spell it
 */
public record HostType(String name, String shown, List<HostType> arguments) {
    public static HostType of(String name) {
        return new HostType(name, name, List.of());
    }
}
