package io.cqlint.extraction.code.syntax;

/** A way in which some languages differ from the others. */
public enum Trait {
    /** A block's last expression is its value. */
    BLOCKS_YIELD,
    /** A function's last child is its value if it is no block, though the grammar does not mark it as the body. */
    EXPRESSION_BODIES,
    /** A method reaches the members of its class by their bare names. */
    IMPLICIT_THIS,
    /** The first assignment declares a variable, for the whole function. */
    ASSIGNMENT_DECLARES,
    /** A string that is declared without a value is empty. */
    ZERO_VALUES,
    /** A function may change a string that is passed as {@code &mut}. */
    MUTABLE_BORROWS,
    /** The files of one folder see each other's top-level names. */
    SHARES_FOLDER,
    /** Every name belongs to a class. */
    NO_TOP_LEVEL_NAMES,
    /** A method that overrides another says so, by a habit that hardly any project breaks. */
    MARKS_OVERRIDES,
    /** Only names with a capital are seen outside their folder. */
    EXPORTS_BY_CAPITAL,
    /** {@code module::NAME} works without importing the module. */
    PATHS_NEED_NO_IMPORT,
    /** Each line of an import statement is an import of its own. */
    IMPORT_A_LINE,
    /** {@code format} fills {@code {}} and not {@code %s}. */
    FORMATS_BRACES,
    /** {@code {name}} in a format reads the variable of that name. */
    FORMATS_CAPTURE_NAMES,
    /** {@code template % values} formats. */
    PERCENT_FORMATS,
    /** {@code write!(target, ...)} appends. */
    WRITE_MACROS,
    /** {@code separator.join(items)}. */
    JOINS_ON_SEPARATOR,
    /** {@code strings.Join(items, separator)}. */
    JOINS_LIST_FIRST,
    REPLACE_ALL_TAKES_PATTERN,
    /** {@code replace} changes only the first match. */
    REPLACES_FIRST_ONLY,
    /** A function's body is a block, which the grammar also reads as a file of its own. See {@link SeparableParts}. */
    BODIES_PARSE_ALONE,
    /** At the top level, a line that ends by closing all brackets ends a declaration, so the file can be parsed in sections. */
    LINE_ENDS_DECLARATION,
    /** Repositories hold minified copies of libraries. */
    OFTEN_MINIFIED
}
