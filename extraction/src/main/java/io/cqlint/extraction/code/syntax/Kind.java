package io.cqlint.extraction.code.syntax;

/** What a node means to the extractor, whatever its language calls it. */
public enum Kind {
    STRING,
    /** An expression inside a string. */
    INTERPOLATION,
    NUMBER,
    NAME,
    THIS,
    MEMBER,
    INDEX,
    /** Also a constructor call, a macro or an annotation. */
    CALL,
    /** A key and its value, in a {@link #RECORD} or as a named argument. */
    PAIR,
    /** A binary operation that is neither of the next two. */
    OPERATION,
    CONCAT,
    /** Python's {@code template % values}. */
    PERCENT,
    CAST,
    LIST,
    RECORD,
    /** A statement or an expression of which only one part runs. */
    BRANCH,
    LOOP,
    DECLARE,
    ASSIGN,
    /** {@code +=}. */
    APPEND,
    /** Names that are bound to parts of a value. */
    PATTERN,
    FUNCTION,
    PARAMETERS,
    CLASS,
    BLOCK,
    RETURN,
    /** An expression whose value is discarded. */
    STATEMENT,
    /** Never in a tree: its children take its place, as arguments. */
    ARGUMENTS,
    /** Never in a tree: its children take its place. */
    INLINED,
    OTHER
}
