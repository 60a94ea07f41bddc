package io.cqlint.extraction.framework.datastax;

import io.cqlint.extraction.code.model.TypeDeclaration;
import io.cqlint.extraction.framework.jvm.JvmCode;
import io.cqlint.extraction.framework.jvm.Lineage;
import io.cqlint.extraction.framework.jvm.Member;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which members of a class the 3.x mapper takes for properties. That depends on its release, and on the JDK that runs it. */
final class ManagedMembers {
    private static final Set<String> MAPPING = Set.of("PartitionKey", "ClusteringColumn", "Column", "Field");

    private final JvmCode jvm;
    private final Lineage lineage;
    private @Nullable ManagedVersion version;

    ManagedMembers(TypeDeclaration type, JvmCode jvm) {
        this.jvm = jvm;
        Lineage whole = Lineage.of(type, jvm);
        boolean inherits = whole.levels().size() > 1 || whole.unseenSuperclass() != null;
        this.lineage = inherits && version(type) == ManagedVersion.FIELDS_ONLY
                ? new Lineage(whole.levels().subList(0, 1), List.of(), null)
                : whole;
    }

    /** The types that the mapper looks into. */
    Lineage lineage() {
        return lineage;
    }

    /** Those that are or may be stored. */
    List<Member> all() {
        return Member.of(lineage, false).stream()
                .filter(member -> !member.isTransient())
                .filter(member -> member.field() != null
                        || (member.writable() && version(lineage.type()) != ManagedVersion.FIELDS_ONLY))
                .toList();
    }

    /** An annotation on a getter shows that the mapper in use sees it. */
    boolean isCertain(Member member) {
        return member.field() != null
                || member.annotations().stream().anyMatch(annotation -> MAPPING.contains(annotation.name()))
                || (version(lineage.type()) == ManagedVersion.WITH_ACCESSORS && hasAccessorsInClasses(member));
    }

    /** The mapper asks JavaBeans, which sees an interface's default methods only since JDK 21 and 17.0.14. */
    private boolean hasAccessorsInClasses(Member member) {
        List<Lineage.Level> classes = lineage.levels().stream()
                .filter(level -> !level.type().modifiers().contains("interface"))
                .toList();
        return Member.of(new Lineage(classes, List.of(), null), false).stream()
                .anyMatch(own -> own.name().equals(member.name()) && own.writable());
    }

    /** Asked only where it matters, since it reads files. */
    private ManagedVersion version(TypeDeclaration type) {
        if (version == null) {
            version = ManagedVersion.of(jvm.sourceOf(type));
        }
        return version;
    }
}
