package io.cqlint.extraction.framework.cqlengine;

import io.cqlint.extraction.code.index.Source;
import io.cqlint.extraction.code.model.DeclarationReader;
import io.cqlint.extraction.code.model.TypeDeclaration;
import io.cqlint.extraction.code.syntax.Declarations;
import io.cqlint.extraction.code.syntax.Kind;
import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.extraction.code.syntax.ParsedFile;
import io.cqlint.extraction.code.syntax.Role;
import io.cqlint.extraction.code.syntax.Syntax;
import io.cqlint.extraction.framework.FileCode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds the project's class behind a Python name by following imports, since many classes share a name. */
final class PythonClasses {
    private static final int MAX_DEPTH = 8;

    private final FileCode code;
    private final Map<List<Object>, Optional<Node>> known = new HashMap<>();

    PythonClasses(FileCode code) {
        this.code = code;
    }

    @Nullable
    Node classOf(Node expression) {
        return classOf(expression, 0);
    }

    private @Nullable Node classOf(Node expression, int depth) {
        if (expression.text().equals("cls") || expression.text().equals("self.__class__")) {
            return expression.enclosing(Kind.CLASS).isRoot() ? null : expression.enclosing(Kind.CLASS);
        }
        if (depth > MAX_DEPTH || (!expression.is(Kind.NAME) && !expression.is(Kind.MEMBER))) {
            return null;
        }
        Node receiver = Syntax.receiver(expression);
        Node owner = receiver == null || receiver.is(Kind.THIS) ? null : classOf(receiver, depth + 1);
        Node value = owner != null
                ? attribute(owner, Syntax.name(expression), depth)
                : code.names().literalOf(expression);
        if (value == null || !value.equals(expression)) {
            return value == null ? null : classOf(value, depth + 1);
        }
        return code.names().find(expression) == null ? named(expression.file(), expression.text()) : null;
    }

    /** The value of a class's attribute, such as the model that a repository is for. */
    private @Nullable Node attribute(Node owner, String name, int depth) {
        TypeDeclaration type = DeclarationReader.typeAt(owner);
        Node value = type == null ? null : ModelClass.attribute(List.of(type), name);
        for (Node base : Declarations.supertypes(owner)) {
            Node parent = value == null ? classOf(base, depth + 1) : null;
            value = parent == null ? value : attribute(parent, name, depth + 1);
        }
        return value;
    }

    /** @param dotted a class's name, with any modules before it */
    @Nullable
    Node named(ParsedFile file, String dotted) {
        return dotted.matches("[\\w.]++")
                ? known.computeIfAbsent(
                                List.of(file.path(), dotted), key -> Optional.ofNullable(lookUp(file, dotted, 0)))
                        .orElse(null)
                : null;
    }

    private @Nullable Node lookUp(ParsedFile file, String dotted, int depth) {
        String first = dotted.split("\\.", -1)[0];
        String target = importedAs(file, first);
        if (target != null) {
            return inModule(file, target + dotted.substring(first.length()), depth);
        }
        if (!code.modules().sourceOf(file).declares(dotted)) {
            return throughWildcards(file, dotted, depth);
        }
        return code.modules().classNamed(file, dotted);
    }

    private @Nullable Node throughWildcards(ParsedFile file, String name, int depth) {
        Node found = null;
        for (Node statement : file.root().children()) {
            Node module = statement.text().endsWith("*") ? statement.child("module_name") : null;
            found = module == null || found != null ? found : inModule(file, join(module.text(), name), depth);
        }
        return found;
    }

    /** @param path a module's and then a class's name, relative to the file if it begins with dots */
    private @Nullable Node inModule(ParsedFile from, String path, int depth) {
        String name = path.substring(path.lastIndexOf('.') + 1);
        String module = path.substring(0, path.length() - name.length());
        String inner = module.replaceFirst("^\\.++", "");
        Path folder = from.path();
        for (int up = inner.length(); up < module.length() && folder.getParent() != null; up++) {
            folder = folder.getParent();
        }
        // A package's root may be any folder, so an absolute import is matched by the end of a file's path.
        Path stem = inner.equals(module) ? Path.of(inner.replace('.', '/')) : folder.resolve(inner.replace('.', '/'));
        Path asFile = stem.resolveSibling(stem.getFileName() + ".py");
        Source home = null;
        for (Source source : depth > MAX_DEPTH || module.isEmpty() ? List.<Source>of() : homesOf(name)) {
            boolean fits = source.path().endsWith(asFile) || source.path().endsWith(stem.resolve("__init__.py"));
            home = fits && (home == null || distance(from, source) < distance(from, home)) ? source : home;
        }
        return home == null ? null : lookUp(code.modules().parse(home), name, depth + 1);
    }

    /** The files that may declare a name, or pass it on. */
    private List<Source> homesOf(String name) {
        List<Source> homes = new ArrayList<>(code.modules().mentioning(name));
        if (homes.stream().noneMatch(source -> source.declares(name))) {
            return List.of();
        }
        code.modules().mentioning("import").stream()
                .filter(source -> source.path().endsWith("__init__.py"))
                .forEach(homes::add);
        return homes;
    }

    private static int distance(ParsedFile from, Source to) {
        return from.path().relativize(to.path()).getNameCount();
    }

    /** Whether an expression begins with a name that is imported from one of cqlengine's packages. */
    boolean isLibrary(Node expression) {
        String target = importedAs(expression.file(), expression.text().split("\\W", -1)[0]);
        String path = target == null ? wildcards(expression.file()) : target + expression.text();
        return Cqlengine.LIBRARIES.stream().anyMatch(path::contains) && (target != null || classOf(expression) == null);
    }

    private static String wildcards(ParsedFile file) {
        return file.root().children().stream()
                .filter(statement ->
                        statement.has(Role.IMPORT) && statement.text().endsWith("*"))
                .map(Node::text)
                .collect(Collectors.joining());
    }

    /** The dotted path that a name is imported from, with its original name at the end. Null if it is not imported. */
    private static @Nullable String importedAs(ParsedFile file, String name) {
        for (int offset : file.offsetsOf(name, 0, file.text().length())) {
            Node item = file.at(offset);
            while (!item.isRoot() && !item.parent().has(Role.IMPORT)) {
                item = item.parent();
            }
            Node alias = item.child("alias");
            Node original = alias == null ? item : item.child("name");
            boolean binds = !item.isRoot()
                    && !item.field().equals("module_name")
                    && (alias == null ? item : alias).start() == offset;
            if (binds && original != null) {
                Node module = item.parent().child("module_name");
                return module != null ? join(module.text(), original.text()) : alias != null ? original.text() : name;
            }
        }
        return null;
    }

    private static String join(String module, String name) {
        return (module.endsWith(".") ? module + name : module + "." + name).replaceAll("[^\\w.]", "");
    }
}
