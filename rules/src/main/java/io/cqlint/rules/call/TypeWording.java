package io.cqlint.rules.call;

import java.util.List;
import java.util.stream.Collectors;

/** Names the types or accessors that would have worked. */
final class TypeWording {
    private TypeWording() {}

    /** "`Instant` or `Date`". */
    static String alternatives(List<String> names) {
        return names.stream()
                .map(name -> "`" + name.replaceFirst("^java\\.\\w++\\.", "") + "`")
                .collect(Collectors.joining(" or "));
    }
}
