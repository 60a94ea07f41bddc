package io.cqlint.extraction.framework.spring;

import io.cqlint.extraction.code.index.Source;
import io.cqlint.extraction.code.model.DeclarationReader;
import io.cqlint.extraction.code.model.TypeDeclaration;
import io.cqlint.extraction.code.model.TypeRef;
import io.cqlint.extraction.code.syntax.Kind;
import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.extraction.code.syntax.ParsedFile;
import io.cqlint.extraction.framework.jvm.ExpressionTypes;
import io.cqlint.extraction.framework.jvm.Invocation;
import io.cqlint.extraction.framework.jvm.JvmCode;
import io.cqlint.extraction.framework.jvm.Lineage;
import io.cqlint.extraction.framework.jvm.MemberUsers;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Searches the project for the calls of Spring Data's inherited methods on the repositories of some type. */
final class RepositoryUsers {
    private final JvmCode jvm;
    private final TypeDeclaration named;
    private final Predicate<TypeRef> wanted;
    private final Map<Node, Invocation> calls = new LinkedHashMap<>();

    /** @param named a type that each wanted one spells out: the repository, or its entity */
    RepositoryUsers(JvmCode jvm, TypeDeclaration named, Predicate<TypeRef> wanted) {
        this.jvm = jvm;
        this.named = named;
        this.wanted = wanted;
    }

    Collection<Invocation> calls() {
        Set<Source> users = new LinkedHashSet<>();
        for (Source source : jvm.mentioning(named.name())) {
            ParsedFile file = jvm.code().modules().parse(source);
            users.add(source);
            users.addAll(MemberUsers.of(file, wanted, jvm));
            DeclarationReader.typesIn(file).forEach(this::readGenericBases);
        }
        for (Source user : users) {
            if (user.mentionsAny(RepositoryCalls.INHERITED)) {
                read(
                        Invocation.in(jvm.code().modules().parse(user), RepositoryCalls.INHERITED),
                        UnaryOperator.identity());
            }
        }
        return calls.values();
    }

    /** For {@code class LockerService extends Service<Lockers>}, the calls in {@code Service} on its type parameter. */
    private void readGenericBases(TypeDeclaration heir) {
        for (Lineage.Level base : Lineage.of(heir, jvm).levels()) {
            if (base.bindings().values().stream().anyMatch(type -> type.name().equals(named.name()))) {
                Node body = base.type().node();
                List<Invocation> inBody = Invocation.in(body.file(), RepositoryCalls.INHERITED).stream()
                        .filter(call -> body.contains(call.node()))
                        .toList();
                read(inBody, base::resolve);
            }
        }
    }

    /** @param resolve fills in the type parameters of the class around the calls */
    private void read(List<Invocation> candidates, UnaryOperator<TypeRef> resolve) {
        for (Invocation call : candidates) {
            if (isOnRepository(call, resolve)) {
                calls.putIfAbsent(call.node(), call);
            }
        }
    }

    private boolean isOnRepository(Invocation call, UnaryOperator<TypeRef> resolve) {
        Node receiver = call.receiver();
        if (receiver == null || receiver.is(Kind.THIS)) {
            return named.modifiers().contains("interface")
                    && call.node().enclosing(Kind.CLASS).equals(named.node());
        }
        TypeRef type = ExpressionTypes.of(receiver, jvm);
        return type != null && wanted.test(resolve.apply(type));
    }
}
