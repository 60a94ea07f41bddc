package io.cqlint.extraction.language;

import io.cqlint.extraction.code.syntax.Kind;
import io.cqlint.extraction.code.syntax.Language;
import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.extraction.code.syntax.ParsedFile;
import io.cqlint.extraction.code.syntax.Syntax;
import io.cqlint.extraction.code.syntax.Trait;
import io.cqlint.grammar.tree.Span;
import java.util.List;
import org.treesitter.TSLanguage;
import org.treesitter.TreeSitterJava;

/** Java. */
final class Java extends Language {
    Java() {
        super(
                "java",
                "jvm",
                List.of("java"),
                Trait.IMPLICIT_THIS,
                Trait.BODIES_PARSE_ALONE,
                Trait.MARKS_OVERRIDES,
                Trait.NO_TOP_LEVEL_NAMES,
                Trait.REPLACE_ALL_TAKES_PATTERN);
    }

    @Override
    protected TSLanguage grammar() {
        return new TreeSitterJava();
    }

    @Override
    protected String nodeTypes() {
        return """
                STRING string_literal character_literal
                NUMBER decimal_integer_literal decimal_floating_point_literal true false
                NAME identifier
                THIS this super
                MEMBER field_access
                INDEX array_access
                CALL method_invocation object_creation_expression annotation explicit_constructor_invocation
                ARGUMENTS argument_list annotation_argument_list
                PAIR element_value_pair
                OPERATION binary_expression
                CAST cast_expression array_creation_expression
                LIST array_initializer
                BRANCH if_statement ternary_expression switch_expression switch_block switch_rule catch_clause
                LOOP for_statement enhanced_for_statement while_statement do_statement
                DECLARE variable_declarator resource
                ASSIGN assignment_expression
                FUNCTION method_declaration constructor_declaration lambda_expression
                PARAMETERS formal_parameters inferred_parameters
                CLASS class_declaration interface_declaration enum_declaration record_declaration
                BLOCK block constructor_body class_body interface_body
                RETURN return_statement
                STATEMENT expression_statement
                OTHER parenthesized_expression?
                @TYPE_DECLARATION class_declaration interface_declaration enum_declaration record_declaration
                @MEMBERS class_body interface_body enum_body enum_body_declarations formal_parameters
                @FIELD field_declaration constant_declaration formal_parameter
                @METHOD method_declaration
                @TYPE_PARAMETERS type_parameters
                @SUPERTYPES superclass super_interfaces extends_interfaces type_list
                @ANNOTATION annotation marker_annotation
                @ANNOTATIONS modifiers
                @IMPORT import_declaration
                @NAMES_CALLEE method_invocation
                @CONDITION_FIRST if_statement
                """;
    }

    /**
     * Looks for {@code name(...)} and perhaps a {@code throws} clause before the brace. A capitalized name is that of a
     * constructor, a record or an enum constant, whose body would not parse as a plain block.
     */
    @Override
    protected boolean opensBody(String text, Span brackets, int brace) {
        int name = brackets.start();
        while (name > 0 && ParsedFile.isWordPart(text.charAt(name - 1))) {
            name--;
        }
        int next = brackets.end();
        while (next < brace && text.charAt(next) <= ' ') {
            next++;
        }
        return Character.isLowerCase(text.charAt(name))
                && !text.startsWith("switch(", name)
                && !text.startsWith("new ", name - "new ".length())
                && (next == brace || (text.startsWith("throws ", next) && text.lastIndexOf(';', brace) < next));
    }

    /** In {@code case A -> value;} the statement passes its value on to the switch, as a cast does. */
    @Override
    protected Kind kindOf(Node node, Kind listed) {
        return listed == Kind.STATEMENT && node.parent().type().equals("switch_rule") ? Kind.CAST : listed;
    }

    @Override
    public boolean namesMethod(Node reference) {
        Node parent = reference.parent();
        return parent.is(Kind.FUNCTION)
                ? reference.equals(declaredName(parent))
                : !Syntax.called(reference).equals(reference);
    }

    /** A text block drops the indentation that all its lines share. */
    @Override
    public int continuationIndent(Node literal) {
        return literal.text()
                .lines()
                .skip(1)
                .filter(line -> !line.isBlank())
                .mapToInt(line -> line.length() - line.stripLeading().length())
                .min()
                .orElse(0);
    }

    @Override
    public String otherEscape(String letter) {
        return letter.equals("s") ? " " : letter;
    }
}
