package io.cqlint.analysis.difference;

import io.cqlint.grammar.tree.ObjectKind;
import java.util.List;

/**
 * One step from one schema to another.
 *
 * @param object the name of what it changes, as CQL spells it
 * @param cql without a semicolon
 * @param notes for an impossible change, why it is, and then what to do
 */
public record Step(Effect effect, ObjectKind kind, String object, String cql, List<String> notes) {
    public enum Effect {
        KEEPS_DATA,
        /** It loses data, or is of use only with a statement that does. */
        LOSES_DATA,
        /** No ALTER makes the change. The statement creates what can take the object's place. */
        REPLACES,
        /** The server would refuse the statement. */
        REFUSED
    }

    public boolean isImpossible() {
        return effect == Effect.REPLACES || effect == Effect.REFUSED;
    }
}
