package io.cqlint.grammar.tree;

/** Replaces a span of a script's text. */
public record Edit(Span span, String replacement) {}
