package io.cqlint.analysis.ddl.option;

import io.cqlint.analysis.RefusalKind;
import io.cqlint.analysis.Refused;
import io.cqlint.analysis.target.Availability;
import io.cqlint.analysis.target.Release;
import io.cqlint.analysis.target.Target;
import io.cqlint.grammar.Spelling;
import io.cqlint.grammar.tree.Expression.Literal;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * An option of a WITH clause, or a key in the map of one.
 *
 * @param domain null if the value is a map
 */
record Setting(String name, @Nullable Domain domain, Availability availability) {
    Setting(String name, @Nullable Domain domain) {
        this(name, domain, Availability.EVERYWHERE);
    }

    Setting since(Release added) {
        return new Setting(name, domain, Availability.since(added));
    }

    Setting before(Release removed) {
        return new Setting(name, domain, Availability.before(removed));
    }

    /** What other servers' own options take is not checked. */
    static Setting only(String name, Target... vendors) {
        return new Setting(name, Domain.IGNORED, Availability.only(vendors));
    }

    static Setting ofVersion2(String name) {
        return new Setting(name, Domain.IGNORED, Availability.VERSION_2);
    }

    /** A name is listed more than once if its values differ by release. Prefers the one that the target has. */
    static @Nullable Setting find(List<Setting> settings, String name, Target target) {
        Setting found = null;
        for (Setting setting : settings) {
            if (setting.name.equals(name) && (found == null || !found.availability.includes(target))) {
                found = setting;
            }
        }
        return found;
    }

    /** What to tell someone who wrote {@code name}, which is none of these. */
    static String help(List<Setting> settings, String name, Target target) {
        Set<String> names = new TreeSet<>();
        for (Setting setting : settings) {
            if (setting.availability.includes(target)) {
                names.add(setting.name);
            }
        }
        String meant = Spelling.closest(name, names);
        if (meant != null) {
            return "did you mean `" + meant + "`?";
        }
        return names.isEmpty() ? "remove it" : "remove it, or use one of `" + String.join("`, `", names) + "`";
    }

    void checkValue(Literal value, RefusalKind kind) {
        if (domain != null && !domain.has(value.text())) {
            throw new Refused(
                    kind,
                    value.span(),
                    "`" + name + "` cannot be `" + value.text() + "`",
                    "it must be " + domain.description());
        }
    }
}
