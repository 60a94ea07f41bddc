package io.cqlint.extraction.code.syntax;

/** A part that a node plays besides its {@link Kind}. A node may have several. */
public enum Role {
    /** A class, an interface, a record, an enum or a struct. */
    TYPE_DECLARATION,
    /** It holds the fields and methods of a type, or others that do. */
    MEMBERS,
    FIELD,
    METHOD,
    /** A written type, in a grammar that does not put it in a field named {@code type}. */
    TYPE,
    TYPE_PARAMETERS,
    /** It holds supertypes, or others that do. */
    SUPERTYPES,
    /** Also an attribute or a decorator. */
    ANNOTATION,
    /** It holds annotations. */
    ANNOTATIONS,
    /** Annotations that may stand before their declaration, and not inside it. */
    PRECEDES,
    IMPORT,
    /** A call that has its method's name and its receiver as two children. */
    NAMES_CALLEE,
    /** An argument that stands for all the items of its only child. */
    SPREAD,
    /** A cast whose value stands before the type. */
    VALUE_FIRST,
    /** A branch whose first child decides it. */
    CONDITION_FIRST
}
