package io.cqlint.analysis.call;

import io.cqlint.analysis.value.Slot;
import io.cqlint.grammar.tree.Span;
import org.jspecify.annotations.Nullable;

/**
 * One marker of a statement.
 *
 * @param name its own, or the one that the server gives it; null if that is not known
 * @param slot null if its type is not known
 * @param required the server refuses the statement if it is left unset
 * @param listed it is the only item between the brackets after IN
 */
public record BindMarker(
        Span span, @Nullable String name, @Nullable Slot slot, boolean required, boolean listed) {}
