package io.cqlint.extraction.framework.cqlengine;

import io.cqlint.analysis.mapping.Entity;
import io.cqlint.analysis.mapping.EntityIndex;
import io.cqlint.analysis.mapping.Mapper;
import io.cqlint.analysis.mapping.Property;
import io.cqlint.analysis.source.Location;
import io.cqlint.extraction.code.index.Source;
import io.cqlint.extraction.code.model.DeclarationReader;
import io.cqlint.extraction.code.model.TypeDeclaration;
import io.cqlint.extraction.code.syntax.Declarations;
import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.extraction.framework.FileCode;
import io.cqlint.extraction.framework.Statements;
import io.cqlint.extraction.framework.mapper.EntityDefinition;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/** Reports the tables, indexes and types that {@code sync_table} makes of a file's classes. */
final class ModelDefinitions {
    private final FileCode code;
    private final Models models;
    private final Statements found;

    /** The file's models by their table and key. Each adds its own columns when it is synced. */
    private final Map<List<Object>, List<ModelClass>> tables = new LinkedHashMap<>();

    ModelDefinitions(FileCode code, Models models, Statements found) {
        this.code = code;
        this.models = models;
        this.found = found;
    }

    void report() {
        for (TypeDeclaration type : DeclarationReader.typesIn(code.file())) {
            found.withinLimits(type.nameNode(), () -> report(type));
        }
        for (List<ModelClass> sharers : tables.values()) {
            found.withinLimits(sharers.get(0).declaration().nameNode(), () -> table(sharers));
        }
    }

    private void report(TypeDeclaration type) {
        ModelClass model = models.declaredBy(type.node());
        if (model != null && !model.isAbstract() && model.tableOwner().isSameAs(model)) {
            Entity entity = model.entity();
            Object name = entity.name().equals(Entity.UNKNOWN) ? entity.at() : entity.qualifiedName();
            List<String> key = entity.key().stream().map(Property::column).toList();
            tables.computeIfAbsent(List.of(name, key), unused -> new ArrayList<>())
                    .add(model);
        } else if (Declarations.supertypes(type.node()).stream()
                        .anyMatch(base -> models.libraryClass(base).equals("UserType"))
                && !code.source().mentions("coodie")) {
            List<Property> fields = type.fields().stream()
                    .map(models.columnReader::read)
                    .filter(Objects::nonNull)
                    .map(ModelColumn::property)
                    .toList();
            String name = models.columnReader.typeName(type);
            Location at = type.nameNode().location();
            EntityDefinition.report(new Entity(Models.CQLENGINE, true, null, name, at, fields), type.node(), found);
        }
    }

    private void table(List<ModelClass> sharers) {
        ModelClass model = sharers.get(0);
        Map<String, ModelColumn> columns = new LinkedHashMap<>();
        for (ModelClass sharer :
                sharers.stream().flatMap(one -> withHeirs(one).stream()).toList()) {
            sharer.columns()
                    .forEach(column -> columns.putIfAbsent(column.property().column(), column));
        }
        Entity own = model.entity();
        List<Property> properties =
                columns.values().stream().map(ModelColumn::property).toList();
        boolean synced = code.projectMentions("sync_table", "sync_db");
        Mapper mapper = own.mapper().creatingTablesIf(() -> synced).addingColumns();
        Entity entity = new Entity(mapper, false, own.keyspace(), own.name(), own.at(), properties);
        EntityDefinition.report(
                entity, model.declaration().node(), new ModelOptions(code, models.columnReader).of(model), found);
        for (ModelColumn column : columns.values()) {
            Node index = column.index();
            if (index != null) {
                // An index that a base in another file asks for is placed at this model, so that it runs after the
                // table.
                Node asker = index.file().equals(code.file())
                        ? index
                        : model.declaration().nameNode();
                EntityDefinition.reportIndex(new EntityIndex(entity, true), asker, column.cql(), null, found);
            }
        }
    }

    /** The model, and those that inherit its table. */
    private List<ModelClass> withHeirs(ModelClass model) {
        List<ModelClass> family = new ArrayList<>(List.of(model));
        for (int i = 0; i < family.size(); i++) {
            TypeDeclaration parent = family.get(i).declaration();
            Pattern extension = Pattern.compile("class \\w++\\([^)]*\\b" + parent.name() + "\\b");
            for (Source source : code.modules().mentioning(parent.name())) {
                if (!extension.matcher(source.file().text()).find()) {
                    continue;
                }
                for (TypeDeclaration type :
                        DeclarationReader.typesIn(code.modules().parse(source))) {
                    ModelClass heir = models.declaredBy(type.node());
                    if (heir != null
                            && heir.tableOwner().isSameAs(model)
                            && family.stream().noneMatch(heir::isSameAs)) {
                        family.add(heir);
                    }
                }
            }
        }
        return family;
    }
}
