package io.cqlint.extraction.framework.datastax;

import io.cqlint.analysis.mapping.ColumnType;
import io.cqlint.analysis.mapping.Property;
import io.cqlint.analysis.schema.Column;
import io.cqlint.extraction.code.model.Annotation;
import io.cqlint.extraction.code.model.TypeRef;
import io.cqlint.extraction.framework.jvm.JvmCode;
import io.cqlint.extraction.framework.jvm.Lineage;
import io.cqlint.extraction.framework.jvm.Member;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Gathers an entity's properties. Both of the driver's mappers number its key with the same two annotations. */
final class KeyedProperties {
    private record Ranked(Property property, int position) {}

    private final JvmCode jvm;
    private final String annotationPackage;
    private final List<Ranked> properties = new ArrayList<>();

    KeyedProperties(JvmCode jvm, String annotationPackage) {
        this.jvm = jvm;
        this.annotationPackage = annotationPackage;
    }

    void add(Member member, String column, ColumnType type) {
        Annotation partition = jvm.annotation(member.annotations(), "PartitionKey", annotationPackage);
        Annotation clustering = jvm.annotation(member.annotations(), "ClusteringColumn", annotationPackage);
        Column.Kind kind = partition != null
                ? Column.Kind.PARTITION
                : clustering != null ? Column.Kind.CLUSTERING : Column.Kind.REGULAR;
        Annotation key = partition != null ? partition : clustering;
        properties.add(new Ranked(
                new Property(member.name(), column, member.nameNode().location(), type, kind),
                key == null ? Integer.MAX_VALUE : jvm.number(key, "value", 0)));
    }

    /** For a member that the mapper may not store. */
    void addUncertain(Member member) {
        properties.add(new Ranked(Property.unseen(member.nameNode().location()), Integer.MAX_VALUE));
    }

    List<Property> inOrder(Lineage lineage) {
        List<Property> all = new ArrayList<>();
        properties.stream()
                .sorted(Comparator.comparingInt(Ranked::position))
                .forEach(ranked -> all.add(ranked.property()));
        TypeRef unseen = lineage.unseenSuperclass();
        if (unseen != null) {
            all.add(Property.unseen(unseen.node().location()));
        }
        return all;
    }
}
