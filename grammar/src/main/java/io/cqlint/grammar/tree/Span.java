package io.cqlint.grammar.tree;

/** A range of a script's text in UTF-16 offsets, the end excluded. */
public record Span(int start, int end) {
    /** From this span's start to the end of {@code last}. */
    public Span through(Span last) {
        return new Span(start, last.end);
    }

    public boolean contains(int offset) {
        return start <= offset && offset < end;
    }

    public String of(String text) {
        return text.substring(start, end);
    }
}
