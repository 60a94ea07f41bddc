package io.cqlint.extraction.code.trace;

import io.cqlint.extraction.code.index.Modules;
import io.cqlint.extraction.code.syntax.Declarations;
import io.cqlint.extraction.code.syntax.Kind;
import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.extraction.code.syntax.Syntax;
import io.cqlint.extraction.code.value.Names;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the constructors of the project's classes, in languages that name them after the class. */
record Constructors(Modules modules) {

    /** The constructor that a {@code new} runs, if only one takes that many arguments. */
    @Nullable
    Node of(Node construction) {
        List<Node> all = allOf(construction);
        List<Node> fitting = all.stream()
                .filter(constructor -> Declarations.parameters(constructor).size()
                        == Syntax.arguments(construction).size())
                .toList();
        boolean variadic = all.stream()
                .flatMap(constructor -> Declarations.parameters(constructor).stream())
                .anyMatch(Operands::isVariadic);
        return fitting.size() == 1 && !variadic ? fitting.get(0) : null;
    }

    /** Whether no other code makes an object of the class. C# can make one without naming the class, so it is left out. */
    boolean isOnlyOne(Node construction) {
        String name = Syntax.name(construction);
        if (!construction.language().family().equals("jvm")
                || allOf(construction).size() != 1) {
            return false;
        }
        Pattern making = Pattern.compile("\\b" + Pattern.quote(name) + "\\s*+(?:<[^(){};]*+)?(?:\\(|::new)");
        long mentions = modules.mentioning(name).stream()
                .flatMap(source -> making.matcher(source.file().text()).results())
                .limit(3)
                .count();
        // The constructor's own declaration, and this call.
        return mentions == 2;
    }

    private List<Node> allOf(Node construction) {
        String name = Syntax.name(construction);
        Node type = name.isEmpty() ? null : modules.classNamed(construction.file(), name);
        return type == null
                ? List.of()
                : Names.references(type, name).stream()
                        .filter(mention -> mention.parent().is(Kind.FUNCTION)
                                && mention.equals(Syntax.declaredName(mention.parent()))
                                && mention.enclosing(Kind.CLASS).equals(type))
                        .map(Node::parent)
                        .toList();
    }
}
