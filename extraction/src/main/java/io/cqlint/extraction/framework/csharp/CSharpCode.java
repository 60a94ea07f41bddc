package io.cqlint.extraction.framework.csharp;

import io.cqlint.extraction.code.index.Source;
import io.cqlint.extraction.code.model.DeclarationReader;
import io.cqlint.extraction.code.model.Declared;
import io.cqlint.extraction.code.model.Field;
import io.cqlint.extraction.code.model.Method;
import io.cqlint.extraction.code.model.TypeDeclaration;
import io.cqlint.extraction.code.model.TypeRef;
import io.cqlint.extraction.code.syntax.Declarations;
import io.cqlint.extraction.code.syntax.Kind;
import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.extraction.code.syntax.Syntax;
import io.cqlint.extraction.code.value.Variable;
import io.cqlint.extraction.framework.FileCode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What C# code says about types: generic calls, lambdas, and the class behind a name. */
final class CSharpCode {
    private static final int MAX_DEPTH = 8;
    private static final Pattern NAMESPACE = Pattern.compile("(?m)^\\W*+namespace\\s++([\\w.]++)");
    private static final Pattern USING =
            Pattern.compile("(?m)^\\W*+(?:global\\s++)?using\\s++(?:(\\w++)\\s*+=\\s*+)?([\\w.]++)\\s*+;");

    /** LINQ's methods whose items are of another type than their receiver's. */
    private static final Pattern CHANGES_ITEMS = Pattern.compile("Select(?:Many)?|GroupBy|Chunk|Zip|Join|ToDictionary");

    private final FileCode code;
    private final Map<List<Object>, Optional<TypeDeclaration>> classes = new HashMap<>();

    CSharpCode(FileCode code) {
        this.code = code;
    }

    /** The calls of a method or a constructor, with type arguments or without. */
    static List<Node> callsNamed(Node scope, String name) {
        List<Node> calls = new ArrayList<>();
        for (int offset : scope.file().offsetsOf(name, scope.start(), scope.end())) {
            Node word = scope.file().at(offset);
            Node call = word.enclosing(Kind.CALL);
            Node callee = call.isRoot() ? null : Syntax.callee(call);
            if (word.is(Kind.NAME)
                    && callee != null
                    && callee.contains(word)
                    && Syntax.name(call).equals(name)) {
                calls.add(call);
            }
        }
        return calls.stream().distinct().toList();
    }

    /** The name that a call calls, with its type arguments. */
    static TypeRef calleeOf(Node call) {
        Node callee = Syntax.callee(call);
        Node name = callee != null && callee.is(Kind.MEMBER) ? Syntax.last(callee) : callee;
        return TypeRef.of(name == null ? call : name);
    }

    static @Nullable TypeRef typeArgument(Node call) {
        List<TypeRef> arguments = calleeOf(call).arguments();
        return arguments.size() == 1 ? arguments.get(0) : null;
    }

    static boolean isNew(Node call) {
        return call.is(Kind.CALL) && call.child("type") != null;
    }

    /** The arguments of a call, with a named one's value in its place. */
    static List<Node> values(Node call) {
        return Syntax.arguments(call).stream()
                .map(argument -> argument.is(Kind.PAIR)
                        ? Objects.requireNonNullElse(Syntax.value(argument), argument)
                        : argument)
                .toList();
    }

    /** The property that {@code x => x.Name} selects, or null. */
    static @Nullable Node selected(Node lambda) {
        Node body = lambda.is(Kind.FUNCTION) ? Syntax.last(lambda) : null;
        return body != null && body.is(Kind.MEMBER) ? body : null;
    }

    /** The type of an expression, where a declaration or a constructor spells it. */
    @Nullable
    TypeRef typeOf(Node expression) {
        return typeOf(expression, 0);
    }

    private @Nullable TypeRef typeOf(Node expression, int depth) {
        if (expression.is(Kind.CALL)) {
            return resultOf(expression, depth);
        }
        Node declaration = depth > MAX_DEPTH ? null : declarationOf(expression, depth);
        TypeRef declared = declaration == null ? null : DeclarationReader.declaredType(declaration);
        if (declaration == null || declared != null) {
            return declared;
        }
        Node holder = declaration.parent();
        Node value = holder.is(Kind.DECLARE) ? Syntax.value(holder) : null;
        Node items = holder.is(Kind.LOOP)
                ? holder.child("right")
                : holder.is(Kind.FUNCTION) ? Syntax.receiver(holder.parent()) : null;
        return value != null ? typeOf(value, depth + 1) : items != null ? itemOf(items, depth + 1) : null;
    }

    /** The type of a collection's items. */
    private @Nullable TypeRef itemOf(Node items, int depth) {
        Node node = code.names().literalOf(items);
        Node receiver = node.is(Kind.CALL) && typeArgument(node) == null ? Syntax.receiver(node) : null;
        if (receiver != null && depth <= MAX_DEPTH) {
            Node last = Syntax.last(node);
            Node made = last != null && last.is(Kind.FUNCTION) ? Syntax.last(last) : null;
            if (Syntax.name(node).equals("Select") && made != null && isNew(made)) {
                return calleeOf(made);
            }
            return CHANGES_ITEMS.matcher(Syntax.name(node)).matches() ? null : itemOf(receiver, depth + 1);
        }
        if (node.is(Kind.CALL) && typeArgument(node) != null) {
            return typeArgument(node);
        }
        TypeRef collection = typeOf(items, depth + 1);
        return collection != null && collection.arguments().size() == 1
                ? collection.arguments().get(0)
                : null;
    }

    /** A generic method is taken to yield its only type argument, as those that look up or convert an object do. */
    private @Nullable TypeRef resultOf(Node call, int depth) {
        if (isNew(call)) {
            return calleeOf(call);
        }
        if (Syntax.name(call).equals("GetTable")) {
            return new TypeRef("Table", calleeOf(call).arguments(), call);
        }
        if (typeArgument(call) != null) {
            return typeArgument(call);
        }
        Node callee = Syntax.callee(call);
        Node name = callee == null || depth > MAX_DEPTH ? null : declarationOf(callee, depth);
        Node written = name == null ? null : name.parent().child("returns");
        TypeRef result = written == null ? null : TypeRef.of(written);
        return result != null
                        && result.name().endsWith("Task")
                        && result.arguments().size() == 1
                ? result.arguments().get(0)
                : result;
    }

    /** Where a name is declared, which may be among the parameters of a primary constructor. */
    @Nullable
    Node declarationOf(Node reference, int depth) {
        if (!reference.is(Kind.NAME) && !reference.is(Kind.MEMBER)) {
            return null;
        }
        Variable variable = code.names().find(reference);
        if (variable != null) {
            return variable.declaration();
        }
        Node owner = Syntax.receiver(reference);
        if (owner != null) {
            return memberOf(typeOf(owner, depth + 1), Syntax.name(reference), depth);
        }
        return Declarations.parameters(reference.enclosing(Kind.CLASS)).stream()
                .filter(parameter -> parameter.text().equals(reference.text()))
                .findFirst()
                .orElse(null);
    }

    /** The name of a type's field, property or method where it is declared, which may be in a base. */
    private @Nullable Node memberOf(@Nullable TypeRef type, String name, int depth) {
        TypeDeclaration owner = type == null || depth > MAX_DEPTH ? null : classOf(type);
        if (owner == null) {
            return null;
        }
        return Stream.<Declared>concat(owner.fields().stream(), owner.methods().stream())
                .filter(member -> member.name().equals(name))
                .map(Declared::nameNode)
                .findFirst()
                .or(() -> owner.supertypes().stream()
                        .map(base -> memberOf(base, name, depth + 1))
                        .filter(Objects::nonNull)
                        .findFirst())
                .orElse(null);
    }

    /** The project's class that a type means where it is written. Projects often have several of one name. */
    @Nullable
    TypeDeclaration classOf(TypeRef type) {
        return classes.computeIfAbsent(
                        List.of(type.node().file().path(), type.qualified()),
                        key -> Optional.ofNullable(findClass(type)))
                .orElse(null);
    }

    private @Nullable TypeDeclaration findClass(TypeRef type) {
        String text = type.node().file().text();
        String wanted = type.qualified();
        List<String> usings = new ArrayList<>();
        for (Matcher using = USING.matcher(text); using.find(); ) {
            wanted = type.qualified().equals(using.group(1)) ? using.group(2) : wanted;
            usings.add(using.group(2) + "." + type.qualified());
        }
        String name = wanted.substring(wanted.lastIndexOf('.') + 1);
        Map<String, Source> candidates = new HashMap<>();
        for (Source source : code.modules().mentioning(name)) {
            String full = source.declares(name) ? namespaceOf(source.file().text()) + "." + name : "";
            // Of two with one full name, such as those of two samples, the user's neighbour is meant.
            if (("." + full).endsWith("." + wanted)) {
                candidates.merge(
                        full,
                        source,
                        (one, other) -> nearer(one, other, type.node().file().path()));
            }
        }
        Source home = choose(candidates, namespaceOf(text), wanted, usings);
        return home == null
                ? null
                : DeclarationReader.typesIn(code.modules().parse(home)).stream()
                        .filter(declared -> declared.name().equals(name))
                        .findFirst()
                        .orElse(null);
    }

    /** The enclosing namespaces come first, from the inside out, and then those that are imported. */
    private static @Nullable Source choose(
            Map<String, Source> candidates, String namespace, String wanted, List<String> usings) {
        List<String> order = new ArrayList<>();
        for (String outer = namespace;
                !outer.isEmpty();
                outer = outer.substring(0, Math.max(0, outer.lastIndexOf('.')))) {
            order.add(outer + "." + wanted);
        }
        order.add(wanted);
        order.addAll(usings);
        for (String full : order) {
            if (candidates.containsKey(full)) {
                return candidates.get(full);
            }
        }
        return candidates.size() == 1 ? candidates.values().iterator().next() : null;
    }

    private static Source nearer(Source one, Source other, Path user) {
        return user.relativize(other.path()).getNameCount()
                        < user.relativize(one.path()).getNameCount()
                ? other
                : one;
    }

    private static String namespaceOf(String text) {
        Matcher namespace = NAMESPACE.matcher(text);
        return namespace.find() ? namespace.group(1) : "";
    }

    /** What the project's subclasses put for a type parameter of the class around it. Any other type stands for itself. */
    List<TypeRef> instancesOf(TypeRef type) {
        TypeDeclaration generic = DeclarationReader.typeAt(type.node().enclosing(Kind.CLASS));
        int position = generic == null ? -1 : generic.typeParameters().indexOf(type.qualified());
        if (generic == null || position < 0) {
            return List.of(type);
        }
        List<TypeRef> instances = new ArrayList<>();
        for (Source source : code.modules().mentioning(generic.name())) {
            DeclarationReader.typesIn(code.modules().parse(source)).stream()
                    .flatMap(heir -> heir.supertypes().stream())
                    .filter(base -> base.name().equals(generic.name())
                            && base.arguments().size()
                                    == generic.typeParameters().size())
                    .forEach(base -> instances.add(base.arguments().get(position)));
        }
        return instances;
    }

    /** The project's extension methods of a name whose receiver has one of some types. */
    List<Method> extensions(String name, List<String> receivers) {
        List<Method> methods = new ArrayList<>();
        for (Source source : code.modules().mentioning(name)) {
            if (source.mentions("static") && source.mentions("this") && source.mentionsAny(receivers)) {
                DeclarationReader.typesIn(code.modules().parse(source)).stream()
                        .flatMap(type -> type.methods().stream())
                        .filter(method -> method.name().equals(name) && isExtension(method, receivers))
                        .forEach(methods::add);
            }
        }
        return methods;
    }

    private static boolean isExtension(Method method, List<String> receivers) {
        Field first = method.parameters().isEmpty() ? null : method.parameters().get(0);
        TypeRef type = first == null ? null : first.type();
        return first != null && type != null && first.modifiers().contains("this") && receivers.contains(type.name());
    }
}
