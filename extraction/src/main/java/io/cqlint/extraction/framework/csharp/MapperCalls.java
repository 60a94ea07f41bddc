package io.cqlint.extraction.framework.csharp;

import io.cqlint.analysis.coverage.Gap;
import io.cqlint.analysis.mapping.Entity;
import io.cqlint.analysis.mapping.MapperQuery;
import io.cqlint.analysis.mapping.Property;
import io.cqlint.analysis.source.Location;
import io.cqlint.extraction.code.flow.Destination;
import io.cqlint.extraction.code.model.Method;
import io.cqlint.extraction.code.model.TypeRef;
import io.cqlint.extraction.code.syntax.Declarations;
import io.cqlint.extraction.code.syntax.Kind;
import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.extraction.code.syntax.Syntax;
import io.cqlint.extraction.code.value.Budget;
import io.cqlint.extraction.code.value.Evaluator;
import io.cqlint.extraction.code.value.Text;
import io.cqlint.extraction.framework.FileCode;
import io.cqlint.extraction.framework.Statements;
import io.cqlint.extraction.framework.chain.Numbers;
import io.cqlint.extraction.framework.chain.Phrases;
import io.cqlint.extraction.framework.mapper.MappedQuery;
import io.cqlint.extraction.framework.mapper.MappedQuery.Clause;
import io.cqlint.extraction.framework.mapper.MappedQuery.Verb;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The calls of {@code IMapper} and its batches: those with a fragment of CQL, and those with an object. */
final class MapperCalls {
    private static final List<String> OPERATIONS = List.of(
            "Fetch",
            "FetchPage",
            "Single",
            "SingleOrDefault",
            "First",
            "FirstOrDefault",
            "Update",
            "UpdateIf",
            "Delete",
            "DeleteIf",
            "Insert",
            "InsertIfNotExists");
    private static final List<String> MAPPER_TYPES = List.of("IMapper", "Mapper", "ICqlBatch");
    private static final Pattern GENERIC_CALL = Pattern.compile("\\.\\s*+(\\w++)<");
    private static final Pattern WHOLE = Pattern.compile("(?is)\\s*+SELECT\\s.*");
    private static final Pattern FROM = Pattern.compile("(?is)\\s*+FROM\\s.*");

    private final FileCode code;
    private final Pocos pocos;
    private final Statements found;

    MapperCalls(FileCode code, Pocos pocos, Statements found) {
        this.code = code;
        this.pocos = pocos;
        this.found = found;
    }

    void report() {
        Set<String> methods = new LinkedHashSet<>();
        OPERATIONS.forEach(operation -> methods.addAll(List.of(operation, operation + "Async")));
        GENERIC_CALL.matcher(code.file().text()).results().forEach(call -> methods.add(call.group(1)));
        for (String method : methods) {
            for (Node call : CSharpCode.callsNamed(code.file().root(), method)) {
                Node receiver = Syntax.receiver(call);
                if (receiver != null && isMapper(receiver)) {
                    found.withinLimits(call, () -> read(call));
                }
            }
        }
    }

    /** By its type, or by its name where the type is declared out of sight. */
    private boolean isMapper(Node receiver) {
        TypeRef type = pocos.csharp.typeOf(receiver);
        String name = Syntax.name(code.names().literalOf(receiver));
        return type != null
                ? MAPPER_TYPES.contains(type.name())
                : name.equals("CreateBatch") || name.toLowerCase(Locale.ROOT).endsWith("mapper");
    }

    private static String operationOf(Node call) {
        String name = Syntax.name(call).replaceFirst("Async$", "");
        return OPERATIONS.contains(name) ? name : "";
    }

    private void read(Node call) {
        boolean wrapped = operationOf(call).isEmpty();
        String operation = wrapped ? wrappedOperation(call) : operationOf(call);
        List<Node> arguments = CSharpCode.values(call);
        boolean reads = !operation.matches("(?:Update|Delete|Insert).*");
        int position = operation.equals("FetchPage") && arguments.size() > 2 ? 2 : 0;
        Node first = position < arguments.size() ? arguments.get(position) : null;
        Text cql = first == null || operation.startsWith("Insert") ? null : cql(first);
        if (operation.isEmpty() || isInWrapper(call) || (first == null && !operation.startsWith("Fetch"))) {
            return;
        }
        if (first != null && cql != null && reads && WHOLE.matcher(cql.string()).matches()) {
            // The search for strings finds it, but cannot tell that a wrapper leaves it as it is.
            if (wrapped) {
                found.add(new Destination(cql, first, first, call, Destination.Fate.EXECUTED));
            }
            return;
        }
        Location anchor = Phrases.methodOf(call);
        if (cql != null && reads && FROM.matcher(cql.string()).matches()) {
            found.add(
                    Text.derived("SELECT * ", anchor).plus(cql), call, new MapperQuery(PocoDraft.DRIVER, anchor, null));
            return;
        }
        TypeRef type = CSharpCode.typeArgument(call);
        List<Poco> classes = pocos.of(type == null && first != null ? pocos.csharp.typeOf(first) : type);
        Text fragment = cql == null && reads ? withoutCql(first) : cql;
        // A fragment in a generic repository may be meant for only some of its classes.
        if (classes.isEmpty()
                || (classes.size() > 1 && fragment != null && !fragment.string().isEmpty())) {
            found.add(Gap.query(call.location(), "the mapping of its class is not known"));
        } else if (fragment != null) {
            classes.forEach(poco -> fragment(operation, poco.entity(), fragment, call));
        } else {
            classes.forEach(poco -> whole(operation, poco, call).report(call, found));
        }
    }

    /** A SELECT's first argument may be only its options. */
    private Text withoutCql(@Nullable Node argument) {
        TypeRef type = argument == null ? null : pocos.csharp.typeOf(argument);
        return argument == null
                        || (type != null && type.name().equals("CqlQueryOptions"))
                        || argument.text().contains("CqlQueryOptions")
                ? Text.EMPTY
                : Phrases.hole(argument);
    }

    /** The text of a string or a {@code Cql}; null for anything else. */
    private @Nullable Text cql(Node argument) {
        Node node = code.names().literalOf(argument);
        for (Node inner = Syntax.receiver(node);
                inner != null && node.is(Kind.CALL) && Syntax.name(node).startsWith("With");
                inner = Syntax.receiver(node)) {
            node = code.names().literalOf(inner);
        }
        boolean made = node.is(Kind.CALL)
                && (Syntax.name(node).equals("Cql") || Syntax.receiverName(node).equals("Cql"));
        if (made && Syntax.arguments(node).isEmpty()) {
            return Text.EMPTY;
        }
        Node string = made ? CSharpCode.values(node).get(0) : argument;
        Text text = new Evaluator(code.names(), new Budget()).text(string, pocos.names.inflectedIn(string));
        TypeRef type = pocos.csharp.typeOf(argument);
        boolean typed = made || (type != null && List.of("string", "Cql").contains(type.name()));
        return typed || argument.is(Kind.STRING) || text.string().length() > 1 ? text : null;
    }

    private void fragment(String operation, Entity entity, Text cql, Node call) {
        Location anchor = Phrases.methodOf(call);
        if (cql.string().stripLeading().startsWith(Entity.UNKNOWN)) {
            found.add(Gap.query(call.location(), "its CQL is known only when it runs"));
            return;
        }
        String verb = operation.startsWith("Update")
                ? "UPDATE "
                : operation.startsWith("Delete") ? "DELETE FROM " : "SELECT * FROM ";
        String space = cql.string().isEmpty() || cql.string().startsWith(" ") ? "" : " ";
        Text text = Text.derived(verb + entity.qualifiedName() + space, anchor).plus(cql);
        found.add(text, call, new MapperQuery(PocoDraft.DRIVER, anchor, entity));
    }

    private MappedQuery whole(String operation, Poco poco, Node call) {
        Location anchor = Phrases.methodOf(call);
        Entity entity = poco.entity();
        if (operation.startsWith("Insert")) {
            MappedQuery insert = poco.insert(anchor);
            Node ttl = ttlOf(call);
            if (ttl != null) {
                insert.ttl(new Numbers(code.names(), node -> null).term(ttl), ttl.location());
            }
            return operation.equals("Insert") ? insert : insert.add(Clause.IF, "NOT EXISTS", anchor);
        }
        MappedQuery query = new MappedQuery(operation.startsWith("Update") ? Verb.UPDATE : Verb.DELETE, entity, anchor);
        List<Property> others = entity.properties().stream()
                .filter(property -> !property.isKey())
                .toList();
        others.forEach(property -> query.add(
                Clause.SET, property.isKnown() ? Entity.spell(property.column()) + " = ?" : Entity.UNKNOWN, anchor));
        return query.addEach(Clause.WHERE, "% = ?", entity.key());
    }

    /** It is named, or follows {@code insertNulls}. */
    private @Nullable Node ttlOf(Node call) {
        List<Node> values = CSharpCode.values(call);
        List<Node> arguments = Syntax.arguments(call);
        for (int i = 1; i < values.size(); i++) {
            Node value = values.get(i);
            boolean isTtl = arguments.get(i).is(Kind.PAIR)
                    ? Syntax.name(arguments.get(i)).equals("ttl")
                    : values.get(i - 1).text().matches("true|false")
                            && !value.text().toLowerCase(Locale.ROOT).contains("options");
            if (isTtl && !value.text().equals("null")) {
                return value;
            }
        }
        return null;
    }

    /** What the project's extension method of a mapper does, if it only hands its CQL and its type on. Else empty. */
    private String wrappedOperation(Node call) {
        boolean given = !Syntax.arguments(call).isEmpty();
        for (Method method : CSharpCode.typeArgument(call) == null
                ? List.<Method>of()
                : pocos.csharp.extensions(Syntax.name(call), MAPPER_TYPES)) {
            Node inner = forwarded(method.node());
            if (inner != null && given == (method.parameters().size() > 1)) {
                return operationOf(inner);
            }
        }
        return "";
    }

    private boolean isInWrapper(Node call) {
        Node function = call.enclosing(Kind.FUNCTION);
        return call.equals(forwarded(function)) && function.text().contains("this ");
    }

    /** The one generic call of a mapper in a method, if it is given nothing but the method's parameters, in their order. */
    private static @Nullable Node forwarded(Node method) {
        List<Node> calls = new ArrayList<>();
        for (String operation : OPERATIONS) {
            calls.addAll(CSharpCode.callsNamed(method, operation));
            calls.addAll(CSharpCode.callsNamed(method, operation + "Async"));
        }
        TypeRef type = calls.size() == 1 ? CSharpCode.typeArgument(calls.get(0)) : null;
        Node generic = method.child("type_parameters");
        if (type == null || generic == null || !generic.text().equals("<" + type.name() + ">")) {
            return null;
        }
        List<String> parameters =
                Declarations.parameters(method).stream().skip(1).map(Node::text).toList();
        List<String> passed =
                CSharpCode.values(calls.get(0)).stream().map(Node::text).toList();
        return parameters.equals(passed) ? calls.get(0) : null;
    }
}
