package io.cqlint.extraction.framework.csharp;

import io.cqlint.analysis.coverage.Gap;
import io.cqlint.analysis.mapping.Entity;
import io.cqlint.analysis.mapping.EntityIndex;
import io.cqlint.extraction.code.index.Source;
import io.cqlint.extraction.code.model.DeclarationReader;
import io.cqlint.extraction.code.model.TypeDeclaration;
import io.cqlint.extraction.code.model.TypeRef;
import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.extraction.framework.FileCode;
import io.cqlint.extraction.framework.Statements;
import io.cqlint.extraction.framework.mapper.EntityDefinition;
import io.cqlint.grammar.parser.Cql;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds how a class is mapped: by a fluent mapping anywhere in the project, or else by its attributes. A {@link TableMaker}
 * may choose the mapping, and name the table.
 */
final class Pocos {
    /**
     * @param definition the class, or the chain that maps it
     * @param namesTable the table's name is not just the class's
     */
    private record Mapped(Poco poco, Node definition, boolean namesTable) {
        List<Object> identity() {
            return List.of(definition, poco.entity().qualifiedName());
        }

        boolean hasKnownName() {
            return poco.entity().hasKnownName();
        }
    }

    final CSharpClasses classes;
    final CSharpTypes types;
    final MappedNames names;
    private final FileCode code;
    private final TableMakers makers;
    private final Map<Node, Optional<Mapped>> byClass = new HashMap<>();
    private final Map<List<Node>, Optional<Mapped>> byMakerAndClass = new HashMap<>();

    Pocos(FileCode code) {
        this.code = code;
        this.classes = new CSharpClasses(code);
        this.types = new CSharpTypes(code, classes);
        this.names = new MappedNames(code);
        this.makers = new TableMakers(code, classes, types);
    }

    /** The mapped classes that a type may be: one, or those that a generic repository is extended for. */
    List<Poco> of(@Nullable TypeRef type) {
        return classesOf(type).stream()
                .map(this::mapped)
                .filter(Objects::nonNull)
                .map(Mapped::poco)
                .toList();
    }

    /** The tables that a {@code Table<T>} may be. None if the mapping of any is not known. */
    List<Poco> ofTable(Node table, TypeRef rowType) {
        List<TypeDeclaration> rows = classesOf(rowType);
        if (rows.size() != 1) {
            return List.of();
        }
        List<TableMaker> origins = makers.behind(table, rows.get(0));
        Map<List<Object>, Mapped> tables = new LinkedHashMap<>();
        for (TableMaker origin : origins) {
            Mapped made = madeBy(origin, rows.get(0));
            if (made == null) {
                return List.of();
            }
            tables.putIfAbsent(made.identity(), made);
        }
        // A computed name gives a table of the same shape as a known one of the same mapping, which stands for both.
        List<Node> named = tables.values().stream()
                .filter(Mapped::hasKnownName)
                .map(Mapped::definition)
                .toList();
        tables.values().removeIf(made -> !made.hasKnownName() && named.contains(made.definition()));
        return origins.isEmpty()
                ? of(rowType)
                : tables.values().stream().map(Mapped::poco).toList();
    }

    private List<TypeDeclaration> classesOf(@Nullable TypeRef type) {
        return (type == null ? List.<TypeRef>of() : classes.instancesOf(type))
                .stream().map(classes::classOf).filter(Objects::nonNull).toList();
    }

    /** Reports the tables of the mappings that this file holds. */
    void reportDefinitions(Statements found) {
        Map<Node, TypeDeclaration> declared = new LinkedHashMap<>();
        DeclarationReader.typesIn(code.file()).stream()
                .filter(MappingAttributes::areOn)
                .forEach(type -> declared.put(type.node(), type));
        for (Node head : mayMap(code.source()) ? FluentMapping.headsIn(code.file()) : List.<Node>of()) {
            TypeDeclaration type = classes.argumentOf(head);
            if (type == null || (mapped(type) == null && !isGivenToTable(head, type))) {
                found.add(Gap.of(head.location(), true, "its class is not in the project, or has several mappings"));
            } else {
                declared.put(type.node(), type);
            }
        }
        for (TypeDeclaration type : declared.values()) {
            for (Mapped table : tablesOf(type)) {
                if (table.definition().file().equals(code.file())) {
                    Entity entity = table.poco().entity();
                    EntityDefinition.report(entity, table.definition(), found);
                    table.poco()
                            .indexes()
                            .forEach((column, asker) -> EntityDefinition.reportIndex(
                                    new EntityIndex(entity, true), asker, Cql.quote(column), null, found));
                }
            }
        }
    }

    private boolean isGivenToTable(Node head, TypeDeclaration type) {
        return makers.of(type).stream().anyMatch(maker -> List.of(head).equals(makers.ownMappings(maker, type)));
    }

    /** A class's own name is no table's if every use of its mapping gives another. */
    private Collection<Mapped> tablesOf(TypeDeclaration type) {
        Map<List<Object>, Mapped> tables = new LinkedHashMap<>();
        for (TableMaker maker : makers.of(type)) {
            Mapped made = madeBy(maker, type);
            if (made != null && made.hasKnownName()) {
                tables.putIfAbsent(made.identity(), made);
            }
        }
        Mapped own = mapped(type);
        if (own != null && (own.namesTable() || tables.isEmpty() || mayMeetMapper(type))) {
            tables.putIfAbsent(own.identity(), own);
        }
        return tables.values();
    }

    private boolean mayMeetMapper(TypeDeclaration type) {
        return code.modules().mentioning(type.name()).stream()
                .anyMatch(source -> source.mentionsAny(MapperOperations.MAPPER_TYPES));
    }

    private @Nullable Mapped mapped(TypeDeclaration type) {
        return byClass.computeIfAbsent(type.node(), key -> Optional.ofNullable(read(type, mappingsOf(type), null)))
                .orElse(null);
    }

    private @Nullable Mapped madeBy(TableMaker maker, TypeDeclaration type) {
        return byMakerAndClass
                .computeIfAbsent(List.of(maker.call(), type.node()), key -> {
                    List<Node> own = makers.ownMappings(maker, type);
                    return Optional.ofNullable(read(type, own != null ? own : mappingsOf(type), maker));
                })
                .orElse(null);
    }

    /**
     * The calls that begin a fluent mapping of a class, in the whole project. One that nothing registers yields to the class's
     * attributes. Without those it stays, as all that there is to go by: another project may register it.
     */
    private List<Node> mappingsOf(TypeDeclaration type) {
        List<Node> heads = new ArrayList<>();
        Pattern opening = Pattern.compile("(?:\\bFor|\\bnew\\s++[\\w.]*Map)<[\\w.]*\\b" + type.name() + ">");
        for (Source source : code.modules().mentioning(type.name())) {
            if (mayMap(source) && opening.matcher(source.file().text()).find()) {
                for (Node head : FluentMapping.headsIn(code.modules().parse(source))) {
                    if (opening.matcher(head.text()).find() && makers.isFor(head, type)) {
                        heads.add(head);
                    }
                }
            }
        }
        if (MappingAttributes.areOn(type)) {
            heads.removeIf(new Registrations(code)::isNeverRegistered);
        }
        return heads;
    }

    private @Nullable Mapped read(TypeDeclaration type, List<Node> heads, @Nullable TableMaker maker) {
        if (heads.size() > 1 || (heads.isEmpty() && !MappingAttributes.areOn(type))) {
            return null;
        }
        PocoDraft draft = new PocoDraft(type, classes);
        Node definition = type.node();
        if (heads.isEmpty()) {
            new MappingAttributes(code, names).read(type, draft);
        } else {
            definition = new FluentMapping(code, classes, names, draft).read(heads.get(0));
        }
        Node name = maker == null ? null : maker.name();
        Node keyspace = maker == null ? null : maker.keyspace();
        draft.table = name == null ? draft.table : names.of(name);
        draft.keyspace = keyspace == null ? draft.keyspace : names.of(keyspace);
        boolean converts = code.projectMentions("ConvertTypesUsing");
        boolean createsTables = Stream.of("CreateIfNotExists", "CreateIfNotExistsAsync")
                .flatMap(method -> code.modules().mentioning(method).stream())
                .anyMatch(source -> source.mentions("Cassandra"));
        return new Mapped(draft.finish(converts, createsTables), definition, !draft.table.equals(type.name()));
    }

    /** Whether a file may hold a fluent mapping. {@code For<T>()} alone does not tell, since other libraries have one too. */
    private static boolean mayMap(Source source) {
        return source.mentions("TableName") || source.mentions("PartitionKey");
    }
}
