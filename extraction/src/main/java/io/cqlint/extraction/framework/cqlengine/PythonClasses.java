package io.cqlint.extraction.framework.cqlengine;

import io.cqlint.extraction.code.syntax.Kind;
import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.extraction.code.syntax.ParsedFile;
import io.cqlint.extraction.code.syntax.Role;
import io.cqlint.extraction.code.value.Names;
import io.cqlint.extraction.framework.FileCode;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the project's class behind a Python name, and tells it from a library's class of the same name. */
final class PythonClasses {
    private static final Pattern PACKAGE = Pattern.compile("\\w++\\s++(\\w*+)");

    private final FileCode code;

    PythonClasses(FileCode code) {
        this.code = code;
    }

    @Nullable
    Node classOf(Node expression) {
        if (expression.text().equals("cls") || expression.text().equals("self.__class__")) {
            return expression.enclosing(Kind.CLASS).isRoot() ? null : expression.enclosing(Kind.CLASS);
        }
        Node name = code.names().literalOf(expression);
        if ((!name.is(Kind.NAME) && !name.is(Kind.MEMBER)) || code.names().find(name) != null) {
            return null;
        }
        return named(name.file(), name.text());
    }

    /** @param dotted a class's name, with any modules before it */
    @Nullable
    Node named(ParsedFile file, String dotted) {
        String first = dotted.split("\\.", -1)[0].strip();
        Node type = code.modules()
                .classNamed(file, dotted.substring(dotted.lastIndexOf('.') + 1).strip());
        if (type == null || (type.file().equals(file) && first.equals(dotted))) {
            return type;
        }
        String statement = importOf(file, first);
        Matcher top = PACKAGE.matcher(statement);
        if (!top.lookingAt()) {
            return first.equals(dotted) && file.text().contains("import *") ? type : null;
        }
        // A relative import has no first word. Any other begins with a folder or a file of the project.
        String path = type.file().path().toString().replace('\\', '/');
        return top.group(1).isEmpty() || path.matches("(?s).*/" + top.group(1) + "[/.].*") ? type : null;
    }

    /** Whether an expression begins with a name that is imported from one of cqlengine's packages. */
    boolean isLibrary(Node expression) {
        String statement = importOf(expression.file(), expression.text().split("\\W", -1)[0]);
        return Cqlengine.LIBRARIES.stream().anyMatch(statement::contains);
    }

    private static String importOf(ParsedFile file, String name) {
        for (Node reference : Names.references(file.root(), name)) {
            for (Node node = reference; !node.isRoot(); node = node.parent()) {
                if (node.has(Role.IMPORT) && !isInModulePath(node, reference)) {
                    return node.text();
                }
            }
        }
        return "";
    }

    private static boolean isInModulePath(Node statement, Node reference) {
        Node module = statement.child("module_name");
        return module != null && module.contains(reference);
    }
}
