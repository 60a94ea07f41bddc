package io.cqlint.extraction.framework.spring;

import io.cqlint.extraction.code.index.Source;
import io.cqlint.extraction.code.model.TypeDeclaration;
import io.cqlint.extraction.framework.jvm.JvmCode;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Spring Data's setting for creating an entity's table and indexes at start-up. By default it creates nothing. */
final class SchemaAction {
    private static final List<String> SETTINGS_FILES = List.of(
            "src/main/resources/application.properties",
            "src/main/resources/application.yml",
            "src/main/resources/application.yaml",
            "application.properties",
            "application.yml",
            "application.yaml");
    private static final Pattern IN_SETTINGS =
            Pattern.compile("(?im)^[ \\t]*+[\\w.]*schema[-_]?action[ \\t]*+[:=][ \\t\"']*+(?:re)?create");
    private static final Pattern IN_CODE = JvmCode.outsideComments("SchemaAction\\.(?:RE)?CREATE");

    private final Source entity;
    private final boolean isSetInCode;
    private final boolean isCreatedByCode;
    private final boolean followsSettings;
    private volatile @Nullable Boolean isSetInSettings;

    SchemaAction(JvmCode jvm, EntityScan scan, TypeDeclaration type) {
        this.entity = jvm.sourceOf(type);
        List<Source> creating = jvm.mentioning("SchemaAction", "cassandra", "springframework").stream()
                .filter(source -> IN_CODE.matcher(source.file().text()).find())
                .toList();
        this.isSetInCode = !creating.isEmpty();
        this.isCreatedByCode = creating.stream().anyMatch(source -> scan.findsFor(source, type));
        this.followsSettings = scan.findsForSettings(type);
    }

    /** Whether an action that creates is set, and the entity is surely among those that it is given. */
    boolean createsTable() {
        return isCreatedByCode || (followsSettings && isSetInSettings());
    }

    /** Goes by the configuration classes, and by the application settings of the entity's module and those above it. */
    boolean isSet() {
        return isSetInCode || isSetInSettings();
    }

    private boolean isSetInSettings() {
        Boolean known = isSetInSettings;
        if (known == null) {
            known = entity.filesAbove(SETTINGS_FILES).anyMatch(IN_SETTINGS.asPredicate());
            isSetInSettings = known;
        }
        return known;
    }
}
