package io.cqlint.extraction.reach;

import io.cqlint.extraction.code.index.Modules;
import io.cqlint.extraction.code.index.Source;
import io.cqlint.extraction.code.model.DeclarationReader;
import io.cqlint.extraction.code.model.TypeRef;
import io.cqlint.extraction.code.syntax.Declarations;
import io.cqlint.extraction.code.syntax.Kind;
import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.extraction.code.syntax.Syntax;
import io.cqlint.extraction.code.syntax.Trait;
import io.cqlint.extraction.code.value.Names;
import io.cqlint.extraction.code.value.Variable;
import io.cqlint.extraction.code.value.Write;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the places that may use a function or a field. It goes by name, so that a call through an interface is found, and leaves out
 * only what surely means something else.
 */
public final class Callers {
    private static final int MAX_FILES_A_NAME = 30;
    static final Set<String> MAINS = Set.of("main", "Main");

    private final Modules modules;
    private final Names names;
    private final Map<Node, Ancestry> ancestries = new HashMap<>();

    public Callers(Modules modules, Names names) {
        this.modules = modules;
        this.names = names;
    }

    /** Where a function is given its name: in its heading, or by the variable that it is assigned to. */
    public static @Nullable Node nameOf(Node function) {
        Node declared = Syntax.declaredName(function);
        Node assigned = Syntax.isAssignment(function.parent()) ? Syntax.target(function.parent()) : null;
        return declared != null || assigned == null || isWholeModule(assigned) || assigned.is(Kind.INDEX)
                ? declared
                : assigned;
    }

    private static boolean isWholeModule(Node target) {
        return Syntax.name(target).equals(target.language().moduleObject());
    }

    /** Whether a name is in too many files to follow. */
    public boolean isTooCommon(Node declared) {
        return modules.mentioning(Syntax.name(declared)).size() > MAX_FILES_A_NAME;
    }

    /** The references to what is declared there. Each file is parsed only once the stream gets to it. */
    public Stream<Node> of(Node declared) {
        String name = Syntax.name(declared);
        List<Source> users = new ArrayList<>(modules.mentioning(name));
        // Its own file is parsed already.
        users.sort((a, b) -> Boolean.compare(isHome(b, declared), isHome(a, declared)));
        return users.stream()
                .flatMap(user -> Stream.of(name, user.imports().aliasOf(name))
                        .distinct()
                        .flatMap(word -> Names.references(modules.parse(user).root(), word).stream()))
                .filter(reference -> !reference.equals(declared)
                        && !Syntax.isImport(reference)
                        && !isUnpacked(reference)
                        && !declaresFunction(reference)
                        && mayMean(reference, declared));
    }

    private boolean isHome(Source source, Node declared) {
        return source.equals(modules.sourceOf(declared.file()));
    }

    /** As in {@code const { find } = require("./store")}, which keeps the name and does nothing else. */
    private static boolean isUnpacked(Node reference) {
        return reference.parent().is(Kind.PATTERN)
                && Syntax.isAssignment(reference.parent().parent());
    }

    /** An interface's method has no body, and so is no function in every grammar. */
    static boolean declaresFunction(Node reference) {
        Node parent = reference.parent();
        return reference.equals(Syntax.declaredName(parent))
                && (parent.is(Kind.FUNCTION)
                        || parent.children().stream().anyMatch(child -> child.is(Kind.PARAMETERS)));
    }

    private boolean mayMean(Node reference, Node declared) {
        Variable meant = names.find(reference);
        if (meant != null && meant.declaration().equals(declared)) {
            return true;
        }
        // A pattern unpacks a module or an object, and so may well give its name to the same thing.
        if (meant != null && meant.isLocal()) {
            return meant.declaration().parent().is(Kind.PATTERN);
        }
        Node owner = declared.enclosing(Kind.CLASS);
        if (meant != null && meant.scope().is(Kind.CLASS)) {
            return owner.is(Kind.CLASS) && areRelated(meant.scope(), owner);
        }
        if (meant != null) {
            return meant.writes().stream().map(Write::statement).noneMatch(write -> write.is(Kind.FUNCTION));
        }
        Node receiver = Names.qualifier(reference);
        return receiver == null
                || !owner.is(Kind.CLASS)
                || Declarations.isExtension(declared.parent())
                || mayBe(receiver, owner);
    }

    /** A declared type counts only where types are related by name, and not by their shape. */
    private boolean mayBe(Node receiver, Node owner) {
        Node value = names.literalOf(receiver);
        Node made = value.is(Kind.CALL) && Syntax.receiver(value) == null
                ? modules.classNamed(value.file(), Syntax.name(value))
                : null;
        if (made != null && !owner.language().has(Trait.IMPLICIT_THIS)) {
            return areRelated(made, owner);
        }
        Variable variable =
                owner.language().has(Trait.IMPLICIT_THIS) && (receiver.is(Kind.NAME) || receiver.is(Kind.MEMBER))
                        ? names.find(receiver)
                        : null;
        TypeRef type = variable == null ? null : DeclarationReader.declaredType(variable.declaration());
        if (type == null || ancestryOf(owner).includes(type.name())) {
            return true;
        }
        Node stated = modules.classNamed(type.node().file(), type.name());
        boolean isTypeParameter = type.name().length() <= 2;
        return stated != null
                ? areRelated(stated, owner)
                : isTypeParameter
                        || modules.mentioning(type.name()).stream().anyMatch(source -> source.declares(type.name()));
    }

    private boolean areRelated(Node one, Node other) {
        return ancestryOf(one).includes(Syntax.name(other)) || ancestryOf(other).includes(Syntax.name(one));
    }

    Ancestry ancestryOf(Node type) {
        return ancestries.computeIfAbsent(type, key -> Ancestry.of(key, modules));
    }

    /** Whether the project would have the callers of what stands at a place. A library's are in other projects. */
    public boolean isInProgram(Node place) {
        Source source = modules.sourceOf(place.file());
        return isUsedElsewhere(source) || MAINS.stream().anyMatch(main -> isElsewhere(main, source));
    }

    boolean isUsedElsewhere(Source source) {
        return isElsewhere(source.moduleName(), source);
    }

    private boolean isElsewhere(String word, Source source) {
        return modules.mentioning(word).stream().anyMatch(other -> !other.equals(source));
    }
}
