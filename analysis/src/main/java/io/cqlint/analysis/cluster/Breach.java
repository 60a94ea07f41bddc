package io.cqlint.analysis.cluster;

import io.cqlint.grammar.tree.Span;

/**
 * Something in a statement that a node's settings forbid or warn of.
 *
 * @param what worded as a clause
 * @param setting the key and its value, as {@code cassandra.yaml} has them
 */
public record Breach(Span span, Effect effect, String what, String setting) {
    public enum Effect {
        REFUSED,
        /** Guardrails do not bind superusers. */
        REFUSED_TO_ORDINARY_USERS,
        WARNED
    }
}
