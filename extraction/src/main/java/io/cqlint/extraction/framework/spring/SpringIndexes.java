package io.cqlint.extraction.framework.spring;

import io.cqlint.analysis.mapping.Entity;
import io.cqlint.analysis.mapping.Property;
import io.cqlint.extraction.code.model.Annotation;
import io.cqlint.extraction.code.model.TypeRef;
import io.cqlint.extraction.framework.jvm.JvmCode;
import io.cqlint.extraction.framework.jvm.Member;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The indexes that a property's annotations ask for. */
final class SpringIndexes {
    /** The annotation in {@code Map<@Indexed K, V>} or {@code Map<K, @Indexed V>}. */
    private static final Pattern ON_TYPE_ARGUMENT = Pattern.compile("([<,])\\s*+@(Sai)?Indexed\\b");

    /** Since 2.0 the annotations are in {@code core.mapping}. */
    private static final String BEFORE_2_0 = SpringEntities.PACKAGE + ".mapping";

    private SpringIndexes() {}

    static List<SpringEntity.Index> of(Member member, Property property, JvmCode jvm) {
        String column = Entity.spell(property.column());
        String type = property.type().cql();
        String whole = type.startsWith("map<") ? "ENTRIES(" + column + ")" : column;
        List<SpringEntity.Index> indexes = new ArrayList<>();
        for (String kind : List.of("Indexed", "SaiIndexed", "SASI")) {
            Annotation annotation = jvm.annotation(member.annotations(), kind, SpringEntities.PACKAGE);
            if (annotation != null) {
                String using = kind.equals("Indexed")
                        ? null
                        : kind.equals("SASI") ? "org.apache.cassandra.index.sasi.SASIIndex" : "sai";
                boolean creatable = jvm.annotation(member.annotations(), kind, BEFORE_2_0) == null;
                indexes.add(new SpringEntity.Index(annotation.node(), whole, using, creatable));
            }
        }
        TypeRef written = member.type();
        if (written != null && type.startsWith("map<")) {
            ON_TYPE_ARGUMENT
                    .matcher(written.node().text())
                    .results()
                    .forEach(marked -> indexes.add(new SpringEntity.Index(
                            written.node(),
                            (marked.group(1).equals("<") ? "KEYS(" : "VALUES(") + column + ")",
                            marked.group(2) == null ? null : "sai",
                            true)));
        }
        return indexes;
    }
}
