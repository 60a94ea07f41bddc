package io.cqlint.extraction.framework.jvm;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The package and the imports of a Java or Kotlin file, which tell a library's names from their look-alikes. */
final class JvmImports {
    private static final Pattern STATEMENT = Pattern.compile(
            "(?m)(?:^|;)[ \\t]*+(import|package)\\s++(?:static\\s++)?([\\w.]++)(\\*)?(?:[ \\t]++as\\s++(\\w++))?");

    private final Map<String, String> named = new HashMap<>();
    private final List<String> wildcards = new ArrayList<>();
    private String ownPackage = "";

    JvmImports(String text) {
        for (Matcher statement = STATEMENT.matcher(text); statement.find(); ) {
            String name = statement.group(2);
            if (statement.group(1).equals("package")) {
                ownPackage = name + ".";
            } else if (statement.group(3) != null) {
                wildcards.add(name);
            } else {
                named.put(
                        Objects.requireNonNullElse(statement.group(4), name.substring(name.lastIndexOf('.') + 1)),
                        name);
            }
        }
    }

    /** With its final dot, or empty. */
    String ownPackage() {
        return ownPackage;
    }

    /** The full name, if it is written out or imported by name. */
    @Nullable
    String qualified(String written) {
        int dot = written.indexOf('.');
        String imported = named.get(dot < 0 ? written : written.substring(0, dot));
        if (imported != null) {
            return dot < 0 ? imported : imported + written.substring(dot);
        }
        return dot > 0 && Character.isLowerCase(written.charAt(0)) ? written : null;
    }

    boolean isFrom(String written, String packagePrefix) {
        String qualified = qualified(written);
        return qualified != null
                ? qualified.startsWith(packagePrefix)
                : wildcards.stream().anyMatch(wildcard -> wildcard.startsWith(packagePrefix));
    }
}
