package io.cqlint.extraction.framework.spring;

import io.cqlint.analysis.mapping.Entity;
import io.cqlint.analysis.mapping.Property;
import io.cqlint.analysis.type.NativeType;
import io.cqlint.extraction.code.model.TypeDeclaration;
import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.extraction.framework.jvm.Member;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A class as Spring Data maps it.
 *
 * @param paths the properties that a query can name, by the names that lead to them
 * @param version the property under {@code @Version}
 * @param complete all of its properties are seen
 */
record SpringEntity(
        Entity entity,
        TypeDeclaration type,
        Map<String, Path> paths,
        List<Index> indexes,
        @Nullable Property version,
        boolean complete) {
    /**
     * @param property null for a key class or an embedded object, which has no column itself
     * @param inner the properties of a key class or an embedded object
     * @param collection queried with CONTAINS, and not with LIKE
     * @param prefix what the embedded objects around it put before its column's name
     */
    record Path(@Nullable Property property, Map<String, Path> inner, boolean collection, String prefix) {
        Path(Map<String, Path> inner) {
            this(null, inner, false, "");
        }

        /** Its columns as Spring Data writes them after ORDER BY, where it drops their prefixes and their quotes. */
        List<String> sortedBy() {
            if (property == null) {
                return inner.values().stream()
                        .flatMap(path -> path.sortedBy().stream())
                        .toList();
            }
            return List.of(
                    property.isKnown()
                            ? Entity.spell(
                                    property.column().substring(prefix.length()).toLowerCase(Locale.ROOT))
                            : Entity.UNKNOWN);
        }
    }

    /**
     * @param asker the annotation that asks for it
     * @param using the class of a custom index, or null
     * @param creatable false before Spring Data 2.0, whose {@code @Indexed} only says that there is an index
     */
    record Index(Node asker, String target, @Nullable String using, boolean creatable) {}

    /** What a part of a method's name, or a dotted path, leads to; null if it is no property. */
    @Nullable
    Path find(String written) {
        Path path = new Path(paths);
        for (String segment : written.split("(?<=[^_.])[_.]", -1)) {
            path = path == null ? null : descend(path, segment);
        }
        return path;
    }

    /** As Spring Data does, takes the longest beginning that is a property, and looks for the rest inside it. */
    private static @Nullable Path descend(Path from, String name) {
        for (int end = name.length(); end > 0; end--) {
            if (end < name.length() && !Character.isUpperCase(name.charAt(end))) {
                continue;
            }
            String head = name.substring(0, end);
            Path found = from.inner.getOrDefault(
                    Member.decapitalize(head),
                    from.inner.get(Character.toLowerCase(head.charAt(0)) + head.substring(1)));
            if (found != null) {
                return end == name.length() ? found : descend(found, name.substring(end));
            }
        }
        return null;
    }

    /** Whether a name such as {@code AddressTown} begins with a property whose own class, a user type, may have the rest. */
    boolean leadsIntoValue(String written) {
        for (int end = 1; end < written.length(); end++) {
            Path head = Character.isLowerCase(written.charAt(end)) ? null : find(written.substring(0, end));
            Property property = head == null || head.collection() ? null : head.property();
            if (property != null && NativeType.named(property.type().cql()) == null) {
                return true;
            }
        }
        return false;
    }
}
