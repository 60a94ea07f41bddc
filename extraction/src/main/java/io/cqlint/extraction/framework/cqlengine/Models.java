package io.cqlint.extraction.framework.cqlengine;

import io.cqlint.analysis.mapping.Entity;
import io.cqlint.analysis.mapping.Mapper;
import io.cqlint.analysis.mapping.Property;
import io.cqlint.analysis.schema.Column;
import io.cqlint.extraction.code.model.DeclarationReader;
import io.cqlint.extraction.code.model.Field;
import io.cqlint.extraction.code.model.TypeDeclaration;
import io.cqlint.extraction.code.syntax.Declarations;
import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.extraction.code.syntax.Syntax;
import io.cqlint.extraction.framework.FileCode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads classes into models, as cqlengine's metaclass does. */
final class Models {
    static final Mapper CQLENGINE = new Mapper(
            "cqlengine", true, Map.of(), Map.of("ALLOW FILTERING", "allow_filtering()", "ORDER BY", "order_by()"));

    final PythonClasses classes;
    final ColumnReader columnReader;
    private final FileCode code;
    private final Map<Node, Optional<ModelClass>> known = new HashMap<>();

    Models(FileCode code) {
        this.code = code;
        this.classes = new PythonClasses(code);
        this.columnReader = new ColumnReader(code, classes);
    }

    /** The model that an expression names, or null. */
    @Nullable
    ModelClass named(Node expression) {
        return declaredBy(classes.classOf(expression));
    }

    @Nullable
    ModelClass declaredBy(@Nullable Node declaration) {
        if (declaration == null) {
            return null;
        }
        // The empty entry ends a circle of bases.
        Optional<ModelClass> model = known.putIfAbsent(declaration, Optional.empty());
        if (model == null) {
            TypeDeclaration type = DeclarationReader.typeAt(declaration);
            model = Optional.ofNullable(type == null ? null : read(type));
            known.put(declaration, model);
        }
        return model.orElse(null);
    }

    /** The name of the library's class that a base is, or empty. */
    String libraryClass(Node base) {
        boolean flask = Syntax.receiver(base) != null
                && Syntax.name(code.names().literalOf(base.children().get(0))).equals("CQLAlchemy");
        return flask || classes.isLibrary(base) ? code.modules().originalName(base.file(), Syntax.name(base)) : "";
    }

    private @Nullable ModelClass read(TypeDeclaration type) {
        List<TypeDeclaration> lineage = new ArrayList<>(List.of(type));
        List<ModelClass> parents = new ArrayList<>();
        ModelLibrary root = null;
        Map<String, ModelColumn> columns = new LinkedHashMap<>();
        for (Node base : Declarations.supertypes(type.node())) {
            String library = libraryClass(base);
            Node declaration = library.isEmpty() ? classes.classOf(base) : null;
            ModelClass parent = declaredBy(declaration);
            TypeDeclaration mixin = declaration == null ? null : DeclarationReader.typeAt(declaration);
            root = root != null ? root : parent != null ? parent.library() : ModelLibrary.ofRoot(library);
            if (parent != null) {
                parents.add(parent);
                lineage.addAll(parent.lineage());
                parent.columns()
                        .forEach(column -> columns.putIfAbsent(column.property().name(), column));
            } else if (mixin != null) {
                lineage.add(mixin);
            } else if (library.isEmpty() && !Syntax.name(base).matches("object|ABC|Generic|\\w*Mixin")) {
                columns.put(Entity.UNKNOWN, new ModelColumn(Property.unseen(base.location()), "", base));
            }
        }
        if (root == null) {
            return null;
        }
        if (root == ModelLibrary.COODIE) {
            List<ModelColumn> unseen = columns.values().stream()
                    .filter(column -> !column.property().isKnown())
                    .toList();
            return new CoodieDocuments(code, columnReader)
                    .read(lineage.stream().distinct().toList(), parents, unseen);
        }
        addOwnColumns(type, columns);
        List<ModelColumn> all = List.copyOf(columns.values());

        return new ModelClass(lineage.stream().distinct().toList(), parents, root, all, entity(lineage, parents, all));
    }

    /** With no {@code partition_key} at all, the first column of the primary key is the partition key. */
    private void addOwnColumns(TypeDeclaration type, Map<String, ModelColumn> columns) {
        for (Field field : type.fields()) {
            ModelColumn column = columnReader.read(field);
            if (column != null) {
                columns.merge(
                        column.property().name(),
                        column,
                        (old, now) -> isPartition(old) ? now.as(Column.Kind.PARTITION) : now);
            }
        }
        if (columns.values().stream().noneMatch(Models::isPartition)) {
            columns.values().stream()
                    .filter(column -> column.property().isKey())
                    .findFirst()
                    .ifPresent(first -> columns.put(first.property().name(), first.as(Column.Kind.PARTITION)));
        }
    }

    private static boolean isPartition(ModelColumn column) {
        return column.property().kind() == Column.Kind.PARTITION;
    }

    private Entity entity(List<TypeDeclaration> lineage, List<ModelClass> parents, List<ModelColumn> columns) {
        TypeDeclaration type = lineage.get(0);
        Node given = ModelClass.attribute(lineage, "__table_name__");
        String name = ColumnReader.storedName(type.name());
        if (given != null && ModelColumn.isOn(given)) {
            name = columnReader.string(given);
            boolean exact = ModelColumn.isOn(ModelClass.attribute(lineage, "__table_name_case_sensitive__"));
            name = exact ? name : name.toLowerCase(Locale.ROOT);
        } else {
            for (ModelClass parent : parents) {
                if (parent.columns().stream().anyMatch(column -> column.has("discriminator_column"))) {
                    name = parent.entity().name();
                }
            }
        }
        Node keyspace = ModelClass.attribute(lineage, "__keyspace__");
        String space = keyspace == null ? Entity.UNKNOWN : columnReader.string(keyspace);
        return new Entity(
                CQLENGINE,
                false,
                space.equals(Entity.UNKNOWN) ? null : space,
                name,
                (given != null && type.node().contains(given) ? given : type.nameNode()).location(),
                columns.stream().map(ModelColumn::property).toList());
    }
}
