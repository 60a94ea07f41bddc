package io.cqlint.grammar.tree;

/** An identifier. {@code text} is what the server stores: lower case unless it was quoted. */
public record Name(String text, Form form, Span span) {
    public enum Form {
        PLAIN,
        QUOTED,
        /** Wholly or partly a placeholder, so the real name is unknown. */
        HOLE
    }

    public boolean isHole() {
        return form == Form.HOLE;
    }
}
